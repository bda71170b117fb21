import { ballsOf, TOUCHING } from "../layout/balls";
import { ballsTouching } from "../layout/placement";
import { distance } from "../math/plane";
import type { Table } from "../table/table";
import type { BallId, Circle, Layout, Point } from "../types";
import { between, crossings, directionsWith, type Curve, type Line } from "./curves";
import { seesBothEdges } from "./edges";
import { sightTable, solidBalls, type SightOptions } from "./path";

/**
 * A legal place in the D from which the cue ball sees both extreme edges of one of the `targets`, or `undefined` if
 * there is none. Targets never hide each other. The search is exact: it finds a window of any width.
 */
export function clearPlaceInD(
  layout: Layout,
  targets: readonly BallId[],
  options: SightOptions = {},
): Point | undefined {
  const table = sightTable(options, "clearPlaceInD");
  const sight = { table, ignore: [...(options.ignore ?? []), ...targets] };
  const centres = targets.flatMap((id) => layout[id] ?? []);
  const isClear = (place: Point, target: Point): boolean =>
    seesBothEdges(layout, place, target, sight) && ballsTouching(layout, place, { table, except: "cue" }).length === 0;

  // Most positions are open from an obvious place, which spares the full search.
  const { centre, radius } = table.d;
  for (const side of [-1, 1]) {
    const place = { x: centre.x, y: centre.y + (side * radius) / 2 };
    if (centres.some((target) => isClear(place, target))) return place;
  }

  const occupied = ballsOf(layout)
    .filter(([id]) => id !== "cue")
    .map(([, ball]) => ({ centre: ball, radius: 2 * table.ballRadius + TOUCHING }))
    .filter((circle) => distance(circle.centre, centre) < circle.radius + radius);
  const solid = solidBalls(layout, sight);
  for (const target of centres) {
    const shadows = solid.flatMap((ball) => shadowLines(target, ball, table));
    const place = searchCells(table.d, occupied, shadows, (candidate) => isClear(candidate, target));
    if (place) return place;
  }
  return undefined;
}

/**
 * The lines across the D on which `ball` starts or stops hiding an edge of `target`. A path to an edge is a tangent
 * of the target's contact circle, and meets the ball's own by grazing it on either side, or by ending on it.
 */
function shadowLines(target: Point, ball: Point, table: Table): Line[] {
  const reach = 2 * table.ballRadius;
  const apart = distance(target, ball);
  return [0, 2 * reach, (apart * apart) / (2 * reach)]
    .flatMap((product) => directionsWith({ x: ball.x - target.x, y: ball.y - target.y }, product))
    .map((normal) => ({ normal, offset: normal.x * target.x + normal.y * target.y + reach }))
    .filter((line) => crossings(table.d, line).length > 0);
}

/**
 * Tries one point in every cell into which the curves cut the D. No two curves cross inside a strip between
 * neighbouring crossings, so a line up the middle of each strip passes through every cell.
 */
function searchCells(
  d: Circle,
  circles: readonly Circle[],
  lines: readonly Line[],
  accept: (place: Point) => boolean,
): Point | undefined {
  const curves: Curve[] = [d, ...circles, ...lines];
  const corners = curves
    .flatMap((curve, i) => curves.slice(0, i).flatMap((other) => crossings(curve, other)))
    .filter((corner) => distance(corner, d.centre) <= d.radius + TOUCHING);
  const cuts = [
    ...corners.map(({ x }) => x),
    ...circles.flatMap(({ centre, radius }) => [centre.x - radius, centre.x + radius]),
  ];
  for (const x of between(cuts, d.centre.x - d.radius, d.centre.x)) {
    const half = Math.sqrt(d.radius * d.radius - (x - d.centre.x) * (x - d.centre.x));
    const strip = { normal: { x: 1, y: 0 }, offset: x };
    const heights = curves.slice(1).flatMap((curve) => crossings(curve, strip).map(({ y }) => y));
    const y = between(heights, d.centre.y - half, d.centre.y + half).find((y) => accept({ x, y }));
    if (y !== undefined) return { x, y };
  }
  return undefined;
}
