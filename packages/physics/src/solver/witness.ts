// What a referee would notice during the shot, gathered into its Outcome.

import { BALL_IDS, type Outcome } from "@snooker/geometry";
import { TOUCHING } from "@snooker/geometry/internal";
import { startedNear } from "../detect/strips";
import type { Ball } from "../world/ball";
import { lowestBit, type Seen, type World } from "../world/world";
import { readLayout } from "./read-layout";

/** Tuned: in seconds. About how long a tip stays on the ball. */
export const TIP_CONTACT = 1e-3;

/** Tuned: the cosine of 80°. A cut this fine, which takes 0.8 mm of the ball or less, is a very fine edge (S2 R19). */
const FINE_EDGE = 0.17364817766693033;

/** Tuned: in m/s. A touching ball that is nudged more slowly than this rolls under 0.05 mm, which nobody could see. */
const LEAST_PUSH = 5e-3;

/** Starts watching the loaded balls. Only a stroke of the cue can be a push. */
export function startWatching(stroke: boolean, world: World): void {
  const { seen, balls, cue, model } = world;
  seen.firstHit = [];
  seen.potted = [];
  seen.forcedOff = [];
  seen.cushion = seen.hasHit = false;
  seen.pushed = seen.jumped = seen.under = undefined;
  seen.touching = 0;
  seen.tipLeaves = stroke ? TIP_CONTACT : 0;
  if (!stroke) return;
  const reach = 2 * model.radius + TOUCHING;
  for (let near = startedNear(cue, reach, world) & ~(1 << cue.index); near !== 0; near &= near - 1) {
    const index = lowestBit(near);
    const dx = balls[index].x - cue.x;
    const dy = balls[index].y - cue.y;
    if (dx * dx + dy * dy <= reach * reach) seen.touching |= 1 << index;
  }
}

/** Notes the measured `contact` of the cue ball with another. */
export function seeCueContact(other: Ball, { seen, contact, cue, now }: World): void {
  if (now < seen.tipLeaves) {
    const touching = (seen.touching & (1 << other.index)) !== 0;
    const moves = contact.closing >= LEAST_PUSH;
    if (touching && !moves) return;
    // A touching ball may not be moved at all (S3 R8(b)), however fine the edge.
    const fine = contact.closing < FINE_EDGE * Math.sqrt(cue.vx * cue.vx + cue.vy * cue.vy);
    // The later index is the more valuable ball, which sets the penalty.
    if ((touching || (moves && !fine)) && other.index > (seen.pushed?.index ?? 0)) seen.pushed = other;
  }
  if (!seen.hasHit) seen.firstHit.push(BALL_IDS[other.index]);
}

/** Notes a ball that is down. Of two that left the bed together, the earlier in `BALL_IDS` is first. */
export function seePot(ball: Ball, { potted }: Seen): void {
  let at = potted.length;
  for (; at > 0; at--) {
    const before = potted[at - 1];
    if (before.lastOnBed < ball.lastOnBed || (before.lastOnBed === ball.lastOnBed && before.index < ball.index)) break;
    potted[at] = before;
  }
  potted[at] = ball;
}

/** The outcome, once every ball has stopped. */
export function finishWatching(world: World): Outcome {
  const { seen } = world;
  const layout = readLayout(world);
  const { firstHit, cushion } = seen;
  const potted = seen.potted.map((ball) => BALL_IDS[ball.index]);
  const outcome: { -readonly [Key in keyof Outcome]: Outcome[Key] } = { firstHit, potted, cushion, layout };
  if (seen.forcedOff.length > 0) outcome.forcedOff = seen.forcedOff;
  if (seen.jumped) outcome.jumpedOver = BALL_IDS[seen.jumped.index];
  if (seen.pushed) outcome.pushed = BALL_IDS[seen.pushed.index];
  return outcome;
}
