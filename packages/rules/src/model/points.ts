import { assertFrame } from "./guards";
import { LEAST_PENALTY } from "./offences";
import { ballValue } from "./balls";
import { opponentOf, sideOf, type FrameState, type Scores, type Side } from "./frame";

/**
 * The most that a side can still score without penalty points: the striker's, if none is given. A pending colour and a
 * free ball count only for the side that holds them.
 */
export function pointsAvailable(frame: FrameState, side: Side = sideOf(frame?.striker)): number {
  assertFrame(frame);
  if (frame.over || frame.blueBall) return 0;
  const { ballOn, colours } = frame;
  const highest = ballValue(colours.at(-1) ?? "cue");
  const onTable = colours.reduce((sum, colour) => sum + ballValue(colour), frame.reds * (1 + highest));
  if (side !== sideOf(frame.striker)) return onTable;
  if (ballOn === "colour") return onTable + highest;
  if (!frame.freeBall) return onTable;
  return onTable + (ballOn === "red" ? 1 + highest : ballValue(ballOn));
}

/** The scores that decide: the frame's own, or the totals in the last frame of an aggregate match. */
export function decidingScores({ scores, aggregate, lastFrame }: FrameState): Scores {
  return aggregate && lastFrame ? [scores[0] + aggregate[0], scores[1] + aggregate[1]] : scores;
}

/** How far a side is ahead, in points: the striker's, if none is given. Negative when behind. */
export function leadOf(frame: FrameState, side: Side = sideOf(frame?.striker)): number {
  assertFrame(frame);
  const scores = decidingScores(frame);
  return scores[side] - scores[opponentOf(side)];
}

/** The penalty points that a side needs to tie, even after clearing the table: the striker's, if none is given. */
export function penaltyPointsRequired(frame: FrameState, side: Side = sideOf(frame?.striker)): number {
  assertFrame(frame);
  return frame.over ? 0 : Math.max(0, -leadOf(frame, side) - pointsAvailable(frame, side));
}

/** How many fouls of the least possible value a side needs to tie: the striker's, if none is given. */
export function snookersRequired(frame: FrameState, side: Side = sideOf(frame?.striker)): number {
  assertFrame(frame);
  const lowest = ballValue(frame.reds > 0 ? "red" : (frame.colours[0] ?? "black"));
  return Math.ceil(penaltyPointsRequired(frame, side) / Math.max(LEAST_PENALTY, lowest));
}

/** Whether either side needs penalty points. */
export function eitherNeedsPenalties(frame: FrameState): boolean {
  return penaltyPointsRequired(frame, 0) > 0 || penaltyPointsRequired(frame, 1) > 0;
}
