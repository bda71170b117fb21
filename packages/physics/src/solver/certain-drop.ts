// A slow ball takes a hundred steps or so to roll over the slate's edge. When nothing can disturb it on the way, a
// search need not watch. A recorded shot always does, so comparing the two tests this shortcut.

import { type Boundary, type Mouth, PocketWalls, type Wall } from "../detect/boundary";
import { brink, measureBrink } from "../detect/past-fall";
import { energyNow, xNow, yNow } from "../motion/advance";
import { model } from "../motion/coefficients";
import { BALLS, Phase, phase, vx, vy, wz, x, y } from "../motion/state";

/** Derived: in ball radii. A ball that is slow enough to tip is down within √2 radii of the fall; this rounds it up. */
const DOWN_WITHIN = 1.5;

/** Tuned: the cosine of the widest approach that is judged. A ball that runs more along the fall is watched. */
const LEAST_SQUARENESS = 0.5;

/** Tuned: in metres. The room that the ball must have on each side, and the shortest step in looking for it. */
const LEAST_ROOM = 5e-4;

/** Derived: in seconds. Side spin W gives the ball at most 2W/7 along the edge, for about the last 0.1 s of its tip. */
const SPIN_DRIFT = 0.03;

/** Whether a ball that has just reached the fall will tip in without touching a jaw or another ball. */
export function isCertainToDrop(ball: number, mouth: Mouth, { walls }: Boundary): boolean {
  const speed = Math.sqrt(vx[ball] * vx[ball] + vy[ball] * vy[ball]);
  if (phase[ball] !== Phase.Rolling || speed * speed > model.gravity * model.radius) return false;
  brink.x = x[ball];
  brink.y = y[ball];
  measureBrink(mouth);
  const { inX, inY } = brink;
  const inward = vx[ball] * inX + vy[ball] * inY;
  if (!(inward > LEAST_SQUARENESS * speed)) return false;

  // The edge only pushes the ball inward, so its path lies between straight on and square to the fall.
  const depth = DOWN_WITHIN * model.radius;
  const time = depth / inward;
  for (let wall = mouth.firstJaw; wall < mouth.firstJaw + PocketWalls.Upright; wall++) {
    if (!passes(ball, walls[wall], vx[ball] / speed, vy[ball] / speed, speed * time)) return false;
    if (!passes(ball, walls[wall], inX, inY, depth)) return false;
  }

  // No ball can go faster than all the energy on the table would send it.
  let energy = 0;
  let nearest = Infinity;
  for (let other = 0; other < BALLS; other++) {
    if (other === ball || phase[other] === Phase.Absent) continue;
    energy += energyNow(other);
    const dx = xNow(other) - x[ball];
    const dy = yNow(other) - y[ball];
    nearest = Math.min(nearest, dx * dx + dy * dy);
  }
  return Math.sqrt(nearest) > (Math.sqrt(2 * energy) + speed) * time + 2 * model.radius + LEAST_ROOM;
}

/** Whether a ball has room to go `length` metres in a direction, past one wall. */
function passes(ball: number, wall: Wall, towardX: number, towardY: number, length: number): boolean {
  const needed = model.radius + wall.radius + LEAST_ROOM + SPIN_DRIFT * Math.abs(wz[ball]);
  for (let gone = 0; gone < length;) {
    const px = x[ball] + towardX * gone - wall.middleX;
    const py = y[ball] + towardY * gone - wall.middleY;
    const along = Math.max(-wall.halfLength, Math.min(wall.halfLength, px * wall.alongX + py * wall.alongY));
    const dx = px - along * wall.alongX;
    const dy = py - along * wall.alongY;
    const room = Math.sqrt(dx * dx + dy * dy) - needed;
    if (room < 0) return false;
    gone += room + LEAST_ROOM;
  }
  return true;
}
