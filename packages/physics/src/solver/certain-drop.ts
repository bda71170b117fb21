// A slow ball takes a hundred steps or so to roll over the slate's edge. When nothing can disturb it on the way, a
// search need not watch. A recorded shot always does, so comparing the two tests this shortcut.

import { measureBrink } from "../detect/past-fall";
import { energyNow, xNow, yNow } from "../motion/advance";
import { type Mouth, PocketWalls, type Wall } from "../table/boundary";
import type { Model } from "../table/coefficients";
import { type Ball, Phase } from "../world/ball";
import type { World } from "../world/world";

/** Derived: in ball radii. A ball that is slow enough to tip is down within √2 radii of the fall; this rounds it up. */
const DOWN_WITHIN = 1.5;

/** Tuned: the cosine of the widest approach that is judged. A ball that runs more along the fall is watched. */
const LEAST_SQUARENESS = 0.5;

/** Tuned: in metres. The room that the ball must have on each side, and the shortest step in looking for it. */
const LEAST_ROOM = 5e-4;

/** Derived: in seconds. Side spin W gives the ball at most 2W/7 along the edge, for about the last 0.1 s of its tip. */
const SPIN_DRIFT = 0.03;

/** Whether a ball that has just reached the fall will tip in without touching a jaw or another ball. */
export function isCertainToDrop(ball: Ball, mouth: Mouth, world: World): boolean {
  const { model, brink } = world;
  const { walls } = world.boundary;
  const speed = Math.sqrt(ball.vx * ball.vx + ball.vy * ball.vy);
  if (ball.phase !== Phase.Rolling || speed * speed > model.gravity * model.radius) return false;
  // Whether the cue ball has jumped this one is judged by where it is when the cue ball lands.
  if (ball === world.seen.under) return false;
  brink.x = ball.x;
  brink.y = ball.y;
  measureBrink(brink, mouth);
  const { inX, inY } = brink;
  const inward = ball.vx * inX + ball.vy * inY;
  if (!(inward > LEAST_SQUARENESS * speed)) return false;

  // The edge only pushes the ball inward, so its path lies between straight on and square to the fall.
  const depth = DOWN_WITHIN * model.radius;
  const time = depth / inward;
  for (let wall = mouth.firstJaw; wall < mouth.firstJaw + PocketWalls.Upright; wall++) {
    if (!passes(ball, walls[wall], model, ball.vx / speed, ball.vy / speed, speed * time)) return false;
    if (!passes(ball, walls[wall], model, inX, inY, depth)) return false;
  }

  // No ball can go faster than all the energy on the table would send it.
  let energy = 0;
  let nearest = Infinity;
  for (const other of world.balls) {
    if (other === ball || other.phase === Phase.Absent) continue;
    energy += energyNow(other, world);
    const dx = xNow(other, world) - ball.x;
    const dy = yNow(other, world) - ball.y;
    nearest = Math.min(nearest, dx * dx + dy * dy);
  }
  return Math.sqrt(nearest) > (Math.sqrt(2 * energy) + speed) * time + 2 * model.radius + LEAST_ROOM;
}

/** Whether a ball has room to go `length` metres in a direction, past one wall. */
function passes(ball: Ball, wall: Wall, model: Model, towardX: number, towardY: number, length: number): boolean {
  const needed = model.radius + wall.radius + LEAST_ROOM + SPIN_DRIFT * Math.abs(ball.wz);
  for (let gone = 0; gone < length;) {
    const px = ball.x + towardX * gone - wall.x;
    const py = ball.y + towardY * gone - wall.y;
    const along = Math.max(-wall.halfLength, Math.min(wall.halfLength, px * wall.alongX + py * wall.alongY));
    const dx = px - along * wall.alongX;
    const dy = py - along * wall.alongY;
    const room = Math.sqrt(dx * dx + dy * dy) - needed;
    if (room < 0) return false;
    gone += room + LEAST_ROOM;
  }
  return true;
}
