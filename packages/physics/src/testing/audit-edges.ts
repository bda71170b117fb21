// The audit's look at the table's edge. Every shape is asked of @snooker/geometry.

import { distance, nearestPocket, type Pocket, type Point, type Table, type Vector3 } from "@snooker/geometry";
import { depthIn, distanceToJaw, nearestOnSegment, surfaceAt, TOUCHING } from "@snooker/geometry/internal";
import { type Piece, size } from "./pieces";

/** The furthest that a ball near the table's edge travels between looks, in metres. */
const EDGE_STEP = 0.002;

/** What a piece of a path runs into that it should not, if anything. */
export function trespass(piece: Piece, table: Table): string | undefined {
  const { ballRadius, length, width } = table;
  const along = Math.max(piece.maxX, -piece.minX);
  const across = Math.max(piece.maxY, -piece.minY);
  const corner = table.pockets[0].fall.nearest;
  const isInTheOpen =
    along < length / 2 - ballRadius + TOUCHING &&
    across < width / 2 - ballRadius + TOUCHING &&
    along + across < Math.abs(corner.x) + Math.abs(corner.y);
  if (isInTheOpen) return Math.min(piece.z, piece.zAt(piece.end)) < ballRadius - TOUCHING ? "the bed" : undefined;

  const fastest = Math.max(piece.speedAt(piece.start), piece.speedAt(piece.end));
  for (let time = piece.start; ;) {
    const place = piece.placeAt(time);
    const room = Math.min(length / 2 - Math.abs(place.x), width / 2 - Math.abs(place.y)) - 2 * ballRadius;
    const solid = room < 0 || place.z < ballRadius - TOUCHING ? solidAt(place, piece, table) : undefined;
    if (solid || time >= piece.end) return solid;
    time = Math.min(piece.end, time + Math.max(room, EDGE_STEP) / fastest);
  }
}

function solidAt(place: Vector3, piece: Piece, table: Table): string | undefined {
  const { ballRadius, rail, cushion } = table;
  const { z } = place;
  if (z - ballRadius >= rail.height - TOUCHING) return undefined;
  const least = ballRadius - TOUCHING;
  const pocket = nearestPocket(table, place);
  const past = pastFall(pocket, place);
  const isFlying = piece.az !== 0;
  if (z < -TOUCHING) return "the net";
  if (size(Math.max(0, past), z, 0) < least) return "the bed";
  if (!isFlying && past > TOUCHING) return "a pocket without falling";

  let toWall = Infinity;
  for (const jaw of pocket.jaws) toWall = Math.min(toWall, Math.max(0, distanceToJaw(jaw, place)));
  for (const side of isFlying ? [...table.cushions, ...pocket.lips] : table.cushions) {
    toWall = Math.min(toWall, distance(nearestOnSegment(place, side), place));
  }
  // A ball that has sunk may go under the face, as far as the slate lets it.
  const toFace = Math.max(0, z - rail.height, z < ballRadius ? cushion.faceBottom - z : 0);
  if (size(toWall, toFace, 0) < least || size(toWall, z, 0) < least) return "a cushion or jaw";
  if (Math.abs(past) > TOUCHING && surfaceAt(table, place) === "rail") return "the rail";
  // One that comes down on the leather from above is potted at that instant.
  return isFlying && piece.end > piece.start && isInLeather(pocket, place, ballRadius) ? "the leather" : undefined;
}

/** How far a place is past a pocket's fall. Negative on the bed. */
export function pastFall(pocket: Pocket, place: Point): number {
  const { arc, line } = pocket.fall;
  const pastLine = depthIn(pocket, place) - depthIn(pocket, line.start);
  return arc ? Math.max(pastLine, arc.radius - distance(arc.centre, place)) : pastLine;
}

function isInLeather(pocket: Pocket, place: Vector3, ballRadius: number): boolean {
  const { centre, radius } = pocket.well;
  const out = distance(centre, place);
  const deeper = (point: Point): number => depthIn(pocket, point) - depthIn(pocket, centre);
  const facesLeather = (deeper(place) * radius) / out > deeper(pocket.lips[0].end) + TOUCHING;
  return out > radius - ballRadius + TOUCHING && facesLeather && deeper(place) > 0;
}
