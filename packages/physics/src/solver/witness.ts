// What a referee would notice during the shot, gathered into its Outcome.

import { BALL_IDS, type BallId, type Outcome } from "@snooker/geometry";
import { TOUCHING } from "@snooker/geometry/internal";
import { model } from "../motion/coefficients";
import { BALLS, clock, CUE, lastOnBed, vx, vy, x, y } from "../motion/state";
import { contact } from "../resolve/ball-impact";
import { jump, NOBODY, watchForJump } from "./jump-watch";
import { readLayout } from "./read-layout";

/** Tuned: in seconds. About how long a tip stays on the ball. */
export const TIP_CONTACT = 1e-3;

/** Tuned: the cosine of 80°. A cut this fine, which takes 0.8 mm of the ball or less, is a very fine edge (S2 R19). */
const FINE_EDGE = 0.17364817766693033;

/** Tuned: in m/s. A touching ball that is nudged more slowly than this rolls under 0.05 mm, which nobody could see. */
const LEAST_PUSH = 5e-3;

/** The shot so far. */
export const seen = {
  firstHit: [] as BallId[],
  /** In the order in which they left the bed, which does not depend on how long their drops were watched. */
  potted: [] as number[],
  forcedOff: [] as BallId[],
  cushion: false,
  pushed: NOBODY,
  /** When the tip leaves the cue ball. */
  tipLeaves: NaN,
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
  seen.tipLeaves = stroke ? TIP_CONTACT : 0;
  watchForJump();
  if (!stroke) return;
  const reach = 2 * model.radius + TOUCHING;
  for (let ball = 1; ball < BALLS; ball++) {
    const dx = x[ball] - x[CUE];
    const dy = y[ball] - y[CUE];
    if (dx * dx + dy * dy <= reach * reach) seen.touching |= 1 << ball;
  }
}

/** Notes the measured `contact` of the cue ball with another. */
export function seeCueContact(other: number): void {
  if (clock.now < seen.tipLeaves) {
    const touching = (seen.touching & (1 << other)) !== 0;
    const moves = contact.closing >= LEAST_PUSH;
    if (touching && !moves) return;
    // A touching ball may not be moved at all (S3 R8(b)), however fine the edge.
    const fine = contact.closing < FINE_EDGE * Math.sqrt(vx[CUE] * vx[CUE] + vy[CUE] * vy[CUE]);
    // The later index is the more valuable ball, which sets the penalty.
    if (touching || (moves && !fine)) seen.pushed = Math.max(seen.pushed, other);
  }
  if (!seen.hasHit) seen.firstHit.push(BALL_IDS[other]);
}

/** Notes a ball that is down. Of two that left the bed together, the earlier in `BALL_IDS` is first. */
export function seePot(ball: number): void {
  const { potted } = seen;
  let at = potted.length;
  for (; at > 0; at--) {
    const before = potted[at - 1];
    if (lastOnBed[before] < lastOnBed[ball] || (lastOnBed[before] === lastOnBed[ball] && before < ball)) break;
    potted[at] = before;
  }
  potted[at] = ball;
}

/** The outcome, once every ball has stopped. */
export function finishWatching(): Outcome {
  const layout = readLayout();
  const { firstHit, cushion } = seen;
  const potted = seen.potted.map((ball) => BALL_IDS[ball]);
  const outcome: { -readonly [Key in keyof Outcome]: Outcome[Key] } = { firstHit, potted, cushion, layout };
  if (seen.forcedOff.length > 0) outcome.forcedOff = seen.forcedOff;
  if (jump.over !== NOBODY) outcome.jumpedOver = BALL_IDS[jump.over];
  if (seen.pushed !== NOBODY) outcome.pushed = BALL_IDS[seen.pushed];
  return outcome;
}
