import { bearing, distance, pointAlong } from "../math/plane";
import { cos, sin, wrapAngle } from "../math/trigonometry";
import type { Circle, Point, Vector3 } from "../types";
import { loft, type Surface } from "./surface";

/** A line in plan. Where it is the edge of something solid, the solid is on its right. */
export type Path = readonly Point[];

/** A cross-section, as pairs: how far each point stands back into the solid, and its height. */
export type Profile = readonly (readonly [back: number, z: number])[];

/** A point of a path, with the step that moves the path one unit into the solid. */
export interface Station extends Point {
  readonly back: Point;
}

/** Tuned: curves are drawn in steps of at most 6°, which strays under 0.2 mm from the largest arc of a pocket. */
const ARC_STEP = Math.PI / 30;

/** Tuned: points within a hundredth of a millimetre are one point. */
const SAME = 1e-5;

/** The points of an arc that starts at an angle and turns through another, anticlockwise. */
export function arc({ centre, radius }: Circle, start: number, turn: number, step = ARC_STEP): Point[] {
  const steps = Math.max(1, Math.ceil(Math.abs(turn) / step));
  return Array.from({ length: steps + 1 }, (_, i) => {
    const angle = start + (turn * i) / steps;
    return pointAlong(centre, { x: cos(angle), y: sin(angle) }, radius);
  });
}

/** The shorter arc between two points of a circle. */
export function arcBetween(circle: Circle, from: Point, to: Point): Point[] {
  const start = bearing(circle.centre, from);
  return arc(circle, start, wrapAngle(bearing(circle.centre, to) - start));
}

/** Paths end to end, with no point given twice running. */
export function join(...paths: readonly Path[]): Point[] {
  return paths.flat().filter((point, i, all) => i === 0 || distance(point, all[i - 1] as Point) > SAME);
}

export function reversed(path: Path): Point[] {
  return [...path].reverse();
}

/** Cuts a path where it first gets `past` something, or else at its end. Both halves hold the cut. */
export function split(path: Path, past: (point: Point) => boolean): [before: Point[], after: Point[]] {
  const index = path.findIndex(past);
  if (index <= 0) return index === 0 ? [path.slice(0, 1), [...path]] : [[...path], path.slice(-1)];
  let [short, beyond] = path.slice(index - 1) as [Point, Point];
  while (distance(short, beyond) > 1e-10) {
    const middle = { x: (short.x + beyond.x) / 2, y: (short.y + beyond.y) / 2 };
    if (past(middle)) beyond = middle;
    else short = middle;
  }
  return [join(path.slice(0, index), [short]), join([short], path.slice(index))];
}

/** The same line, with points added so that none is further than `step` from the next. */
export function subdivided(path: Path, step: number): Point[] {
  return path.flatMap((end, i) => {
    const start = path[i - 1] ?? end;
    const pieces = Math.max(1, Math.ceil(distance(start, end) / step));
    const span = { x: end.x - start.x, y: end.y - start.y };
    return Array.from({ length: pieces }, (_, piece) => pointAlong(start, span, (piece + 1) / pieces));
  });
}

/** Mitres a path's corners. */
export function stations(path: Path): Station[] {
  const rights = path.slice(1).map((end, i) => {
    const start = path[i] as Point;
    const span = distance(start, end);
    return { x: (end.y - start.y) / span, y: (start.x - end.x) / span };
  });
  return path.map((point, i) => {
    const before = rights[i - 1] ?? rights[i] ?? { x: 0, y: 0 };
    const after = rights[i] ?? before;
    // The floor keeps the mitre of a hairpin short.
    const spread = Math.max(0.5, 1 + before.x * after.x + before.y * after.y);
    return { ...point, back: { x: (before.x + after.x) / spread, y: (before.y + after.y) / spread } };
  });
}

/** How far along a path each of its points lies. */
export function distancesAlong(path: Path): number[] {
  let total = 0;
  return path.map((point, i) => (total += distance(point, path[i - 1] ?? point)));
}

/** The station this far along a path. Between two corners it blends theirs, so that what is swept has no kink there. */
export function stationAt(corners: readonly Station[], along: number): Station {
  const reached = distancesAlong(corners);
  const next = Math.max(1, reached.filter((each, i) => each < along && i < reached.length - 1).length);
  const [from, to] = corners.slice(next - 1) as [Station, Station];
  const share = (along - (reached[next - 1] as number)) / distance(from, to);
  const blend = (a: Point, b: Point): Point => pointAlong(a, { x: b.x - a.x, y: b.y - a.y }, share);
  return { ...blend(from, to), back: blend(from.back, to.back) };
}

/** A profile stood on a station. */
export function section(station: Station, profile: Profile): Vector3[] {
  return profile.map(([back, z]) => ({ ...pointAlong(station, station.back, back), z }));
}

/** The same profile, carried along a whole path. */
export function sweep(path: Path, profile: Profile): Surface {
  return loft(stations(path).map((station) => section(station, profile)));
}

/** A path moved into the solid by this many metres. */
export function inset(path: Path, by: number): Point[] {
  return stations(path).map((station) => pointAlong(station, station.back, by));
}
