import { SnookerError } from "@snooker/geometry";
import { describeValue } from "@snooker/geometry/internal";

/** Whether a value is a match, and not a frame or anything else. It looks only at the outline. */
export function isMatch(value: unknown): boolean {
  const { frames, frame } = (value ?? {}) as { frames?: unknown; frame?: unknown };
  return Array.isArray(frames) && isFrame(frame);
}

/** Throws `not-a-frame` unless this is a frame of either kind. If it is a match, the message says so. */
export function assertFrame(value: unknown): void {
  if (isFrame(value)) return;
  const message = isMatch(value)
    ? "A match was given where a frame is needed. Pass `match.frame`, or use playInMatch to make a move."
    : `A frame is needed, and this is ${describeValue(value)}. Make one with newFrame or frameFrom.`;
  throw new SnookerError("not-a-frame", message);
}

/** Throws `not-a-match` unless this is a match of either kind. If it is a frame, the message says so. */
export function assertMatch(value: unknown): void {
  if (isMatch(value)) return;
  const message = isFrame(value)
    ? "A frame was given where a match is needed. Pass the match, or make one with newMatch({ start: frame })."
    : `A match is needed, and this is ${describeValue(value)}. Make one with newMatch or parseMatch.`;
  throw new SnookerError("not-a-match", message);
}

/** Throws unless this is a frame with positions. The code for a scoreboard's is `no-layout`. */
export function assertLayout(value: unknown): void {
  assertFrame(value);
  if ((value as { layout?: unknown }).layout) return;
  throw new SnookerError("no-layout", "A ScoreFrame has no positions. Give a Frame, from newFrame or frameFrom.");
}

/** Whether a value has the outline of a frame. */
export function isFrame(value: unknown): boolean {
  const frame = value as { striker?: unknown; over?: unknown } | null | undefined;
  return typeof frame?.striker === "number" && typeof frame.over === "boolean";
}

/** Throws `invalid-seat` unless one of these players sits there. */
export function validateSeat(players: readonly string[], seat: number, name: string): void {
  if (seat < players.length) return;
  const message = `${name} is ${seat}, but there are ${players.length} players. Count the seats from 0.`;
  throw new SnookerError("invalid-seat", message, { seat });
}
