// Most balls never move in a shot. The table is cut into strips along each axis, and each strip lists the balls that
// started before it, one bit each. Those that started within any box are then found with four look-ups.

import { Side } from "../table/boundary";
import { Strips } from "../table/strips";
import type { Ball } from "../world/ball";
import type { World } from "../world/world";

/** Empties the strips. Then `addToStrips` each ball, and `closeStrips`. */
export function openStrips({ strips }: World): void {
  for (let strip = 0; strip < Strips.Lists; strip++) strips[strip] = 0;
}

/** Lists a ball by where it is. Returns its bit if it is within a strip of one that is listed, along both axes. */
export function addToStrips({ index, x, y }: Ball, { strips, model }: World): number {
  const atX = listAlongX(x * model.stripsPerMetre) + 1;
  const atY = listAlongY(y * model.stripsPerMetre) + 1;
  const besideX = strips[atX - 1] | strips[atX] | strips[atX + 1];
  const besideY = strips[atY - 1] | strips[atY] | strips[atY + 1];
  strips[atX] |= 1 << index;
  strips[atY] |= 1 << index;
  return +((besideX & besideY) !== 0) << index;
}

/** Makes each list hold all the balls before it. */
export function closeStrips({ strips }: World): void {
  for (let at = 1, before = 0; at <= Strips.OnX; at++) before = strips[at] |= before;
  for (let at = Strips.FirstY + 1, before = 0; at <= Strips.FirstY + Strips.OnY; at++) before = strips[at] |= before;
}

/** One bit for each ball that started in the strips which come within `reach` of a moving ball's box. */
export function startedNearPath({ index }: Ball, reach: number, { boxes, strips, model }: World): number {
  const perMetre = model.stripsPerMetre;
  const at = index * Side.Count;
  return (
    strips[listAlongX((boxes[at + Side.MaxX] + reach) * perMetre) + 1] &
    ~strips[listAlongX((boxes[at + Side.MinX] - reach) * perMetre)] &
    strips[listAlongY((boxes[at + Side.MaxY] + reach) * perMetre) + 1] &
    ~strips[listAlongY((boxes[at + Side.MinY] - reach) * perMetre)]
  );
}

/** One bit for each ball that started in the strips which come within `reach` of where a ball is. */
export function startedNear({ x, y }: Ball, reach: number, { strips, model }: World): number {
  const perMetre = model.stripsPerMetre;
  return (
    strips[listAlongX((x + reach) * perMetre) + 1] &
    ~strips[listAlongX((x - reach) * perMetre)] &
    strips[listAlongY((y + reach) * perMetre) + 1] &
    ~strips[listAlongY((y - reach) * perMetre)]
  );
}

/** The list before the strip of a place, given in strips from the table's centre. The outermost run on for ever. */
function listAlongX(fromCentre: number): number {
  return Math.max(0, Math.min(Strips.OnX - 1, fromCentre + Strips.OnX / 2)) | 0;
}

function listAlongY(fromCentre: number): number {
  return (
    Math.max(Strips.FirstY, Math.min(Strips.FirstY + Strips.OnY - 1, fromCentre + (Strips.FirstY + Strips.OnY / 2))) | 0
  );
}
