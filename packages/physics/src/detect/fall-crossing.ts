import type { Circle } from "@snooker/geometry";
import { ax, ay, since, vx, vy, x, y } from "../motion/state";
import { isContact, search, timeToPlane } from "./approach";
import type { Mouth } from "./boundary";

/** Searches for a ball on the cloth bringing its centre to a pocket's fall. */
export function findFallCrossing(ball: number, mouth: Mouth): boolean {
  const { arc } = mouth;
  const byArc = arc !== undefined && findArcCrossing(ball, arc);
  if (byArc) search.limit = search.found;
  return findLineCrossing(ball, mouth) || byArc;
}

function findArcCrossing(ball: number, { centre, radius }: Circle): boolean {
  const span = search.limit - since[ball];
  for (let t = 0; t <= span;) {
    const dx = x[ball] + (vx[ball] + 0.5 * ax[ball] * t) * t - centre.x;
    const dy = y[ball] + (vy[ball] + 0.5 * ay[ball] * t) * t - centre.y;
    const apart = Math.sqrt(dx * dx + dy * dy);
    const acceleration = (dx * ax[ball] + dy * ay[ball]) / apart;
    const speed = (dx * vx[ball] + dy * vy[ball]) / apart + acceleration * t;
    if (isContact(apart - radius, speed)) {
      search.found = since[ball] + t;
      return true;
    }
    t += timeToPlane(apart - radius, speed, acceleration);
  }
  return false;
}

function findLineCrossing(ball: number, { origin, axis, lineDepth, lineHalfWidth }: Mouth): boolean {
  const px = x[ball] - origin.x;
  const py = y[ball] - origin.y;
  const gap = lineDepth - (px * axis.x + py * axis.y);
  const speed = -(vx[ball] * axis.x + vy[ball] * axis.y);
  const t = isContact(gap, speed) ? 0 : timeToPlane(gap, speed, -(ax[ball] * axis.x + ay[ball] * axis.y));
  if (!(t <= search.limit - since[ball])) return false;
  const offset =
    (py + (vy[ball] + 0.5 * ay[ball] * t) * t) * axis.x - (px + (vx[ball] + 0.5 * ax[ball] * t) * t) * axis.y;
  if (!(Math.abs(offset) < lineHalfWidth)) return false;
  search.found = since[ball] + t;
  return true;
}
