// What a ball can meet once its centre is past the fall, besides jaws and balls: the slate's edge and the leather.
// Such a ball is in the air, so in plan it goes straight.

import { LEVEL_TOLERANCE } from "../motion/begin-phase";
import { model } from "../motion/coefficients";
import { az, since, vx, vy, vz, x, y, z } from "../motion/state";
import { isContact, search, timeToPlane } from "./approach";
import type { Boundary, Mouth } from "./boundary";
import { facing } from "./wall-contact";

/** A place in plan, and how it lies to a fall. Set `x` and `y`, and call `measureBrink`. */
export const brink = {
  x: NaN,
  y: NaN,
  /** How far past the fall it is. Negative on the bed. */
  past: NaN,
  /** The unit vector from the fall's nearest point into the hole. */
  inX: NaN,
  inY: NaN,
  /** Its distance from the centre of the fall's arc, or Infinity where the fall is straight. */
  fromCentre: NaN,
};

/** Fills in `brink`. The hole is whatever is inside the fall's arc or past its line. */
export function measureBrink({ origin, axis, arc, lineDepth }: Mouth): void {
  brink.past = (brink.x - origin.x) * axis.x + (brink.y - origin.y) * axis.y - lineDepth;
  brink.inX = axis.x;
  brink.inY = axis.y;
  brink.fromCentre = Infinity;
  if (arc === undefined) return;
  const dx = arc.centre.x - brink.x;
  const dy = arc.centre.y - brink.y;
  const fromCentre = Math.sqrt(dx * dx + dy * dy);
  if (arc.radius - fromCentre <= brink.past) return;
  brink.past = arc.radius - fromCentre;
  if (fromCentre === 0) return;
  brink.inX = dx / fromCentre;
  brink.inY = dy / fromCentre;
  brink.fromCentre = fromCentre;
}

/** The mouth that is nearest to a ball. */
export function mouthNear(ball: number, { mouths }: Boundary): Mouth {
  let nearest = mouths[0];
  let least = Infinity;
  for (const mouth of mouths) {
    const dx = mouth.origin.x - x[ball];
    const dy = mouth.origin.y - y[ball];
    if (dx * dx + dy * dy >= least) continue;
    least = dx * dx + dy * dy;
    nearest = mouth;
  }
  return nearest;
}

/** Whether a ball that is below the rail has its centre past a fall. */
export function isOverHole(ball: number, boundary: Boundary): boolean {
  const across = Math.abs(y[ball]);
  if (across <= boundary.openY && Math.abs(x[ball]) + across <= boundary.openDiagonal) return false;
  brink.x = x[ball];
  brink.y = y[ball];
  measureBrink(mouthNear(ball, boundary));
  return brink.past > 0;
}

/** Fills `facing` for a ball and the slate's edge. */
export function faceEdge(ball: number, mouth: Mouth): void {
  brink.x = x[ball];
  brink.y = y[ball];
  measureBrink(mouth);
  const past = Math.max(0, brink.past);
  const height = z[ball] + model.radius;
  const distance = Math.sqrt(past * past + height * height);
  facing.outX = (brink.inX * past) / distance;
  facing.outY = (brink.inY * past) / distance;
  facing.outZ = height / distance;
  facing.gap = distance - model.radius;
}

/**
 * Searches for a dropping ball meeting the slate's edge. An arc curves toward the ball, so no tangent plane shields
 * it. Instead, each step follows a parabola that the squared distance to the edge cannot go under.
 */
export function findEdgeContact(ball: number, mouth: Mouth): boolean {
  const { radius, gravity } = model;
  const span = search.limit - since[ball];
  const planSquared = vx[ball] * vx[ball] + vy[ball] * vy[ball];
  const fastest = Math.sqrt(planSquared + vz[ball] * vz[ball]) + gravity * span;
  for (let t = 0; t <= span;) {
    brink.x = x[ball] + vx[ball] * t;
    brink.y = y[ball] + vy[ball] * t;
    measureBrink(mouth);
    const { past, fromCentre } = brink;
    const height = z[ball] + (vz[ball] + 0.5 * az[ball] * t) * t + radius;
    const climb = vz[ball] + az[ball] * t;
    const inward = vx[ball] * brink.inX + vy[ball] * brink.inY;
    const out = Math.max(0, past);
    const squared = out * out + height * height;
    // These three are the squared distance and its derivatives over 2R. Near the edge, they are the gap and its own.
    const gap = (squared - radius * radius) / (2 * radius);
    const speed = (out * inward + height * climb) / radius;
    if (isContact(gap, speed)) {
      search.found = since[ball] + t;
      return true;
    }
    // The allowance for the arc's curve holds until the ball has gone half way to the arc's centre.
    const curve = (planSquared - inward * inward) * ((2 * out) / fromCentre + (fromCentre < Infinity ? 1 : 0));
    const sinking = Math.min(0, climb);
    const acceleration = ((past > 0 ? inward * inward : 0) + sinking * sinking - curve - gravity * height) / radius;
    const trusted = inward > 0 ? fromCentre / (2 * inward) : Infinity;
    t += Math.max((Math.sqrt(squared) - radius) / fastest, Math.min(trusted, timeToPlane(gap, speed, acceleration)));
  }
  return false;
}

/** Searches for a ball in the air touching a pocket's leather. One that is above the rail by then flies over it. */
export function findLeatherContact(ball: number, { axis, well, leatherDepth }: Mouth): boolean {
  const px = x[ball] - well.centre.x;
  const py = y[ball] - well.centre.y;
  const short = leatherDepth - (px * axis.x + py * axis.y);
  const inward = vx[ball] * axis.x + vy[ball] * axis.y;
  if (short > 0 && inward <= 0) return false;

  // From where it is deep enough, the ball is clear of the leather only while it is near the well's centre.
  let t = short > 0 ? short / inward : 0;
  const dx = px + vx[ball] * t;
  const dy = py + vy[ball] * t;
  const room = well.radius - model.radius;
  const spare = room * room - (dx * dx + dy * dy);
  if (spare > 0) {
    const outward = dx * vx[ball] + dy * vy[ball];
    t += spare / (outward + Math.sqrt(outward * outward + spare * (vx[ball] * vx[ball] + vy[ball] * vy[ball])));
    if (!(inward * t >= short)) return false;
  } else if (dx * dx + dy * dy > 4 * well.radius * well.radius) {
    // That is some other pocket.
    return false;
  }
  if (!(t <= search.limit - since[ball])) return false;
  if (z[ball] + (vz[ball] + 0.5 * az[ball] * t) * t > model.railHeight - LEVEL_TOLERANCE) return false;
  search.found = since[ball] + t;
  return true;
}
