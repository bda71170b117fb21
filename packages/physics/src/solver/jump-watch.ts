// A jump shot (WPBSA S2 R20): before its first hit, the cue ball passes over part of a ball. If that is the ball it
// then hits, it must also come down beyond it. What it jumps afterwards does not count.

import { xNow, yNow } from "../motion/advance";
import { type Ball, Phase } from "../world/ball";
import type { World } from "../world/world";

/** Tuned: in metres. The least overlap, seen from above, that a referee could notice. It takes a hop of 10 mm. */
const LEAST_OVERLAP = 1e-3;

/** Looks along the cue ball's flight, from its last event up to the clock. Call it until the first hit. */
export function watchFlight(world: World): void {
  const { cue, model, seen } = world;
  const reach = 2 * model.radius - LEAST_OVERLAP;
  const peak = cue.z + (cue.vz * cue.vz) / (2 * model.gravity);
  if (peak * peak + reach * reach < 4 * model.radius * model.radius) return;

  const flight = world.now - cue.since;
  const speedSquared = cue.vx * cue.vx + cue.vy * cue.vy;
  seen.under = undefined;
  for (const ball of world.balls) {
    if (ball === cue || ball.phase === Phase.Absent) continue;
    const dx = xNow(ball, world) - cue.x;
    const dy = yNow(ball, world) - cue.y;
    const nearest = speedSquared > 0 ? Math.max(0, Math.min(flight, (dx * cue.vx + dy * cue.vy) / speedSquared)) : 0;
    if (!within(dx - cue.vx * nearest, dy - cue.vy * nearest, reach)) continue;
    if (within(dx - cue.vx * flight, dy - cue.vy * flight, reach)) seen.under = ball;
    else if (seen.jumped === undefined) seen.jumped = ball;
  }
  seen.headingX = cue.vx;
  seen.headingY = cue.vy;
}

/** Judges a cue ball that was above a ball, now that it has come down on something else or left play. */
export function judgeLanding(ball: Ball, world: World): void {
  const { cue, seen } = world;
  seen.under = undefined;
  const beyond = (cue.x - xNow(ball, world)) * seen.headingX + (cue.y - yNow(ball, world)) * seen.headingY > 0;
  if (beyond && seen.jumped === undefined && ball.phase !== Phase.Absent) seen.jumped = ball;
}

function within(dx: number, dy: number, reach: number): boolean {
  return dx * dx + dy * dy < reach * reach;
}
