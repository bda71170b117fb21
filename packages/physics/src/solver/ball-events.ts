// Events between balls: one pair, or every pair that meets at one instant.

import { CONTACT_GAP, LEAST_CLOSING } from "../detect/approach";
import type { Boundary } from "../detect/boundary";
import { predict } from "../detect/predict";
import { xNow, yNow, zNow } from "../motion/advance";
import { model } from "../motion/coefficients";
import { ax, ay, az, BALLS, clock, CUE, perBall, Phase, phase, since, vx, vy, vz } from "../motion/state";
import { recordBallContact, recording } from "../record/recorder";
import { collide, contact, measureContact } from "../resolve/ball-impact";
import { collideTogether, contactCount, pairA, pairB } from "../resolve/joint-impact";
import { arrive, depart, land } from "./course";
import { jump } from "./jump-watch";
import { seeCueContact, seen } from "./witness";

/** Derived: wide enough for a contact that is due within one instant at full speed. */
const SAME_INSTANT_GAP = 20 * CONTACT_GAP;

const nowX = /* @__PURE__ */ perBall();
const nowY = /* @__PURE__ */ perBall();
const nowZ = /* @__PURE__ */ perBall();

/** Carries out a contact between two balls. */
export function handlePair(a: number, b: number, boundary: Boundary): void {
  arrive(a);
  arrive(b);
  noteContact(a, b);
  collide(a, b);
  seen.hasHit = seen.firstHit.length > 0;
  depart(a, boundary);
  depart(b, boundary);
  predict(a, boundary);
  predict(b, boundary);
}

/** Carries out a contact between two balls together with any others that are due, and returns how many there were. */
export function handleAllPairs(a: number, b: number, boundary: Boundary): number {
  const pairs = gatherPairs(Math.min(a, b), Math.max(a, b));
  if (pairs === 1) {
    handlePair(a, b, boundary);
    return pairs;
  }
  for (let pair = 0; pair < pairs; pair++) {
    arrive(pairA[pair]);
    arrive(pairB[pair]);
    noteContact(pairA[pair], pairB[pair]);
  }
  collideTogether(pairs);
  seen.hasHit = seen.firstHit.length > 0;
  for (let ball = 0; ball < BALLS; ball++) if (contactCount[ball] > 0) depart(ball, boundary);
  for (let ball = 0; ball < BALLS; ball++) if (contactCount[ball] > 0) predict(ball, boundary);
  return pairs;
}

function noteContact(a: number, b: number): void {
  measureContact(a, b);
  if (recording.on) recordBallContact(a, b, Math.max(0, contact.closing));
  if (a !== CUE && b !== CUE) return;
  const other = a === CUE ? b : a;
  seeCueContact(other);
  if (other !== jump.above) land(CUE);
}

/** Lists the pairs that are touching and closing. The one that is known to be due is always among them. */
function gatherPairs(dueA: number, dueB: number): number {
  for (let ball = 0; ball < BALLS; ball++) {
    nowX[ball] = phase[ball] === Phase.Absent ? NaN : xNow(ball);
    nowY[ball] = yNow(ball);
    nowZ[ball] = zNow(ball);
  }
  const reach = 2 * model.radius + SAME_INSTANT_GAP;
  let pairs = 0;
  for (let a = 0; a < BALLS; a++) {
    for (let b = a + 1; b < BALLS; b++) {
      const dx = nowX[b] - nowX[a];
      const dy = nowY[b] - nowY[a];
      const dz = nowZ[b] - nowZ[a];
      if (a !== dueA || b !== dueB) {
        if (!(dx * dx + dy * dy + dz * dz <= reach * reach)) continue;
        const ta = clock.now - since[a];
        const tb = clock.now - since[b];
        const closing =
          (vx[a] + ax[a] * ta - (vx[b] + ax[b] * tb)) * dx +
          (vy[a] + ay[a] * ta - (vy[b] + ay[b] * tb)) * dy +
          (vz[a] + az[a] * ta - (vz[b] + az[b] * tb)) * dz;
        if (closing <= LEAST_CLOSING * reach) continue;
      }
      pairA[pairs] = a;
      pairB[pairs++] = b;
    }
  }
  return pairs;
}
