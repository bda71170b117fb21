import { isOnBed } from "../layout/placement";
import { distance, pointAlong } from "../math/plane";
import { atan2, cos, sin } from "../math/trigonometry";
import type { Table } from "../table/table";
import type { BallId, Layout, Point, Segment } from "../types";
import { between, crossings, type Line } from "./curves";
import { sightTable, solidBalls, type SightOptions } from "./path";

/** A gap too narrow for a ball, between two balls or a ball and the cushions. `joins` numbers its two ends. */
interface Fence extends Segment {
  readonly joins: readonly [number, number];
}

/**
 * Whether other balls and the cushions wall a ball at `from` off from all the `targets`, so that no path along the
 * cloth, however bent, hits one of them first.
 */
export function isWalledOff(
  layout: Layout,
  from: Point,
  targets: readonly BallId[],
  options: SightOptions = {},
): boolean {
  const table = sightTable(options, "isWalledOff");
  const { ignore = [] } = options;
  const solid = solidBalls(layout, { ignore: [...ignore, ...targets] });
  const fences = fencesOf(solid, table);
  return targets
    .flatMap((id) => layout[id] ?? [])
    .flatMap((target) => contactPlaces(target, solid, table))
    .every((place) => separates(fences, solid.length + 1, { start: from, end: place }));
}

/** The four lines on which a ball's centre lies when it touches a cushion. The normals point outward. */
function sidesOf({ length, width, ballRadius }: Table): Line[] {
  return [1, -1].flatMap((sign) => [
    { normal: { x: sign, y: 0 }, offset: length / 2 - ballRadius },
    { normal: { x: 0, y: sign }, offset: width / 2 - ballRadius },
  ]);
}

/** One place on each stretch of the circle round `target` where a ball could sit touching it. */
function contactPlaces(target: Point, solid: readonly Point[], table: Table): Point[] {
  const radius = 2 * table.ballRadius;
  const cuts = [...solid.map((centre) => ({ centre, radius })), ...sidesOf(table)]
    .flatMap((curve) => crossings({ centre: target, radius }, curve))
    .map(({ x, y }) => atan2(y - target.y, x - target.x));
  return between(cuts, -Math.PI, Math.PI)
    .map((angle) => pointAlong(target, { x: cos(angle), y: sin(angle) }, radius))
    .filter((place) => isOnBed(place, { table }) && solid.every((ball) => distance(ball, place) > radius));
}

/** The balls are numbered in order, and the cushions, as one, come after them. */
function fencesOf(solid: readonly Point[], table: Table): Fence[] {
  const reach = 2 * table.ballRadius;
  const fences: Fence[] = [];
  solid.forEach((start, i) => {
    solid.slice(0, i).forEach((end, j) => {
      if (distance(start, end) < 2 * reach) fences.push({ start, end, joins: [i, j] });
    });
    for (const { normal, offset } of sidesOf(table)) {
      if (offset - normal.x * start.x - normal.y * start.y >= reach) continue;
      fences.push({ start, end: pointAlong(start, normal, table.length), joins: [i, solid.length] });
    }
  });
  return fences;
}

/** A ring of fences separates the ends of a path exactly when the path crosses it an odd number of times. */
function separates(fences: readonly Fence[], posts: number, path: Segment): boolean {
  // Each post knows its connected group, and whether the way to it from that group's first post crosses the path.
  let marks = Array.from({ length: posts }, (_, group) => ({ group, odd: false }));
  for (const fence of fences) {
    const [a, b] = fence.joins.map((post) => marks[post]);
    if (!a || !b) continue;
    const flip = (a.odd !== b.odd) !== (straddles(fence, path) && straddles(path, fence));
    if (a.group === b.group && flip) return true;
    marks = marks.map((mark) => (mark.group === b.group ? { group: a.group, odd: mark.odd !== flip } : mark));
  }
  return false;
}

/** Whether the ends of `segment` lie on opposite sides of the line through `line`. */
function straddles(segment: Segment, { start, end }: Segment): boolean {
  const isLeft = ({ x, y }: Point): boolean => (end.x - start.x) * (y - start.y) > (end.y - start.y) * (x - start.x);
  return isLeft(segment.start) !== isLeft(segment.end);
}
