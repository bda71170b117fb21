import { type AnyFrame, type Decision, isTimed, type Match, SHOOT_OUT_TIME, shotClock } from "@snooker/rules";
import type { Simulated } from "@snooker/rules";
import type { ClockReading } from "../host";

/** Tuned: the seconds allowed for the result of a frame to be read, before the next frame's shot clock starts. */
export const FRAME_INTERVAL = 15;

/** When the striker's clock starts. It is plain data, so a server can store it and send it. */
export interface Turn {
  /** When the last move will have been shown, in milliseconds on the host's clock. */
  readonly startsAt: number;
  /** What the frame's clock will read then, in seconds. */
  readonly elapsed: number;
}

/** A simulator's result. If it lists its events, as `simulate` does, the clocks allow for the shot's length. */
export interface TimedSimulation extends Simulated {
  readonly events?: readonly { readonly time: number }[];
}

/** The part of a match that its clocks depend on. */
export type ClockedMatch = Pick<Match<AnyFrame>, "frame" | "shotClock" | "over">;

/** The turn of a match that is begun, or taken up again, at `now`. */
export function turnAt({ frame }: ClockedMatch, now: number): Turn {
  return { startsAt: now, elapsed: frame.elapsed };
}

/** The turn after a move that was made at `now`. It starts when the balls have stopped. */
export function turnAfter(
  { frame, simulation }: { readonly frame: AnyFrame; readonly simulation: TimedSimulation | undefined },
  now: number,
): Turn {
  // A ball may go on spinning on the spot after the last event, which nobody waits for.
  const rolling = simulation?.events?.at(-1)?.time ?? 0;
  if (frame.over) return { startsAt: now + Math.ceil(1000 * (rolling + FRAME_INTERVAL)), elapsed: 0 };
  return { startsAt: now + Math.ceil(1000 * rolling), elapsed: toMillisecond(frame.elapsed + rolling) };
}

/** The clocks at `now`, or nothing if the frame has none. They stop at the deadline. */
export function readTurn(match: ClockedMatch, turn: Turn, now: number): ClockReading | undefined {
  const allowed = secondsAllowed(match, turn);
  if (allowed === undefined) return undefined;
  const sinceStart = Math.min((now - turn.startsAt) / 1000, allowed.beforeCall);
  const shotTime = toMillisecond(Math.max(0, sinceStart));
  // Until the turn starts, the frame's clock is still running up to it from the last move.
  const elapsed = Math.max(match.frame.elapsed, toMillisecond(turn.elapsed + sinceStart));
  return {
    elapsed,
    shotTime,
    shotLeft: toMillisecond(allowed.shot - shotTime),
    frameLeft: isTimed(match.frame) ? Math.max(0, toMillisecond(SHOOT_OUT_TIME - elapsed)) : undefined,
  };
}

/** When a clock runs out, in milliseconds on the host's clock. Nothing if the frame has no clock. */
export function deadlineOf(match: ClockedMatch, turn: Turn): number | undefined {
  const allowed = secondsAllowed(match, turn);
  return allowed && turn.startsAt + Math.ceil(1000 * allowed.beforeCall);
}

/** The referee's move for a clock that has run out, if one has. */
export function timeCall({ frame }: ClockedMatch, clocks: ClockReading | undefined): Decision | undefined {
  if (!clocks || (clocks.shotLeft > 0 && clocks.frameLeft !== 0)) return undefined;
  return isTimed(frame) ? { kind: "clock", elapsed: clocks.elapsed, shotTime: clocks.shotTime } : { kind: "timeout" };
}

/** The seconds on the shot clock, and those before either clock runs out. */
function secondsAllowed(match: ClockedMatch, turn: Turn): { shot: number; beforeCall: number } | undefined {
  if (match.over) return undefined;
  if (isTimed(match.frame)) {
    const shot = shotClock(turn.elapsed);
    return { shot, beforeCall: Math.min(shot, Math.max(0, toMillisecond(SHOOT_OUT_TIME - turn.elapsed))) };
  }
  return match.shotClock ? { shot: match.shotClock, beforeCall: match.shotClock } : undefined;
}

/** Keeps a record's times short, and sums of them exact enough to compare. */
function toMillisecond(seconds: number): number {
  return Math.round(seconds * 1000) / 1000;
}
