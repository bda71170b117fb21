import type { Circle } from "@snooker/geometry";
import type { Mouth } from "../table/boundary";
import type { Ball } from "../world/ball";
import type { Search } from "../world/world";
import { isContact, timeToPlane } from "./approach";
import { passesCircle } from "./passing";

/** Searches for a ball on the cloth bringing its centre to a pocket's fall. */
export function findFallCrossing(ball: Ball, mouth: Mouth, search: Search): boolean {
  const { arc } = mouth;
  const byArc = arc !== undefined && !passesCircle(ball, arc) && findArcCrossing(ball, arc, search);
  if (byArc) search.limit = search.found;
  return findLineCrossing(ball, mouth, search) || byArc;
}

function findArcCrossing(ball: Ball, { centre, radius }: Circle, search: Search): boolean {
  const span = search.limit - ball.since;
  for (let t = 0; t <= span;) {
    const dx = ball.x + (ball.vx + 0.5 * ball.ax * t) * t - centre.x;
    const dy = ball.y + (ball.vy + 0.5 * ball.ay * t) * t - centre.y;
    const apart = Math.sqrt(dx * dx + dy * dy);
    const acceleration = (dx * ball.ax + dy * ball.ay) / apart;
    const speed = (dx * ball.vx + dy * ball.vy) / apart + acceleration * t;
    if (isContact(apart - radius, speed)) {
      search.found = ball.since + t;
      return true;
    }
    t += timeToPlane(apart - radius, speed, acceleration);
  }
  return false;
}

function findLineCrossing(ball: Ball, { origin, axis, lineDepth, lineHalfWidth }: Mouth, search: Search): boolean {
  const px = ball.x - origin.x;
  const py = ball.y - origin.y;
  const gap = lineDepth - (px * axis.x + py * axis.y);
  const speed = -(ball.vx * axis.x + ball.vy * axis.y);
  const t = isContact(gap, speed) ? 0 : timeToPlane(gap, speed, -(ball.ax * axis.x + ball.ay * axis.y));
  if (!(t <= search.limit - ball.since)) return false;
  const offset = (py + (ball.vy + 0.5 * ball.ay * t) * t) * axis.x - (px + (ball.vx + 0.5 * ball.ax * t) * t) * axis.y;
  if (!(Math.abs(offset) < lineHalfWidth)) return false;
  search.found = ball.since + t;
  return true;
}
