// What a referee would notice during the shot, gathered into its Outcome.

import { BALL_IDS, type BallId, type Outcome } from "@snooker/geometry";
import { TOUCHING } from "@snooker/geometry/internal";
import { model } from "../motion/coefficients";
import { BALLS, clock, CUE, x, y } from "../motion/state";
import { contact } from "../resolve/ball-impact";
import { jump, NOBODY, watchForJump } from "./jump-watch";
import { readLayout } from "./read-layout";

/** Tuned: in seconds. About how long a tip stays on the ball. */
const TIP_CONTACT = 1e-3;

/** Tuned: in m/s. A touching ball that is nudged more slowly than this rolls under 0.05 mm, which nobody could see. */
const LEAST_PUSH = 5e-3;

/** The shot so far. */
export const seen = {
  firstHit: [] as BallId[],
  potted: [] as BallId[],
  forcedOff: [] as BallId[],
  cushion: false,
  pushed: NOBODY,
  /** One bit for each ball that the cue ball was touching when it was struck. */
  touching: 0,
  /** Whether the first hit is over. Contacts of one instant all count until it is. */
  hasHit: false,
};

/** Starts watching the loaded balls. Only a stroke of the cue can be a push. */
export function startWatching(stroke: boolean): void {
  seen.firstHit = [];
  seen.potted = [];
  seen.forcedOff = [];
  seen.cushion = seen.hasHit = false;
  seen.pushed = NOBODY;
  seen.touching = 0;
  watchForJump();
  if (!stroke) return;
  const reach = 2 * model.radius + TOUCHING;
  for (let ball = 1; ball < BALLS; ball++) {
    const dx = x[ball] - x[CUE];
    const dy = y[ball] - y[CUE];
    if (dx * dx + dy * dy <= reach * reach) seen.touching |= 1 << ball;
  }
}

/** Notes the measured `contact` of the cue ball with another, while no first hit is over. */
export function seeCueContact(other: number): void {
  if (seen.touching & (1 << other) && clock.now < TIP_CONTACT) {
    if (contact.closing < LEAST_PUSH) return;
    // The later index is the more valuable ball, which sets the penalty.
    seen.pushed = Math.max(seen.pushed, other);
  }
  seen.firstHit.push(BALL_IDS[other]);
}

/** The outcome, once every ball has stopped. */
export function finishWatching(): Outcome {
  const layout = readLayout();
  const { firstHit, potted, cushion } = seen;
  const outcome: { -readonly [Key in keyof Outcome]: Outcome[Key] } = { firstHit, potted, cushion, layout };
  if (seen.forcedOff.length > 0) outcome.forcedOff = seen.forcedOff;
  if (jump.over !== NOBODY) outcome.jumpedOver = BALL_IDS[jump.over];
  if (seen.pushed !== NOBODY) outcome.pushed = BALL_IDS[seen.pushed];
  return outcome;
}
