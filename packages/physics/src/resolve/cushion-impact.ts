import { facing } from "../detect/wall-contact";
import { model, type Rubber } from "../motion/coefficients";
import { SPIN_GAIN, vx, vy, vz, wx, wy, wz, z } from "../motion/state";
import { bounceOffRail, GRIP } from "./bounce";
import { LEAST_SEPARATION, LEAST_SEPARATION_ALOFT } from "./separation";

/** Tuned: pushes into the nose, and as many out. Eight follow the full integration to 1% of the approach speed. */
const PUSHES = 8;

/** The coefficients of the impact in hand. */
const surface = { restitution: NaN, friction: NaN };

/** Rebounds a ball from the cushion or jaw that `facing` describes. Over a hole, there is no bed to trap it against. */
export function reboundFromWall(ball: number, rubber: Rubber, overHole: boolean): void {
  if (facing.outZ === 1) return bounceOffRail(ball);
  const closing = closingOnFacing(ball);
  // Rubber is deader when it is hit hard.
  surface.restitution = Math.max(rubber.floor, rubber.peak - rubber.slope * Math.max(0, closing - rubber.knee));
  surface.friction = model.cushionFriction;
  if (!overHole && z[ball] + model.radius <= rubber.noseHeight) reboundUnderNose(ball, rubber);
  else reboundFreely(ball);
}

/**
 * Rebounds a ball from the slate's edge that `facing` describes. It is cloth, as the bed is. A ball too slow to bounce
 * rolls or slips round it in hops of half a micrometre, which are the small steps of a pivot that has no closed form.
 */
export function reboundFromEdge(ball: number): void {
  surface.restitution = model.bedRestitution * closingOnFacing(ball) < model.leastHop ? 0 : model.bedRestitution;
  surface.friction = model.slideFriction;
  reboundFreely(ball);
}

/** How fast a ball is closing on the surface that `facing` describes. */
export function closingOnFacing(ball: number): number {
  return -(vx[ball] * facing.outX + vy[ball] * facing.outY + vz[ball] * facing.outZ);
}

/**
 * A ball whose centre is under the nose is trapped against the bed, and both rub it for the whole impact. This
 * reduces the integration of Mathavan, Jackson and Parkin (2010) to a fixed number of rounds. It cannot gain energy:
 * the nose returns e² of the work done on it, and friction is capped before it could reverse a slip.
 */
function reboundUnderNose(ball: number, { noseHeight }: Rubber): void {
  // The cushion's frame: y into the cushion, x along it, z up.
  const inX = -facing.outX;
  const inY = -facing.outY;
  let along = vx[ball] * inY - vy[ball] * inX;
  let into = vx[ball] * inX + vy[ball] * inY;
  let spinX = wx[ball] * inY - wy[ball] * inX;
  let spinY = wx[ball] * inX + wy[ball] * inY;
  let spinZ = wz[ball];

  // The nose is above the ball's centre by an angle with this sine and cosine.
  const sine = (noseHeight - z[ball]) / model.radius - 1;
  const cosine = Math.sqrt(1 - sine * sine);
  const { restitution, friction } = surface;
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
  vx[ball] = along * inY + into * inX;
  vy[ball] = into * inY - along * inX;
  wx[ball] = spinX * inY + spinY * inX;
  wy[ball] = spinY * inY - spinX * inX;
  wz[ball] = spinZ;
}

/** The share of a slip that friction applies as an impulse, given the most that it could apply. */
function frictionShare(most: number, slipSquared: number): number {
  return slipSquared > 0 ? Math.min(most / Math.sqrt(slipSquared), GRIP) : 0;
}

/** A ball that is over a hole, or level with the nose or above it, takes one rigid impulse. */
function reboundFreely(ball: number): void {
  const nx = -facing.outX;
  const ny = -facing.outY;
  const nz = -facing.outZ;
  const closing = vx[ball] * nx + vy[ball] * ny + vz[ball] * nz;
  const push = Math.max(0, closing + Math.max(LEAST_SEPARATION_ALOFT, surface.restitution * closing));
  const slipX = vx[ball] - closing * nx + (wy[ball] * nz - wz[ball] * ny);
  const slipY = vy[ball] - closing * ny + (wz[ball] * nx - wx[ball] * nz);
  const slipZ = vz[ball] - closing * nz + (wx[ball] * ny - wy[ball] * nx);
  const share = frictionShare(surface.friction * push, slipX * slipX + slipY * slipY + slipZ * slipZ);
  vx[ball] -= push * nx + share * slipX;
  vy[ball] -= push * ny + share * slipY;
  vz[ball] -= push * nz + share * slipZ;
  wx[ball] -= SPIN_GAIN * share * (ny * slipZ - nz * slipY);
  wy[ball] -= SPIN_GAIN * share * (nz * slipX - nx * slipZ);
  wz[ball] -= SPIN_GAIN * share * (nx * slipY - ny * slipX);
}
