// The Shoot Out's clock. When the time will run out before the balls do, the odds turn on the strokes that are left.

import { isTimed, leadOf, SHOOT_OUT_TIME, shotClock, type Frame, type FrameState } from "@snooker/rules";
import { checkFrame } from "../input/check-frame";

/** Tuned: in seconds. The least that a player takes over a stroke, and what a leader leaves on the shot clock. */
const PAUSE = { hurried: 2, level: 5, spare: 2 } as const;

/** Tuned: the seconds that a stroke lasts on average, with the balls' rolling, when one side hurries and one does not. */
const STROKE_SECONDS = 9;

/**
 * How many seconds into its shot clock the striker should play, in a Shoot Out: most of it with a lead to protect, and
 * very little from behind. 0 when the frame has no such clock.
 */
export function shootOutPause(frame: Frame): number {
  checkFrame(frame);
  if (!isTimed(frame)) return 0;
  const lead = leadOf(frame);
  return lead > 0 ? shotClock(frame.elapsed) - PAUSE.spare : lead < 0 ? PAUSE.hurried : PAUSE.level;
}

/** About how many strokes the clock leaves time for, with the next one. Infinite if there is no clock. */
export function strokesLeft(frame: FrameState): number {
  return isTimed(frame) ? Math.max(1, Math.ceil((SHOOT_OUT_TIME - frame.elapsed) / STROKE_SECONDS)) : Infinity;
}
