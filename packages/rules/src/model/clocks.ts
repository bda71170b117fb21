import { assertFrame } from "./guards";
import { SnookerError } from "@snooker/geometry";
import type { AnyFrame, FrameState } from "./frame";
import type { Clocks } from "./move";

/** Rule (at second hand): a Shoot Out frame lasts ten minutes. In seconds. */
export const SHOOT_OUT_TIME = 600;

/** Rule (at second hand): the seconds allowed for a Shoot Out stroke whose clock starts `elapsed` seconds in. */
export function shotClock(elapsed: number): number {
  return elapsed < SHOOT_OUT_TIME / 2 ? 15 : 10;
}

/** Whether the Shoot Out's clocks apply to a frame. They stop for the tie-break. */
export function isTimed(frame: FrameState): boolean {
  assertFrame(frame);
  return frame.variant === "shootOut" && !frame.blueBall;
}

/** The frame with its clock brought forward. Throws `clock-went-back` if it would go back. */
export function withClock(frame: AnyFrame, { elapsed = frame.elapsed }: Clocks): AnyFrame {
  if (!isTimed(frame)) return frame;
  if (elapsed >= frame.elapsed) return { ...frame, elapsed };
  const message = `The clock reads ${elapsed} s, but was at ${frame.elapsed} s. Give the seconds since the frame began.`;
  throw new SnookerError("clock-went-back", message, { elapsed });
}

/** Whether the striker took too long. The frame's clock is already brought forward. */
export function isOutOfTime(frame: FrameState, { shotTime = 0 }: Clocks): boolean {
  return isTimed(frame) && shotTime >= shotClock(frame.elapsed - shotTime);
}
