// Events between balls: one pair, or every pair that meets at one instant.

import { CONTACT_GAP, LEAST_CLOSING } from "../detect/approach";
import { predict } from "../detect/predict";
import { xNow, yNow, zNow } from "../motion/advance";
import { recordBallContact } from "../record/recorder";
import { collide, measureContact } from "../resolve/ball-impact";
import { collideTogether } from "../resolve/joint-impact";
import { type Ball, Phase } from "../world/ball";
import type { World } from "../world/world";
import { arrive, depart, land } from "./course";
import { seeCueContact } from "./witness";

/** Derived: wide enough for a contact that is due within one instant at full speed. */
const SAME_INSTANT_GAP = 20 * CONTACT_GAP;

/** Carries out a contact between two balls. */
export function handlePair(a: Ball, b: Ball, world: World): void {
  arrive(a, world);
  arrive(b, world);
  noteContact(a, b, world);
  collide(a, b, world);
  world.seen.hasHit = world.seen.firstHit.length > 0;
  depart(a, world);
  depart(b, world);
  predict(a, world);
  predict(b, world);
}

/** Carries out a contact between two balls together with any others that are due, and returns how many there were. */
export function handleAllPairs(a: Ball, b: Ball, world: World): number {
  gatherPairs(Math.min(a.index, b.index), Math.max(a.index, b.index), world);
  const { balls, seen } = world;
  const { pairs, first, second, contacts } = world.crowd;
  if (pairs === 1) {
    handlePair(a, b, world);
    return pairs;
  }
  for (let pair = 0; pair < pairs; pair++) {
    arrive(balls[first[pair]], world);
    arrive(balls[second[pair]], world);
    noteContact(balls[first[pair]], balls[second[pair]], world);
  }
  collideTogether(world);
  seen.hasHit = seen.firstHit.length > 0;
  for (const ball of balls) if (contacts[ball.index] > 0) depart(ball, world);
  for (const ball of balls) if (contacts[ball.index] > 0) predict(ball, world);
  return pairs;
}

function noteContact(a: Ball, b: Ball, world: World): void {
  const { cue } = world;
  measureContact(a, b, world);
  if (world.recording) recordBallContact(world, a, b, Math.max(0, world.contact.closing));
  if (a !== cue && b !== cue) return;
  const other = a === cue ? b : a;
  seeCueContact(other, world);
  if (other !== world.seen.under) land(cue, world);
}

/** Lists the pairs that are touching and closing. The one that is known to be due is always among them. */
function gatherPairs(dueA: number, dueB: number, world: World): void {
  const { balls, crowd } = world;
  const { places } = crowd;
  for (const ball of balls) {
    places[3 * ball.index] = ball.phase === Phase.Absent ? NaN : xNow(ball, world);
    places[3 * ball.index + 1] = yNow(ball, world);
    places[3 * ball.index + 2] = zNow(ball, world);
  }
  const reach = 2 * world.model.radius + SAME_INSTANT_GAP;
  crowd.pairs = 0;
  for (let i = 0; i < balls.length; i++) {
    const a = balls[i];
    if (a.phase === Phase.Absent) continue;
    for (let j = i + 1; j < balls.length; j++) {
      const dx = places[3 * j] - places[3 * i];
      const dy = places[3 * j + 1] - places[3 * i + 1];
      const dz = places[3 * j + 2] - places[3 * i + 2];
      if (i !== dueA || j !== dueB) {
        if (!(dx * dx + dy * dy + dz * dz <= reach * reach)) continue;
        const b = balls[j];
        const ta = world.now - a.since;
        const tb = world.now - b.since;
        const closing =
          (a.vx + a.ax * ta - (b.vx + b.ax * tb)) * dx +
          (a.vy + a.ay * ta - (b.vy + b.ay * tb)) * dy +
          (a.vz + a.az * ta - (b.vz + b.az * tb)) * dz;
        if (closing <= LEAST_CLOSING * reach) continue;
      }
      crowd.first[crowd.pairs] = i;
      crowd.second[crowd.pairs++] = j;
    }
  }
}
