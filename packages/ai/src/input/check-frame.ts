import { SnookerError, validateLayout } from "@snooker/geometry";
import { describeValue } from "@snooker/geometry/internal";
import { assertMatch, type AnyFrame, type Frame, type Match } from "@snooker/rules";

/** Throws `invalid-frame` unless this is a frame of either kind. */
export function checkFrame(frame: AnyFrame): void {
  if (!Array.isArray(frame?.scores) || !Array.isArray(frame.colours) || (frame.layout && !frame.table)) {
    const message = Array.isArray((frame as { frames?: unknown })?.frames)
      ? "Expected a frame, but got a match. Give match.frame."
      : `The frame is ${describeValue(frame)}, but not a frame. Make one with newFrame or frameFrom.`;
    throw new SnookerError("invalid-frame", message);
  }
  if (frame.layout) validateLayout(frame.layout, { table: frame.table });
}

/** Throws `invalid-frame`, `no-layout` or `frame-over` unless there is a move to choose. */
export function checkPlayable(frame: Frame): void {
  checkFrame(frame);
  if (!frame.layout) {
    const message = "A ScoreFrame has no positions to play from. Give a Frame, from newFrame or frameFrom.";
    throw new SnookerError("no-layout", message);
  }
  if (frame.over) {
    const message = `The frame is over, at ${frame.scores.join("–")}, so there is no move. Start one with newFrame.`;
    throw new SnookerError("frame-over", message, { scores: frame.scores });
  }
}

/** Throws `not-a-match` or `no-layout` unless this is a match that was played on a simulated table. */
export function checkMatch(match: Match): void {
  assertMatch(match);
  if (match.frame.layout) return;
  throw new SnookerError("no-layout", "A match on a scoreboard has no positions to judge. Give one from newMatch.");
}
