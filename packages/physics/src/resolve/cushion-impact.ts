import type { Model, Rubber } from "../table/coefficients";
import { type Ball, SPIN_GAIN } from "../world/ball";
import type { Facing, World } from "../world/world";
import { bounceOffRail, GRIP } from "./bounce";
import { LEAST_SEPARATION, LEAST_SEPARATION_ALOFT } from "./separation";

/** Tuned: pushes into the nose, and as many out. Eight follow the full integration to 1% of the approach speed. */
const PUSHES = 8;

/** Rebounds a ball from the cushion or jaw that `facing` describes. Over a hole, there is no bed to trap it against. */
export function reboundFromWall(ball: Ball, rubber: Rubber, overHole: boolean, { facing, model }: World): void {
  if (facing.outZ === 1) return bounceOffRail(ball, model);
  const closing = closingOn(ball, facing);
  // Rubber is deader when it is hit hard.
  facing.restitution = Math.max(rubber.floor, rubber.peak - rubber.slope * Math.max(0, closing - rubber.knee));
  facing.friction = model.cushionFriction;
  if (!overHole && ball.z + model.radius <= rubber.noseHeight) reboundUnderNose(ball, rubber, facing, model);
  else reboundFreely(ball, facing);
}

/**
 * Rebounds a ball from the slate's edge that `facing` describes. It is cloth, as the bed is. A ball too slow to bounce
 * rolls or slips round it in hops of half a micrometre, which are the small steps of a pivot that has no closed form.
 */
export function reboundFromEdge(ball: Ball, { facing, model }: World): void {
  facing.restitution = model.bedRestitution * closingOn(ball, facing) < model.leastHop ? 0 : model.bedRestitution;
  facing.friction = model.slideFriction;
  reboundFreely(ball, facing);
}

/** How fast a ball is closing on the surface that `facing` describes. */
export function closingOn(ball: Ball, facing: Facing): number {
  return -(ball.vx * facing.outX + ball.vy * facing.outY + ball.vz * facing.outZ);
}

/**
 * A ball whose centre is under the nose is trapped against the bed, and both rub it for the whole impact. This
 * reduces the integration of Mathavan, Jackson and Parkin (2010) to a fixed number of rounds. It cannot gain energy:
 * the nose returns e² of the work done on it, and friction is capped before it could reverse a slip.
 */
function reboundUnderNose(ball: Ball, { noseHeight }: Rubber, facing: Facing, model: Model): void {
  // The cushion's frame: y into the cushion, x along it, z up.
  const inX = -facing.outX;
  const inY = -facing.outY;
  let along = ball.vx * inY - ball.vy * inX;
  let into = ball.vx * inX + ball.vy * inY;
  let spinX = ball.wx * inY - ball.wy * inX;
  let spinY = ball.wx * inX + ball.wy * inY;
  let spinZ = ball.wz;

  // The nose is above the ball's centre by an angle with this sine and cosine.
  const sine = (noseHeight - ball.z) / model.radius - 1;
  const cosine = Math.sqrt(1 - sine * sine);
  const { restitution, friction } = facing;
  const { slideFriction } = model;
  const impulsePerPush = 2 / cosine;
  /** Twice the work stored in the nose, then the share of that which each push out returns. */
  let stored = 0;

  for (let push = 0; push < 2 * PUSHES; push++) {
    const before = into;
    if (push < PUSHES) {
      into -= into / (PUSHES - push);
      stored += before * before - into * into;
    } else {
      if (push === PUSHES) stored *= (restitution * restitution) / (PUSHES * PUSHES);
      into = -Math.sqrt(into * into + stored * (2 * (push - PUSHES) + 1));
    }
    // Friction acts between the two pushes of each round, for both.
    if (push & 1) continue;
    const impulse = Math.max(0, before - into) * impulsePerPush;

    const noseX = along + sine * spinY - cosine * spinZ;
    const noseY = spinX - sine * into;
    const noseShare = frictionShare(friction * impulse, noseX * noseX + noseY * noseY);
    const fx = -noseShare * noseX;
    const fy = -noseShare * noseY;
    along += fx;
    into -= sine * fy;
    spinX += SPIN_GAIN * fy;
    spinY += SPIN_GAIN * sine * fx;
    spinZ -= SPIN_GAIN * cosine * fx;

    const bedX = along - spinY;
    const bedY = into + spinX;
    const bedShare = frictionShare(
      slideFriction * Math.max(0, sine * impulse - cosine * fy),
      bedX * bedX + bedY * bedY,
    );
    along -= bedShare * bedX;
    into -= bedShare * bedY;
    spinX -= SPIN_GAIN * bedShare * bedY;
    spinY += SPIN_GAIN * bedShare * bedX;
  }

  into = Math.min(into, -LEAST_SEPARATION);
  ball.vx = along * inY + into * inX;
  ball.vy = into * inY - along * inX;
  ball.wx = spinX * inY + spinY * inX;
  ball.wy = spinY * inY - spinX * inX;
  ball.wz = spinZ;
}

/** The share of a slip that friction applies as an impulse, given the most that it could apply. */
function frictionShare(most: number, slipSquared: number): number {
  return slipSquared > 0 ? Math.min(most / Math.sqrt(slipSquared), GRIP) : 0;
}

/** A ball that is over a hole, or level with the nose or above it, takes one rigid impulse. */
function reboundFreely(ball: Ball, facing: Facing): void {
  const nx = -facing.outX;
  const ny = -facing.outY;
  const nz = -facing.outZ;
  const closing = ball.vx * nx + ball.vy * ny + ball.vz * nz;
  const push = Math.max(0, closing + Math.max(LEAST_SEPARATION_ALOFT, facing.restitution * closing));
  const slipX = ball.vx - closing * nx + (ball.wy * nz - ball.wz * ny);
  const slipY = ball.vy - closing * ny + (ball.wz * nx - ball.wx * nz);
  const slipZ = ball.vz - closing * nz + (ball.wx * ny - ball.wy * nx);
  const share = frictionShare(facing.friction * push, slipX * slipX + slipY * slipY + slipZ * slipZ);
  ball.vx -= push * nx + share * slipX;
  ball.vy -= push * ny + share * slipY;
  ball.vz -= push * nz + share * slipZ;
  ball.wx -= SPIN_GAIN * share * (ny * slipZ - nz * slipY);
  ball.wy -= SPIN_GAIN * share * (nz * slipX - nx * slipZ);
  ball.wz -= SPIN_GAIN * share * (nx * slipY - ny * slipX);
}
