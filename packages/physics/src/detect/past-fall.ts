// What a ball can meet once its centre is past the fall, besides jaws and balls: the slate's edge and the leather.
// Such a ball is in the air, so in plan it goes straight.

import type { Circle } from "@snooker/geometry";
import { LEVEL_TOLERANCE } from "../motion/begin-phase";
import type { Boundary, LeatherSide, Mouth } from "../table/boundary";
import type { Model } from "../table/coefficients";
import type { Ball } from "../world/ball";
import type { Brink, World } from "../world/world";
import { isContact, timeToPlane } from "./approach";

/** Tuned: the margin by which a ball must clear the slate's edge to be spared a search. */
const CLEARANCE = 1.001;

/** Fills in the rest of `brink` from its `x` and `y`. The hole is whatever is inside the fall's arc or past its line. */
export function measureBrink(brink: Brink, { origin, axis, arc, lineDepth }: Mouth): void {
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

/** The mouth that is nearest to a ball. They run anticlockwise from the baulk end of the −y side. */
export function mouthNear({ x, y }: Ball, { mouths, table }: Boundary): Mouth {
  const fromBaulk = x < -table.length / 4 ? 0 : x > table.length / 4 ? 2 : 1;
  return mouths[y < 0 ? fromBaulk : 5 - fromBaulk];
}

/** Whether a ball that is below the rail has its centre past a fall. */
export function isOverHole(ball: Ball, { boundary, brink }: World): boolean {
  const across = Math.abs(ball.y);
  if (across <= boundary.openY && Math.abs(ball.x) + across <= boundary.openDiagonal) return false;
  brink.x = ball.x;
  brink.y = ball.y;
  measureBrink(brink, mouthNear(ball, boundary));
  return brink.past > 0;
}

/** Fills `facing` for a ball and the slate's edge. */
export function faceEdge(ball: Ball, mouth: Mouth, { brink, facing, model }: World): void {
  brink.x = ball.x;
  brink.y = ball.y;
  measureBrink(brink, mouth);
  const past = Math.max(0, brink.past);
  const height = ball.z + model.radius;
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
export function findEdgeContact(ball: Ball, mouth: Mouth, { brink, search, model }: World): boolean {
  const { radius, gravity } = model;
  const span = search.limit - ball.since;
  const planSquared = ball.vx * ball.vx + ball.vy * ball.vy;
  const fastest = Math.sqrt(planSquared + ball.vz * ball.vz) + gravity * span;
  for (let t = 0; t <= span;) {
    brink.x = ball.x + ball.vx * t;
    brink.y = ball.y + ball.vy * t;
    measureBrink(brink, mouth);
    const { past, fromCentre } = brink;
    const height = ball.z + (ball.vz + 0.5 * ball.az * t) * t + radius;
    const climb = ball.vz + ball.az * t;
    const inward = ball.vx * brink.inX + ball.vy * brink.inY;
    const out = Math.max(0, past);
    const squared = out * out + height * height;
    // These three are the squared distance and its derivatives over 2R. Near the edge, they are the gap and its own.
    const gap = (squared - radius * radius) / (2 * radius);
    const speed = (out * inward + height * climb) / radius;
    if (isContact(gap, speed)) {
      search.found = ball.since + t;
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

/**
 * Whether a ball that is just leaving the bed flies clear of the edge, as most pots do, up to its next event. It sinks
 * gt²/2, so it does while it is √(gR)·t past the fall, or a whole radius. Its path past an arc is a chord, so it is
 * enough to look where those two meet, and at the end.
 */
export function fliesClear(ball: Ball, { arc, axis }: Mouth, { gravity, radius }: Model): boolean {
  if (ball.since !== ball.lastOnBed || ball.z !== 0 || ball.vz !== 0) return false;
  const pace = CLEARANCE * Math.sqrt(gravity * radius);
  if (arc === undefined) return ball.vx * axis.x + ball.vy * axis.y > pace;
  const span = ball.nextTime - ball.since;
  for (let t = Math.min(span, (CLEARANCE * radius) / pace); ; t = span) {
    const dx = ball.x + ball.vx * t - arc.centre.x;
    const dy = ball.y + ball.vy * t - arc.centre.y;
    if (arc.radius - Math.sqrt(dx * dx + dy * dy) < Math.min(pace * t, CLEARANCE * radius)) return false;
    if (t === span) return true;
  }
}

/** Searches for a ball in the air touching a pocket's leather. One that is above the rail by then flies over it. */
export function findLeatherContact(ball: Ball, { well, leather }: Mouth, world: World): boolean {
  let found = false;
  for (let side = 0; side < leather.length; side++) {
    if (!findLeatherSide(ball, well, leather[side], world)) continue;
    world.search.limit = world.search.found;
    found = true;
  }
  return found;
}

function findLeatherSide(ball: Ball, well: Circle, side: LeatherSide, { search, model }: World): boolean {
  const px = ball.x - well.centre.x;
  const py = ball.y - well.centre.y;
  const short = side.least - (px * side.x + py * side.y);
  const inward = ball.vx * side.x + ball.vy * side.y;
  if (short > 0 && inward <= 0) return false;

  // From where it is deep enough, the ball is clear of the leather only while it is near the well's centre.
  let t = short > 0 ? short / inward : 0;
  const dx = px + ball.vx * t;
  const dy = py + ball.vy * t;
  const room = well.radius - model.radius;
  const spare = room * room - (dx * dx + dy * dy);
  if (spare > 0) {
    const outward = dx * ball.vx + dy * ball.vy;
    t += spare / (outward + Math.sqrt(outward * outward + spare * (ball.vx * ball.vx + ball.vy * ball.vy)));
    if (!(inward * t >= short)) return false;
  } else if (dx * dx + dy * dy > side.furthest * side.furthest) {
    return false;
  }
  if (!(t <= search.limit - ball.since)) return false;
  if (ball.z + (ball.vz + 0.5 * ball.az * t) * t > model.railHeight - LEVEL_TOLERANCE) return false;
  search.found = ball.since + t;
  return true;
}
