// Of the balls whose boxes meet, most never touch. Which ones do is too irregular for a processor to guess, and a wrong
// guess costs more than this arithmetic. So they are sifted with no branch and no square root, before any is searched.

import { type Ball, Phase } from "../world/ball";
import { lowestBit, type World } from "../world/world";
import { INSTANT } from "./approach";
import { REACH } from "./passing";

/** Of the balls that have a bit in `candidates`, those that a ball might touch before the next event of either. */
export function mightTouch(a: Ball, candidates: number, { balls, model }: World): number {
  const reach = 2 * REACH * model.radius;
  const reachSquared = reach * reach;
  let kept = 0;
  for (let rest = candidates; rest !== 0; rest &= rest - 1) {
    const index = lowestBit(rest);
    const b = balls[index];
    const start = Math.max(a.since, b.since);
    const span = Math.min(a.nextTime, b.nextTime) + INSTANT - start;
    const ta = start - a.since;
    const tb = start - b.since;

    // The motion of a, seen from b and from above.
    const px = a.x + (a.vx + 0.5 * a.ax * ta) * ta - (b.x + (b.vx + 0.5 * b.ax * tb) * tb);
    const py = a.y + (a.vy + 0.5 * a.ay * ta) * ta - (b.y + (b.vy + 0.5 * b.ay * tb) * tb);
    const ux = a.vx + a.ax * ta - (b.vx + b.ax * tb);
    const uy = a.vy + a.ay * ta - (b.vy + b.ay * tb);
    const gx = a.ax - b.ax;
    const gy = a.ay - b.ay;

    // Each of the three reasons to drop a pair is a number that is above zero if it holds.
    // Across the line of travel the offset changes one way only, so its two ends decide.
    const first = ux * py - uy * px;
    const last = first + 0.5 * (ux * gy - uy * gx) * span * span;
    const passesWide = Math.min(first * first, first * last, last * last) - reachSquared * (ux * ux + uy * uy);

    // Along the line between them, each times their distance: a's speed, its acceleration, and where it ends.
    const squared = px * px + py * py;
    const speed = px * ux + py * uy;
    const acceleration = Math.min(0, px * gx + py * gy);
    const nearest = Math.min(squared, squared + (speed + 0.5 * acceleration * span) * span);
    const fallsShort = nearest * Math.abs(nearest) - reachSquared * squared;
    const keepsParting = Math.min(speed, speed + acceleration * span);

    // Balls that part in plan may still close in height.
    const inTheAir = Math.max(a.phase, b.phase) >= Phase.Flying;
    kept |= (+inTheAir | +!(Math.max(passesWide, fallsShort, keepsParting) > 0)) << index;
  }
  return kept;
}

/** As `mightTouch`, for balls that are at rest. Most are, and the sums are far shorter. */
export function mightTouchResting(a: Ball, candidates: number, { balls, model }: World): number {
  const { x, y, vx, vy, ax, ay } = a;
  const reach = 2 * REACH * model.radius;
  const span = a.nextTime + INSTANT - a.since;
  const speedSquared = vx * vx + vy * vy;
  const needed = reach * reach * speedSquared;
  const drift = 0.5 * (vx * ay - vy * ax) * span * span;
  // Along the line of travel, times the speed: how far back and how far on the ball can reach.
  const end = (speedSquared + 0.5 * (vx * ax + vy * ay) * span) * span;
  const furthest = Math.max(end, 0.5 * speedSquared * span);
  const least = Math.min(end, 0);
  let kept = 0;
  for (let rest = candidates; rest !== 0; rest &= rest - 1) {
    const index = lowestBit(rest);
    const px = x - balls[index].x;
    const py = y - balls[index].y;
    const first = vx * py - vy * px;
    const last = first + drift;
    const ahead = -(vx * px + vy * py);
    const beyond = Math.max(0, ahead - furthest, least - ahead);
    const aside = Math.max(0, Math.min(first * first, first * last, last * last));
    kept |= +(aside + beyond * beyond <= needed) << index;
  }
  return kept;
}
