// Ball on ball, after Alciatore, TP A.5 and A.14. Impulses are per unit mass.

import { type Ball, isAloft, SPIN_GAIN } from "../world/ball";
import type { World } from "../world/world";
import { LEAST_SEPARATION, LEAST_SEPARATION_ALOFT } from "./separation";

/** Derived: an impulse of 1/7 of the slip just stops two balls' surfaces slipping. */
export const GEARING = 1 / 7;

/** Fills in the contact's normal and its closing and parting speeds. */
export function measureContact(a: Ball, b: Ball, { contact, model }: World): void {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const dz = b.z - a.z;
  const scale = 1 / Math.sqrt(dx * dx + dy * dy + dz * dz);
  contact.nx = dx * scale;
  contact.ny = dy * scale;
  contact.nz = dz * scale;
  contact.closing = ((a.vx - b.vx) * dx + (a.vy - b.vy) * dy + (a.vz - b.vz) * dz) * scale;
  const floor = isAloft(a) || isAloft(b) ? LEAST_SEPARATION_ALOFT : LEAST_SEPARATION;
  contact.parting = Math.max(floor, model.ballRestitution * contact.closing);
}

/** Fills in the contact's friction, from its `push` and `grip`. This is throw and the transfer of spin. */
export function measureFriction(a: Ball, b: Ball, { contact, model }: World): void {
  const { nx, ny, nz, closing } = contact;
  const sx = a.wx + b.wx;
  const sy = a.wy + b.wy;
  const sz = a.wz + b.wz;
  const slipX = a.vx - b.vx - closing * nx + (sy * nz - sz * ny);
  const slipY = a.vy - b.vy - closing * ny + (sz * nx - sx * nz);
  const slipZ = a.vz - b.vz - closing * nz + (sx * ny - sy * nx);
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
  contact.rubZ = isAloft(a) || isAloft(b) ? share * slipZ : 0;
  contact.twistX = -SPIN_GAIN * share * (ny * slipZ - nz * slipY);
  contact.twistY = -SPIN_GAIN * share * (nz * slipX - nx * slipZ);
  contact.twistZ = -SPIN_GAIN * share * (nx * slipY - ny * slipX);
}

/** Collides two balls, whose contact has been measured. */
export function collide(a: Ball, b: Ball, world: World): void {
  const { contact } = world;
  const push = Math.max(0, (contact.closing + contact.parting) / 2);
  contact.push = push;
  contact.grip = GEARING;
  measureFriction(a, b, world);

  const jx = push * contact.nx + contact.rubX;
  const jy = push * contact.ny + contact.rubY;
  const jz = push * contact.nz + contact.rubZ;
  a.vx -= jx;
  a.vy -= jy;
  a.vz -= jz;
  b.vx += jx;
  b.vy += jy;
  b.vz += jz;
  a.wx += contact.twistX;
  a.wy += contact.twistY;
  a.wz += contact.twistZ;
  b.wx += contact.twistX;
  b.wy += contact.twistY;
  b.wz += contact.twistZ;
}
