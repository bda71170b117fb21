// The audit's look at the table's edge. Every shape is asked of @snooker/geometry.

import { distance, type Pocket, type Point, type Table, type Vector3 } from "@snooker/geometry";
import { depthIn, surfaceAt, TOUCHING } from "@snooker/geometry/internal";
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

  // Its start is the end of the piece before, so the looks run backward and may leave that out.
  const fastest = Math.max(piece.speedAt(piece.start), piece.speedAt(piece.end));
  let time = piece.end;
  do {
    const place = piece.placeAt(time);
    let room = Math.min(length / 2 - Math.abs(place.x), width / 2 - Math.abs(place.y)) - 2 * ballRadius;
    const overRail = place.z - ballRadius - table.rail.height;
    if (overRail >= -TOUCHING) {
      room = Math.max(room, overRail);
    } else if (room < 0 || place.z < ballRadius - TOUCHING) {
      const solid = solidAt(place, piece, time === piece.end, table);
      if (solid) return solid;
    }
    time -= Math.max(room, EDGE_STEP) / fastest;
  } while (time > piece.start);
  return undefined;
}

function solidAt(place: Vector3, piece: Piece, isEnd: boolean, table: Table): string | undefined {
  const { ballRadius, rail, cushion } = table;
  const { z } = place;
  const least = ballRadius - TOUCHING;
  const fromBaulk = Math.abs(place.x) < table.length / 4 ? 1 : 1 + Math.sign(place.x);
  const { pocket, sides } = outlines(table)[fromBaulk + (place.y < 0 ? 0 : 3)];
  const past = pastFall(pocket, place);
  const isFlying = piece.az !== 0;
  if (z < -TOUCHING) return "the net";
  if (size(Math.max(0, past), z, 0) < least) return "the bed";
  if (!isFlying && past > TOUCHING) return "a pocket without falling";

  let toWall = Infinity;
  for (const { x, y, dx, dy, radius, isLip } of sides) {
    if (isLip && !isFlying) break;
    const share = Math.max(0, Math.min(1, ((place.x - x) * dx + (place.y - y) * dy) / (dx * dx + dy * dy) || 0));
    toWall = Math.min(toWall, Math.max(0, size(place.x - x - share * dx, place.y - y - share * dy, 0) - radius));
  }
  // A ball that has sunk may go under the face, as far as the slate lets it.
  const toFace = Math.max(0, z - rail.height, z < ballRadius ? cushion.faceBottom - z : 0);
  if (size(toWall, toFace, 0) < least || size(toWall, z, 0) < least) return "a cushion or jaw";
  // A ball gets inside the rail only through a wall, or from above.
  if (isEnd && z > rail.height && Math.abs(past) > TOUCHING && surfaceAt(table, place) === "rail") return "the rail";
  // One that comes down on the leather from above is potted at that instant.
  return past > 0 && piece.end > piece.start && isInLeather(pocket, place, ballRadius) ? "the leather" : undefined;
}

/** A segment from (x, y) along (dx, dy), thickened by `radius`. */
type Side = Readonly<Record<"x" | "y" | "dx" | "dy" | "radius", number> & { isLip: boolean }>;
type Outline = { readonly pocket: Pocket; readonly sides: readonly Side[] };

const OUTLINES = new WeakMap<Table, Outline[]>();

/** Each pocket with its two cushions, its jaws and its lips: the −y side from baulk, and then the +y side. */
function outlines(table: Table): Outline[] {
  let known = OUTLINES.get(table);
  if (known) return known;
  known = [0, 1, 2, 5, 4, 3].map((index) => {
    const pocket = table.pockets[index];
    const shapes = [table.cushions[index], table.cushions[(index + 5) % 6], ...pocket.jaws, ...pocket.lips];
    const sides = shapes.map((shape, i): Side => {
      const [start, end, radius] =
        "centre" in shape ? [shape.centre, shape.centre, shape.radius] : [shape.start, shape.end, 0];
      return { x: start.x, y: start.y, dx: end.x - start.x, dy: end.y - start.y, radius, isLip: i >= 4 };
    });
    return { pocket, sides };
  });
  OUTLINES.set(table, known);
  return known;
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
