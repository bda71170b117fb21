import {
  type Frame,
  isTimed,
  type Match,
  type Move,
  type PlayedInMatch,
  playerMove,
  playInMatch,
  type Seat,
  type Simulated,
  type Simulator,
  type Stroke,
} from "@snooker/rules";
import type { ClockReading } from "../host";

/**
 * Adds a player's error to a stroke, or returns it as it is. With `withError` of @snooker/ai, that is
 * `(frame, stroke, { seed }) => withError(frame, stroke, { level: "club", seed })`.
 */
export type Cueing = (frame: Frame, stroke: Stroke, by: { readonly seat: Seat; readonly seed: number }) => Move;

/** A player's move, and what its host adds to it. */
export interface Submission<S extends Simulated> {
  readonly seat: Seat;
  /** As it arrived. Nothing about it is trusted. */
  readonly move: unknown;
  readonly simulator: Simulator<S>;
  /** The host's own clocks, which a Shoot Out's stroke is stamped with. */
  readonly clocks?: ClockReading | undefined;
  readonly cueing?: Cueing | undefined;
  /** For `cueing`. */
  readonly seed: number;
}

/**
 * Checks a player's move as every host does, and plays it. It throws a `SnookerError`, such as `not-your-turn`, for a
 * move that this seat may not make. The match given is never changed.
 */
export function judgeMove<S extends Simulated>(
  match: Match,
  { seat, move: given, simulator, clocks, cueing, seed }: Submission<S>,
): PlayedInMatch<S | undefined> {
  const { frame } = match;
  const move = playerMove(frame, given, { seat });
  if (move.kind !== "stroke") return playInMatch(match, move, simulator);
  const struck = cueing?.(frame, move, { seat, seed }) ?? move;
  const stamp = clocks && isTimed(frame) && { elapsed: clocks.elapsed, shotTime: clocks.shotTime };
  return playInMatch(match, { ...struck, ...stamp }, simulator);
}
