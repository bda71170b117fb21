import { SnookerError } from "@snooker/geometry";
import {
  type Decision,
  isTimed,
  type Match,
  type PlayedInMatch,
  playInMatch,
  refereeInMatch,
  type ScoreFrame,
  type Seat,
  sideOf,
} from "@snooker/rules";
import type { ClockReading, ScoredStroke } from "../host";

/** Enters a move on a scoreboard. Whoever keeps the score is the referee too, so their calls and fouls are believed. */
export function scoreMove(
  match: Match<ScoreFrame>,
  seat: Seat,
  move: ScoredStroke | Decision,
  clocks: ClockReading | undefined,
): PlayedInMatch<undefined, ScoreFrame> {
  const { striker, players } = match.frame;
  if (move?.kind === "resign" ? move.side !== sideOf(seat) : seat !== striker) {
    const message = `That move is not ${players[seat]}'s to make. ${players[striker]} is at the table.`;
    throw new SnookerError("not-your-turn", message, { seat, striker });
  }
  if (move?.kind !== "seen") return playInMatch(match, move);
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- `kind` is named only to leave it out of the calls.
  const { kind, outcome, ...calls } = move;
  const stamp = clocks && isTimed(match.frame) && { elapsed: clocks.elapsed, shotTime: clocks.shotTime };
  return { ...refereeInMatch(match, outcome, { ...calls, ...stamp }), simulation: undefined };
}
