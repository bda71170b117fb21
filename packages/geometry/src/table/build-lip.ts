import { distance, pointAlong } from "../math/plane";
import type { Circle, Point, Segment } from "../types";
import type { Fall, Jaw } from "./table";

/** Tuned: a jaw that ends within a nanometre of its well ends on it. */
const ON_WELL = 1e-9;

/**
 * Joins a jaw to its well, seen from above. A round jaw that overhangs the well meets it where it comes out again. One
 * that never does is left late enough for a ball that hugs it all the way to the fall to pass. `side` is −1 for the
 * right jaw.
 */
export function buildLip(jaw: Jaw, side: number, fall: Fall, well: Circle, ballRadius: number): Segment {
  if (jaw.kind === "straight") {
    const isShort = distance(jaw.end, well.centre) > well.radius + ON_WELL;
    return { start: jaw.end, end: isShort ? tangent({ centre: jaw.end, radius: 0 }, well, side).end : jaw.end };
  }
  const meeting = circlesCross(jaw, well, -side);
  if (meeting) return { start: meeting, end: meeting };
  const hugging = { centre: jaw.centre, radius: jaw.radius + ballRadius };
  const [right, left] = [fall.line.start, fall.line.end];
  const atFall = [
    fall.arc && circlesCross(hugging, fall.arc, side),
    enterCircle(side > 0 ? { start: right, end: left } : { start: left, end: right }, hugging),
  ].reduce((a, b) => (a && b && distance(a, jaw.start) > distance(b, jaw.start) ? b : (a ?? b)));
  const { start, end } = tangent({ centre: atFall ?? fall.nearest, radius: ballRadius }, well, side);
  const back = pointAlong(start, { x: start.x - end.x, y: start.y - end.y }, jaw.radius / distance(start, end));
  return { start: enterCircle({ start: end, end: back }, jaw) ?? start, end };
}

/** The point at this distance from `from` toward `to`, and this far to the left of that line. */
function beside(from: Point, to: Point, along: number, left: number): Point {
  const apart = distance(from, to);
  const [x, y] = [(to.x - from.x) / apart, (to.y - from.y) / apart];
  return { x: from.x + x * along - y * left, y: from.y + y * along + x * left };
}

/** Where a circle beside a pocket crosses one on its axis: nearer the bed for its own `side`, further for the other. */
function circlesCross(outer: Circle, inner: Circle, side: number): Point | undefined {
  const apart = distance(outer.centre, inner.centre);
  const along = (apart * apart + outer.radius * outer.radius - inner.radius * inner.radius) / (2 * apart);
  const squared = outer.radius * outer.radius - along * along;
  return squared >= 0 ? beside(outer.centre, inner.centre, along, -side * Math.sqrt(squared)) : undefined;
}

/** Where a segment first enters a circle. */
export function enterCircle({ start, end }: Segment, { centre, radius }: Circle): Point | undefined {
  const length = distance(start, end);
  const toCentre = distance(start, centre);
  const closest = ((centre.x - start.x) * (end.x - start.x) + (centre.y - start.y) * (end.y - start.y)) / length;
  const along = closest - Math.sqrt(radius * radius - toCentre * toCentre + closest * closest);
  return along >= 0 && along <= length ? beside(start, end, along, 0) : undefined;
}

/** The line that touches both circles on one side: the left, going from the first to the second, if `side` is 1. */
function tangent(first: Circle, second: Circle, side: number): Segment {
  const lean = Math.max(-1, Math.min(1, (first.radius - second.radius) / distance(first.centre, second.centre)));
  const out = side * Math.sqrt(1 - lean * lean);
  return {
    start: beside(first.centre, second.centre, first.radius * lean, first.radius * out),
    end: beside(second.centre, first.centre, -second.radius * lean, -second.radius * out),
  };
}
