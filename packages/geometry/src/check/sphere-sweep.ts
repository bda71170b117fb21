import { cross, dot, length, minus, stepFrom, unit } from "../math/space";
import type { MeshPart } from "../mesh/surface";
import type { Vector3 } from "../types";

interface Box {
  readonly low: Vector3;
  readonly high: Vector3;
}

/** A triangle, with the box that holds it. */
export interface Triangle {
  readonly corners: readonly [Vector3, Vector3, Vector3];
  readonly box: Box;
}

/** Tuned: a sphere moves this share of its radius at a step, so nothing can pass more than 0.05% into it unseen. */
const STEP = 1 / 16;

export function verticesOf({ positions }: MeshPart): Vector3[] {
  return Array.from({ length: positions.length / 3 }, (_, i) => ({
    x: positions[3 * i] as number,
    y: positions[3 * i + 1] as number,
    z: positions[3 * i + 2] as number,
  }));
}

export function trianglesOf(part: MeshPart): Triangle[] {
  const vertices = verticesOf(part);
  return Array.from({ length: part.indices.length / 3 }, (_, i) => {
    const corner = (which: number): Vector3 => vertices[part.indices[3 * i + which] as number] as Vector3;
    const corners = [corner(0), corner(1), corner(2)] as const;
    return { corners, box: boxAround(corners) };
  });
}

/** The places of a sphere that moves in a straight line. */
export function sweptPlaces(from: Vector3, to: Vector3, radius: number): Vector3[] {
  const span = minus(to, from);
  const steps = Math.max(1, Math.ceil(length(span) / (STEP * radius)));
  return Array.from({ length: steps + 1 }, (_, i) => stepFrom(from, span, i / steps));
}

/** The furthest that any triangle reaches into a sphere at any of these places, in metres. 0 if none does. */
export function intrusion(triangles: readonly Triangle[], places: readonly Vector3[], radius: number): number {
  if (places.length === 0) return 0;
  // Halving the places each time leaves few triangles near enough to measure.
  const near = trianglesNear(triangles, places, radius);
  if (places.length === 1) return radius - clearance(near, places[0] as Vector3, radius);
  const half = places.length >> 1;
  return Math.max(intrusion(near, places.slice(0, half), radius), intrusion(near, places.slice(half), radius));
}

/** The triangles that may be within `reach` metres of any of these places. */
export function trianglesNear(triangles: readonly Triangle[], places: readonly Vector3[], reach: number): Triangle[] {
  const box = boxAround(places);
  return triangles.filter((triangle) => isWithin(triangle.box, box, reach));
}

/** From a place to the nearest triangle, in metres, up to `limit`. */
export function clearance(triangles: readonly Triangle[], place: Vector3, limit: number): number {
  const box = { low: place, high: place };
  let least = limit;
  for (const triangle of triangles) {
    if (isWithin(triangle.box, box, least)) least = Math.min(least, distanceToTriangle(place, triangle));
  }
  return least;
}

function boxAround(points: readonly Vector3[]): Box {
  const low = { x: Infinity, y: Infinity, z: Infinity };
  const high = { x: -Infinity, y: -Infinity, z: -Infinity };
  for (const { x, y, z } of points) {
    low.x = Math.min(low.x, x);
    low.y = Math.min(low.y, y);
    low.z = Math.min(low.z, z);
    high.x = Math.max(high.x, x);
    high.y = Math.max(high.y, y);
    high.z = Math.max(high.z, z);
  }
  return { low, high };
}

function isWithin(a: Box, b: Box, reach: number): boolean {
  const x = Math.max(0, a.low.x - b.high.x, b.low.x - a.high.x);
  const y = Math.max(0, a.low.y - b.high.y, b.low.y - a.high.y);
  const z = Math.max(0, a.low.z - b.high.z, b.low.z - a.high.z);
  return x * x + y * y + z * z < reach * reach;
}

function distanceToTriangle(point: Vector3, { corners: [a, b, c] }: Triangle): number {
  const normal = unit(cross(minus(b, a), minus(c, a)));
  const isInside = (from: Vector3, to: Vector3): boolean => dot(cross(minus(to, from), minus(point, from)), normal) > 0;
  if (isInside(a, b) && isInside(b, c) && isInside(c, a)) return Math.abs(dot(minus(point, a), normal));
  return Math.min(distanceToEdge(point, a, b), distanceToEdge(point, b, c), distanceToEdge(point, c, a));
}

function distanceToEdge(point: Vector3, from: Vector3, to: Vector3): number {
  const edge = minus(to, from);
  const share = dot(minus(point, from), edge) / (dot(edge, edge) || 1);
  return length(minus(point, stepFrom(from, edge, Math.min(1, Math.max(0, share)))));
}
