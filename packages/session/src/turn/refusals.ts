import { SnookerError } from "@snooker/geometry";
import { describeValue } from "@snooker/geometry/internal";
import type { Seat } from "@snooker/rules";

/** The refusal of a move for a seat that this end does not hold. */
export function notYourSeat(seat: unknown, seats: readonly Seat[]): SnookerError {
  const held = seats.length > 0 ? `You may move for seat ${seats.join(" or ")}` : "You are watching";
  return new SnookerError("not-your-seat", `Seat ${describeValue(seat)} is not yours. ${held}.`, { seats });
}

/** The refusal of a move that was meant for another moment of the match. */
export function wrongPly(given: unknown, ply: number): SnookerError {
  const message = `That move was for ply ${describeValue(given)}, but the match is at ply ${ply}. Look at the table again.`;
  return new SnookerError("wrong-ply", message, { ply });
}
