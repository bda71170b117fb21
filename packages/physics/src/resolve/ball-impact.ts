// Ball on ball, after Alciatore, TP A.5 and A.14. Impulses are per unit mass.

import { model } from "../motion/coefficients";
import { Phase, phase, SPIN_GAIN, vx, vy, vz, wx, wy, wz, x, y, z } from "../motion/state";
import { LEAST_SEPARATION, LEAST_SEPARATION_ALOFT } from "./separation";

/** Derived: an impulse of 1/7 of the slip just stops two balls' surfaces slipping. */
export const GEARING = 1 / 7;

/** The contact in hand, between balls a and b. */
export const contact = {
  /** The unit vector from a to b. */
  nx: NaN,
  ny: NaN,
  nz: NaN,
  closing: NaN,
  /** The speed at which they should part. */
  parting: NaN,
  /** The impulse along the normal. */
  push: NaN,
  /** The largest share of the slip that friction may apply as an impulse. */
  grip: NaN,
  /** What friction adds to b's velocity and takes from a's. */
  rubX: NaN,
  rubY: NaN,
  rubZ: NaN,
  /** What friction adds to the spin of both. */
  twistX: NaN,
  twistY: NaN,
  twistZ: NaN,
};

function eitherAloft(a: number, b: number): boolean {
  return phase[a] >= Phase.Flying || phase[b] >= Phase.Flying;
}

/** Fills in the contact's normal and its closing and parting speeds. */
export function measureContact(a: number, b: number): void {
  const dx = x[b] - x[a];
  const dy = y[b] - y[a];
  const dz = z[b] - z[a];
  const scale = 1 / Math.sqrt(dx * dx + dy * dy + dz * dz);
  contact.nx = dx * scale;
  contact.ny = dy * scale;
  contact.nz = dz * scale;
  contact.closing = ((vx[a] - vx[b]) * dx + (vy[a] - vy[b]) * dy + (vz[a] - vz[b]) * dz) * scale;
  const floor = eitherAloft(a, b) ? LEAST_SEPARATION_ALOFT : LEAST_SEPARATION;
  contact.parting = Math.max(floor, model.ballRestitution * contact.closing);
}

/** Fills in the contact's friction, from its `push` and `grip`. This is throw and the transfer of spin. */
export function measureFriction(a: number, b: number): void {
  const { nx, ny, nz, closing } = contact;
  const sx = wx[a] + wx[b];
  const sy = wy[a] + wy[b];
  const sz = wz[a] + wz[b];
  const slipX = vx[a] - vx[b] - closing * nx + (sy * nz - sz * ny);
  const slipY = vy[a] - vy[b] - closing * ny + (sz * nx - sx * nz);
  const slipZ = vz[a] - vz[b] - closing * nz + (sx * ny - sy * nx);
  const slip = Math.sqrt(slipX * slipX + slipY * slipY + slipZ * slipZ);
  // exp(decay · slip), as the 64th power of a short series: the law is then good to 10⁻⁹, and no call boxes a number.
  const r = (model.ballFrictionDecay * slip) / 64;
  let growth = 1 + r * (1 + r * (1 / 2 + r * (1 / 6 + r * (1 / 24 + r * (1 / 120)))));
  for (let squaring = 0; squaring < 6; squaring++) growth *= growth;
  const friction = model.ballFrictionBase + model.ballFrictionAmplitude / growth;
  const share = slip > 0 ? Math.min((friction * contact.push) / slip, contact.grip) : 0;

  contact.rubX = share * slipX;
  contact.rubY = share * slipY;
  // Between two balls on the cloth, the hop that this would cause is too small to matter.
  contact.rubZ = eitherAloft(a, b) ? share * slipZ : 0;
  contact.twistX = -SPIN_GAIN * share * (ny * slipZ - nz * slipY);
  contact.twistY = -SPIN_GAIN * share * (nz * slipX - nx * slipZ);
  contact.twistZ = -SPIN_GAIN * share * (nx * slipY - ny * slipX);
}

/** Collides two balls, whose contact has been measured. */
export function collide(a: number, b: number): void {
  const push = Math.max(0, (contact.closing + contact.parting) / 2);
  contact.push = push;
  contact.grip = GEARING;
  measureFriction(a, b);

  const jx = push * contact.nx + contact.rubX;
  const jy = push * contact.ny + contact.rubY;
  const jz = push * contact.nz + contact.rubZ;
  vx[a] -= jx;
  vy[a] -= jy;
  vz[a] -= jz;
  vx[b] += jx;
  vy[b] += jy;
  vz[b] += jz;
  wx[a] += contact.twistX;
  wy[a] += contact.twistY;
  wz[a] += contact.twistZ;
  wx[b] += contact.twistX;
  wy[b] += contact.twistY;
  wz[b] += contact.twistZ;
}
