import { SnookerError } from "@snooker/geometry";
import type { AnyFrame } from "../model/frame";
import { playerMove } from "../referee/player-move";
import type { Match, MoveRecord } from "./match";

/**
 * Throws, as `playerMove` does, unless a recorded move could have come from a player, or from a clock that the match
 * has. A record does not say who sent a resignation, so it is taken to be the side that it names.
 */
export function assertPlayersMove({ frame }: Match<AnyFrame>, move: MoveRecord<AnyFrame>["move"]): void {
  if (move.kind === "seen") {
    throw new SnookerError("referees-move", "A stroke on a real table is the referee's word, not a player's move.");
  }
  // Playing these refuses them where there is no clock.
  if (move.kind === "resign" || move.kind === "timeout" || move.kind === "clock") return;
  const isClocked = move.kind === "stroke" && frame.variant === "shootOut";
  playerMove(frame, isClocked ? { ...move, elapsed: undefined, shotTime: undefined } : move);
}
