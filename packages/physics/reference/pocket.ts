// What a ball can touch once its centre is past the fall: the slate's edge, the jaws and lips, and the leather.

import type { Pocket, Point, Table, Vector3 } from "@snooker/geometry";
import { flat, isInside, isToRightOf, nearestOn, type Outline } from "./plan";
import { add, apart, cross, dot, level, scale, subtract, unit, UP, vector } from "./vector";

export function isOverHole(point: Vector3, { fall }: Pocket): boolean {
  // The line runs from the pocket's right to its left, looking in.
  return (fall.arc !== undefined && isInside(fall.arc, point)) || isToRightOf(fall.line, point);
}

export const wallsOf = ({ jaws, lips }: Pocket): Outline[] => [...jaws, ...lips];

const depthOf = (point: Point, { axis }: Pocket): number => dot(flat(point), flat(axis));

/** The nearest point of the fall, to a point over the hole. A round fall gives way to its line where they cross. */
function nearestOnFall(point: Vector3, pocket: Pocket): Vector3 {
  const { arc, line } = pocket.fall;
  const onLine = nearestOn(line, point);
  if (!arc) return onLine;
  const onArc = nearestOn(arc, point);
  const middle = nearestOn(line, flat(arc.centre));
  const halfChord = Math.sqrt(Math.max(0, arc.radius ** 2 - apart(middle, flat(arc.centre)) ** 2));
  const candidates = [
    ...(depthOf(onArc, pocket) <= depthOf(line.start, pocket) ? [onArc] : []),
    ...(isInside(arc, onLine) ? [] : [onLine]),
    ...[-1, 1].map((side) => add(middle, scale(cross(UP, flat(pocket.axis)), side * halfChord))),
  ];
  return candidates.reduce((best, each) => (apart(each, point) < apart(best, point) ? each : best));
}

/** The nearest point of each sharp edge of the slate: along the fall, and under each jaw and lip. */
export function slateEdges(centre: Vector3, pocket: Pocket): Vector3[] {
  const plan = level(centre);
  return [nearestOnFall(plan, pocket), ...wallsOf(pocket).map((wall) => nearestOn(wall, plan))];
}

/**
 * The nearest point of a wall, to a ball that has sunk below the bed: on the lower edge of its flat face. That stands
 * just proud of the outline, so that a ball level with the bed meets it one radius from the outline.
 */
export function underFace(wall: Outline, centre: Vector3, { ballRadius, cushion }: Table): Vector3 {
  const proud = ballRadius - Math.sqrt(ballRadius ** 2 - (cushion.faceBottom - ballRadius) ** 2);
  const onOutline = nearestOn(wall, level(centre));
  const { x, y } = add(onOutline, scale(unit(subtract(level(centre), onOutline)), proud));
  return vector(x, y, cushion.faceBottom);
}

/** Whether a ball can no longer come back: its centre has sunk to the bed, or it touches the leather, which is dead. */
export function isDown(centre: Vector3, pocket: Pocket, { ballRadius }: Table): boolean {
  const { well, lips } = pocket;
  const reachesWall = apart(level(centre), flat(well.centre)) + ballRadius >= well.radius;
  return (
    centre.z <= 0 || (reachesWall && depthOf(nearestOn(well, level(centre)), pocket) > depthOf(lips[0].end, pocket))
  );
}
