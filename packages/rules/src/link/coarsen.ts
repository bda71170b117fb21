import { ballsOf, distance, isOnBed, rack, type Layout, type Point, type Table } from "@snooker/geometry";
import { isInD, TOUCHING } from "@snooker/geometry/internal";
import type { FrameRecord, MoveRecord } from "../match/match";
import { isSame } from "../record/changes";

/** Tuned: grid steps in a metre. Any two places that round alike are within 0.087 mm, and ±2 m fits in 16 bits. */
export const GRID = 16_384;

/** The nearest place on the grid. */
export function rounded({ x, y }: Point): Point {
  return { x: Math.round(x * GRID) / GRID + 0, y: Math.round(y * GRID) / GRID + 0 };
}

/** A text that only this place has. */
export function placeKey({ x, y }: Point): string {
  return `${x} ${y}`;
}

/** A move's record with each of its layouts changed. */
export function withLayouts(record: MoveRecord, change: (layout: Layout) => Layout): MoveRecord {
  const { outcome, after } = record;
  const { afterFoul } = after;
  const replacement = afterFoul?.replacement;
  return {
    ...record,
    ...(outcome && { outcome: { ...outcome, layout: change(outcome.layout) } }),
    after: {
      ...after,
      layout: change(after.layout),
      ...(afterFoul &&
        replacement?.layout && {
          afterFoul: { ...afterFoul, replacement: { ...replacement, layout: change(replacement.layout) } },
        }),
    },
  };
}

/** A layout with every ball's place changed. */
export function withPlaces(layout: Layout, change: (place: Point) => Point): Layout {
  return Object.fromEntries(ballsOf(layout).map(([id, place]) => [id, change(place)]));
}

/** The layout that a frame would start from if it were racked today. */
export function rackFor({ start: { reds, seed } }: FrameRecord, table: Table): Layout {
  return rack({ table, reds, seed: seed ?? undefined });
}

/**
 * A frame with its places on the grid. A start that is not the seed's rack stays exact, so that it can be played again.
 * So does any place whose rounding would matter: to an overlap, a touching ball, a cushion or pocket, or the D.
 */
export function coarsened(frame: FrameRecord, table: Table): FrameRecord {
  const { start } = frame;
  const setUp = isSame(start.layout, rackFor(frame, table)) ? [] : ballsOf(start.layout);
  const exact = new Set(setUp.map(([, place]) => placeKey(place)));
  const stored = (place: Point): Point => (exact.has(placeKey(place)) ? place : rounded(place));
  const coarse = (layout: Layout): Layout => {
    for (const place of spoilt(layout, stored, table)) exact.add(placeKey(place));
    return withPlaces(layout, stored);
  };
  for (;;) {
    const known = exact.size;
    const layout = coarse(start.layout);
    const moves = frame.moves.map((record) => withLayouts(record, coarse));
    if (exact.size === known) return { ...frame, start: { ...start, layout }, moves };
  }
}

/** The places in a layout that, once stored, would stand differently to the table or to another ball. */
function spoilt(layout: Layout, stored: (place: Point) => Point, table: Table): Point[] {
  const contact = (a: Point, b: Point): number => {
    const gap = distance(a, b) - 2 * table.ballRadius;
    return Math.abs(gap) <= TOUCHING ? 0 : Math.sign(gap);
  };
  const balls = ballsOf(layout).map(([, place]) => ({ place, kept: stored(place) }));
  return balls
    .filter(
      ({ place, kept }) =>
        kept !== place &&
        (!isOnBed(kept, { table }) ||
          isInD(place, { table }) !== isInD(kept, { table }) ||
          balls.some((other) => contact(place, other.place) !== contact(kept, other.kept))),
    )
    .map(({ place }) => place);
}
