import { mm } from "../error";
import { distance, nearestOnSegment, pointAlong } from "../math/plane";
import { arc, inset, subdivided } from "../mesh/path";
import type { TableMesh } from "../mesh/table-mesh";
import { depthIn, distanceToJaw, offsetIn, surfaceAt } from "../table/pocket-shape";
import type { Pocket, Table } from "../table/table";
import type { Circle, Point, Segment, Vector3 } from "../types";
import { byKind, check, EQUAL, type TableCheck } from "./check";
import { clearance, trianglesNear, trianglesOf } from "./sphere-sweep";

/** Tuned: a drawn wall may be this share of a ball's radius from the solver's, as the mesh has flat faces and edges. */
const SLACK = 1 / 16;

/** Places in plan that are `reach` metres from a wall, on the pocket's side of it. A negative one is inside a circle. */
function around(table: Table, pocket: Pocket, wall: Circle | Segment, reach: number): Point[] {
  const step = table.ballRadius / 4;
  if ("centre" in wall) {
    const radius = wall.radius + reach;
    return arc({ centre: wall.centre, radius }, 0, 2 * Math.PI, step / radius);
  }
  if (distance(wall.start, wall.end) <= EQUAL) return [];
  return inset(subdivided([wall.start, wall.end], step).slice(1), Math.sign(offsetIn(pocket, wall.start)) * reach);
}

/** Whether the part of the well that is nearest to a point is leather, and not the way in. */
function facesLeather(pocket: Pocket, point: Point): boolean {
  const { centre, radius } = pocket.well;
  const wall = pointAlong(centre, { x: point.x - centre.x, y: point.y - centre.y }, radius / distance(point, centre));
  return depthIn(pocket, wall) > depthIn(pocket, pocket.lips[0].end);
}

/** Whether a ball can be here: over the hole, no nearer to a jaw than `reach`, and clear of the lips and leather. */
function isFree(table: Table, pocket: Pocket, point: Point, reach: number): boolean {
  const { jaws, lips, well } = pocket;
  return (
    surfaceAt(table, point) === "pocket" &&
    jaws.every((jaw) => distanceToJaw(jaw, point) > reach - EQUAL) &&
    lips.every((lip) => distance(nearestOnSegment(point, lip), point) > table.ballRadius - EQUAL) &&
    !(facesLeather(pocket, point) && distance(point, well.centre) > well.radius - table.ballRadius + EQUAL)
  );
}

/** Where a ball that flies across the hole, level with the bed, touches a jaw, a lip or the leather. */
function flyingContacts(table: Table, pocket: Pocket): Vector3[] {
  const { ballRadius } = table;
  return [
    ...[...pocket.jaws, ...pocket.lips].flatMap((wall) => around(table, pocket, wall, ballRadius)),
    ...around(table, pocket, pocket.well, -ballRadius).filter((point) => facesLeather(pocket, point)),
  ]
    .filter((point) => isFree(table, pocket, point, ballRadius))
    .map((point) => ({ ...point, z: ballRadius }));
}

/** Where a ball reaches furthest under a jaw: sunk until it touches both the flat face and the slate. */
function sinkingContacts(table: Table, pocket: Pocket): Vector3[] {
  const { ballRadius } = table;
  const { arc: round, line } = pocket.fall;
  const z = table.cushion.faceBottom / 2;
  const reach = Math.sqrt(ballRadius * ballRadius - z * z);
  const pastFall = (point: Point): number =>
    Math.max(
      depthIn(pocket, point) - depthIn(pocket, line.start),
      round ? round.radius - distance(round.centre, point) : 0,
    );
  return pocket.jaws
    .flatMap((jaw) => around(table, pocket, jaw, reach + faceOverhang(table)))
    .filter((point) => pastFall(point) >= reach && isFree(table, pocket, point, reach))
    .map((point) => ({ ...point, z }));
}

/** Walls are met one radius away in plan, so a ball on the bed stops this far short of the face above its centre. */
function faceOverhang({ ballRadius, cushion }: Table): number {
  const above = cushion.faceBottom - ballRadius;
  return ballRadius - Math.sqrt(ballRadius * ballRadius - above * above);
}

/** Over each hole, a ball meets a drawn wall just where it meets one of the solver's, whether it flies or sinks. */
export function checkPastFall(table: Table, { cushions, jaws, rails, leathers }: TableMesh): TableCheck {
  const { ballRadius } = table;
  const walls = [cushions, jaws, rails, leathers].flatMap(trianglesOf);
  const worst = new Map<Pocket, number>();
  const faults = table.pockets.flatMap((pocket) => {
    const places = [...flyingContacts(table, pocket), ...sinkingContacts(table, pocket)];
    const near = trianglesNear(walls, places, 2 * ballRadius);
    const gaps = places.map((place) => clearance(near, place, 2 * ballRadius) - ballRadius);
    const [into, short] = [-Math.min(0, ...gaps), Math.max(0, ...gaps)];
    worst.set(pocket, Math.max(into, short));
    const remedy = `Change ${pocket.kind}Pocket.wellRadius, or lower cushion.faceBottom.`;
    return [
      into > SLACK * ballRadius && `The mesh reaches ${mm(into)} into a ball over ${pocket.id}. ${remedy}`,
      short > SLACK * ballRadius + faceOverhang(table) &&
        `A ball over ${pocket.id} rebounds ${mm(short)} short of anything drawn. ${remedy}`,
    ];
  });
  const miss = (pocket: Pocket): string => mm(worst.get(pocket) ?? 0);
  return check(
    "past-fall",
    faults,
    `A ball over the hole rebounds from what is drawn, to within ${byKind(table, miss)}.`,
  );
}
