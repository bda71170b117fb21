import { distance, nearestOnSegment } from "../math/plane";
import type { Point } from "../types";
import type { Jaw, Pocket, Table } from "./table";

/** How far a point lies along a pocket's axis from its origin, in metres. Negative is on the table's side. */
export function depthIn({ origin, axis }: Pocket, point: Point): number {
  return (point.x - origin.x) * axis.x + (point.y - origin.y) * axis.y;
}

/** How far a point lies to the left of a pocket's axis, looking in, in metres. */
export function offsetIn({ origin, axis }: Pocket, point: Point): number {
  return (point.y - origin.y) * axis.x - (point.x - origin.x) * axis.y;
}

/** The point that lies `depth` metres along a pocket's axis from its origin, and `offset` metres to its left. */
export function pointIn({ origin, axis }: Pick<Pocket, "origin" | "axis">, depth: number, offset: number): Point {
  return { x: origin.x + (axis.x * depth - axis.y * offset), y: origin.y + (axis.y * depth + axis.x * offset) };
}

/** The pocket nearest to a point. */
export function nearestPocket(table: Table, point: Point): Pocket {
  let nearest = table.pockets[0] as Pocket;
  let least = Infinity;
  // A table is frozen, and an engine iterates over a frozen array several times more slowly than it indexes one.
  for (let i = 0; i < table.pockets.length; i++) {
    const pocket = table.pockets[i] as Pocket;
    const dx = pocket.origin.x - point.x;
    const dy = pocket.origin.y - point.y;
    if (dx * dx + dy * dy >= least) continue;
    least = dx * dx + dy * dy;
    nearest = pocket;
  }
  return nearest;
}

/** From a point to a jaw, in metres. Negative inside a round one. */
export function distanceToJaw(jaw: Jaw, point: Point): number {
  if (jaw.kind === "arc") return distance(jaw.centre, point) - jaw.radius;
  return distance(nearestOnSegment(point, jaw), point);
}

/** Whether a ball centred here is over this pocket's hole. */
export function isPastFall(pocket: Pocket, point: Point): boolean {
  const { arc, line } = pocket.fall;
  if (arc && distance(arc.centre, point) < arc.radius) return true;
  const betweenEnds = Math.abs(offsetIn(pocket, point)) < offsetIn(pocket, line.end);
  return betweenEnds && depthIn(pocket, point) > depthIn(pocket, line.start);
}

/** Half the width between a pocket's nose lines at a depth. Straight jaws are taken to run on. */
function halfWidth(pocket: Pocket, depth: number): number {
  const jaw = pocket.jaws[1];
  if (jaw.kind === "arc") {
    const fromWaist = depth - depthIn(pocket, jaw.centre);
    return offsetIn(pocket, jaw.centre) - Math.sqrt(Math.max(0, jaw.radius * jaw.radius - fromWaist * fromWaist));
  }
  const [startDepth, startOffset] = [depthIn(pocket, jaw.start), offsetIn(pocket, jaw.start)];
  const taper = (startOffset - offsetIn(pocket, jaw.end)) / (depthIn(pocket, jaw.end) - startDepth);
  return startOffset - taper * (depth - startDepth);
}

/** Half the width of the way to the well at a depth: between the jaws, then between the lips. */
function throatHalfWidth(pocket: Pocket, depth: number): number {
  if (depth < depthIn(pocket, pocket.jaws[1].start)) return 0;
  const { start, end } = pocket.lips[1];
  const from = depthIn(pocket, start);
  const to = depthIn(pocket, end);
  if (depth <= from) return halfWidth(pocket, depth);
  if (depth >= to) return 0;
  return offsetIn(pocket, start) + ((offsetIn(pocket, end) - offsetIn(pocket, start)) * (depth - from)) / (to - from);
}

/** The width between the jaws at the height of a ball's centre, `beyond` metres past the fall, undercut included. */
export function clearWidth(pocket: Pocket, beyond: number): number {
  const [jaw] = pocket.jaws;
  const undercut = jaw.kind === "straight" ? jaw.undercut : 0;
  return 2 * Math.max(0, halfWidth(pocket, depthIn(pocket, pocket.fall.nearest) + beyond) + undercut);
}

/** How far a point lies behind the cushions' faces, in metres. */
export function behindFace(table: Table, { x, y }: Point): number {
  return Math.max(Math.abs(x) - table.length / 2, Math.abs(y) - table.width / 2);
}

/** What lies under a point, seen from above. "rail" takes in the tops of the cushions and jaws. */
export function surfaceAt(table: Table, point: Point): "bed" | "pocket" | "rail" | "floor" {
  const behind = behindFace(table, point);
  if (behind > table.cushion.depth + table.rail.width) return "floor";
  const pocket = nearestPocket(table, point);
  if (behind > 0) {
    const overWell =
      distance(pocket.well.centre, point) < pocket.well.radius &&
      pocket.jaws.every((jaw) => distanceToJaw(jaw, point) >= 0);
    const inThroat = Math.abs(offsetIn(pocket, point)) < throatHalfWidth(pocket, depthIn(pocket, point));
    if (!inThroat && !overWell) return "rail";
    // A well may be wider than the fall, but there is no bed behind the fall's line.
    if (depthIn(pocket, point) > depthIn(pocket, pocket.fall.line.start)) return "pocket";
  }
  return isPastFall(pocket, point) ? "pocket" : "bed";
}
