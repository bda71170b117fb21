// The table's outlines, seen from above.

import type { Circle, Point, Segment, Vector3 } from "@snooker/geometry";
import { add, apart, cross, dot, scale, subtract, unit, vector } from "./vector";

export type Outline = Segment | Circle;

export const flat = ({ x, y }: Point): Vector3 => vector(x, y);

/** The point of an outline that is nearest to a point in plan. */
export function nearestOn(outline: Outline, point: Vector3): Vector3 {
  if ("centre" in outline) {
    const centre = flat(outline.centre);
    return add(centre, scale(unit(subtract(point, centre)), outline.radius));
  }
  // A lip may have no length.
  const share = Math.max(0, Math.min(1, placeBeside(outline, point).share || 0));
  return add(scale(flat(outline.start), 1 - share), scale(flat(outline.end), share));
}

/** How far along a segment a point lies, from 0 to 1, and whether it is on the left. */
function placeBeside({ start, end }: Segment, point: Vector3): { share: number; onLeft: boolean } {
  const along = subtract(flat(end), flat(start));
  const out = subtract(point, flat(start));
  return { share: dot(out, along) / dot(along, along), onLeft: cross(along, out).z > 0 };
}

export function isToRightOf(segment: Segment, point: Vector3): boolean {
  const { share, onLeft } = placeBeside(segment, point);
  return share >= 0 && share <= 1 && !onLeft;
}

export function isInside({ centre, radius }: Circle, point: Vector3): boolean {
  return apart(flat(centre), point) < radius;
}
