import { TOUCHING } from "../layout/balls";
import { bearing, distance } from "../math/plane";
import { asin, wrapAngle } from "../math/trigonometry";
import { tournamentTable } from "../table/standard-tables";
import type { TableOptions } from "../table/table";
import type { BallId, Layout, Point } from "../types";
import { between, crossings } from "./curves";
import { firstBallAlong, isPathClear, sightTable, solidBalls, type SightOptions } from "./path";

/**
 * Where a ball from `from` is when it grazes the left and the right edge of one centred at `target`, in metres. If
 * the two are touching, both places are `from`.
 */
export function extremeEdges(from: Point, target: Point, options?: TableOptions): readonly [Point, Point] {
  const reach = 2 * (options?.table ?? tournamentTable).ballRadius;
  const apart = distance(from, target);
  if (apart <= reach + TOUCHING) return [from, from];
  const x = (target.x - from.x) / apart;
  const y = (target.y - from.y) / apart;
  const along = apart - (reach * reach) / apart;
  const across = (reach * Math.sqrt(apart * apart - reach * reach)) / apart;
  return [
    { x: from.x + along * x - across * y, y: from.y + along * y + across * x },
    { x: from.x + along * x + across * y, y: from.y + along * y - across * x },
  ];
}

/** Whether a ball at `from` has a straight path to both extreme edges of one centred at `target`. */
export function seesBothEdges(layout: Layout, from: Point, target: Point, options?: SightOptions): boolean {
  sightTable(options, "seesBothEdges");
  const [left, right] = extremeEdges(from, target, options);
  return isPathClear(layout, from, left, options) && isPathClear(layout, from, right, options);
}

/** Whether a ball at `from` has a straight path to central, full-ball contact with one centred at `target`. */
export function seesFullBall(layout: Layout, from: Point, target: Point, options?: SightOptions): boolean {
  const share = Math.max(0, 1 - (2 * (options?.table ?? tournamentTable).ballRadius) / distance(from, target));
  const contact = { x: from.x + (target.x - from.x) * share, y: from.y + (target.y - from.y) * share };
  return isPathClear(layout, from, contact, options);
}

/** Whether a ball at `from` can hit any part of the ball `target` first, in a straight line. Exact for any gap. */
export function seesAnyPart(layout: Layout, from: Point, target: BallId, options: SightOptions = {}): boolean {
  const radius = 2 * sightTable(options, "seesAnyPart").ballRadius;
  const centre = layout[target];
  if (!centre) return false;
  const halfWidth = (ball: Point): number => asin(Math.min(1, radius / distance(from, ball)));
  const solid = { ...options, ignore: options.ignore?.filter((id) => id !== target) };
  // The ball hit first can change only at a ball's edge, or where it and the target would be hit together.
  const changes = solidBalls(layout, solid).flatMap((ball) => [
    bearing(from, ball) - halfWidth(ball),
    bearing(from, ball) + halfWidth(ball),
    ...crossings({ centre, radius }, { centre: ball, radius }).map((point) => bearing(from, point)),
  ]);
  const [middle, width] = [bearing(from, centre), halfWidth(centre)];
  const turns = changes.map((angle) => wrapAngle(angle - middle));
  return between(turns, -width, width).some(
    (turn) => firstBallAlong(layout, from, middle + turn, solid)?.ball === target,
  );
}
