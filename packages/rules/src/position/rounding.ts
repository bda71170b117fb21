import { ballsOf, distance, isOnBed, type Layout, type Point, type Table } from "@snooker/geometry";
import { isInD, TOUCHING } from "@snooker/geometry/internal";

/**
 * The places in a layout that, once rounded, would stand differently to the table or to another ball: in a cushion or
 * pocket, across the D's line, or with a contact made or broken. `round` returns the same object to keep a place exact.
 */
export function spoiltByRounding(layout: Layout, round: (place: Point) => Point, table: Table): Point[] {
  const contact = (a: Point, b: Point): number => {
    const gap = distance(a, b) - 2 * table.ballRadius;
    return Math.abs(gap) <= TOUCHING ? 0 : Math.sign(gap);
  };
  const balls = ballsOf(layout).map(([, place]) => ({ place, kept: round(place) }));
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
