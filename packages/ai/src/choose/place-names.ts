// Places on the table, in a player's words. Left and right are as seen from baulk.

import { COLOURS, distance, type BallId, type PocketId, type Point } from "@snooker/geometry";
import type { Frame } from "@snooker/rules";

/** Each pocket's name. */
export const POCKETS: Readonly<Record<PocketId, string>> = {
  "top-left": "left corner",
  "top-right": "right corner",
  "middle-left": "left middle",
  "middle-right": "right middle",
  "baulk-left": "green pocket",
  "baulk-right": "yellow pocket",
};

/** Tuned: in metres. A ball's centre this near a cushion is by it. */
const BY_CUSHION = 0.15;

/** "left" or "right". */
export function sideAt({ y }: Point): string {
  return y > 0 ? "left" : "right";
}

/** Where a ball has stopped outside baulk, such as "by the top cushion". */
export function regionOf(place: Point, { table }: Frame): string {
  if (place.x > table.length / 2 - BY_CUSHION) return "by the top cushion";
  if (Math.abs(place.y) > table.width / 2 - BY_CUSHION) return `by the ${sideAt(place)} cushion`;
  return place.x > table.length / 6 ? "at the top end" : "in mid-table";
}

/** Tells a red from the others by the nearest colour or pocket but the one that it is `bound` for, such as "red left of the pink". */
export function whichRed(red: BallId, { layout, table }: Frame, bound?: PocketId): string {
  const place = layout[red] as Point;
  const marks = [
    ...COLOURS.flatMap((colour) => {
      const at = layout[colour];
      return at ? [{ at, words: `${place.y > at.y ? "left" : "right"} of the ${colour}` }] : [];
    }),
    ...table.pockets
      .filter(({ id }) => id !== bound)
      .map(({ id, origin }) => ({ at: origin, words: `near the ${POCKETS[id]}` })),
  ];
  return `red ${marks.reduce((a, b) => (distance(place, b.at) < distance(place, a.at) ? b : a)).words}`;
}
