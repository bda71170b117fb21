// Most balls never move in a shot. The table is cut into strips along each axis, and each strip lists the balls that
// started before it, one bit each. Those that started within any box are then found with four look-ups.

import { Side } from "../table/boundary";
import { type Ball, Phase } from "../world/ball";
import { Strips, type World } from "../world/world";

/** Lists the loaded balls by strip. */
export function fillStrips({ balls, strips, boundary: { table } }: World): void {
  for (let strip = 0; strip < strips.length; strip++) strips[strip] = 0;
  const perMetre = Strips.Count / table.length;
  for (let index = 0; index < balls.length; index++) {
    const { phase, x, y } = balls[index];
    if (phase === Phase.Absent) continue;
    strips[Strips.AlongX + stripAt(x * perMetre) + 1] |= 1 << index;
    strips[Strips.AlongY + stripAt(y * perMetre) + 1] |= 1 << index;
  }
  for (let strip = 0; strip < Strips.Count; strip++) {
    strips[Strips.AlongX + strip + 1] |= strips[Strips.AlongX + strip];
    strips[Strips.AlongY + strip + 1] |= strips[Strips.AlongY + strip];
  }
}

/** One bit for each ball that started in the strips which come within `reach` of a ball's box. */
export function startedNear({ index }: Ball, reach: number, { boxes, strips, boundary: { table } }: World): number {
  const perMetre = Strips.Count / table.length;
  const at = index * Side.Count;
  return (
    strips[Strips.AlongX + stripAt((boxes[at + Side.MaxX] + reach) * perMetre) + 1] &
    ~strips[Strips.AlongX + stripAt((boxes[at + Side.MinX] - reach) * perMetre)] &
    strips[Strips.AlongY + stripAt((boxes[at + Side.MaxY] + reach) * perMetre) + 1] &
    ~strips[Strips.AlongY + stripAt((boxes[at + Side.MinY] - reach) * perMetre)]
  );
}

/** The strip of a place, given in strips from the table's centre. The outermost run on for ever. */
function stripAt(fromCentre: number): number {
  return Math.max(0, Math.min(Strips.Count - 1, fromCentre + Strips.Count / 2)) | 0;
}
