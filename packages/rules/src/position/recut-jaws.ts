import {
  ballsOf,
  ballsTouching,
  isOnBed,
  nearestPocket,
  distance,
  type Layout,
  type Point,
  type Table,
} from "@snooker/geometry";
import { cos, sin } from "@snooker/geometry/internal";
import type { AnyFrame } from "../model/frame";

/** Tuned: a ball is moved in steps of this share of its radius, up to one radius, and in one of this many directions. */
const STEP = 1 / 100;
const DIRECTIONS = 32;

/**
 * A stored frame, ready to play on. Upgrading an old table may recut a jaw through the place where a ball rested. That
 * ball is then moved the least way clear. Nearly always, the very same frame comes back.
 */
export function clearOfJaws<F extends AnyFrame>(frame: F): F {
  const { layout, table, afterFoul } = frame;
  if (!layout || !table) return frame;
  const cleared = layoutClearOfJaws(layout, table);
  const replacement = afterFoul?.replacement;
  const toReplace = replacement?.layout && layoutClearOfJaws(replacement.layout, table);
  if (cleared === layout && toReplace === replacement?.layout) return frame;
  return {
    ...frame,
    layout: cleared,
    ...(toReplace && { afterFoul: { ...afterFoul, replacement: { ...replacement, layout: toReplace } } }),
  };
}

/** The same for a layout. A ball that is nowhere near a pocket, or has no room, is left where it is. */
function layoutClearOfJaws(layout: Layout, table: Table): Layout {
  let cleared = layout;
  for (const [id, place] of ballsOf(layout)) {
    if (distance(place, nearestPocket(table, place).origin) > 4 * table.ballRadius || isOnBed(place, { table }))
      continue;
    const isFree = (point: Point): boolean =>
      isOnBed(point, { table }) && ballsTouching(cleared, point, { table, except: id }).length === 0;
    const free = nearest(place, table.ballRadius, isFree);
    if (free) cleared = { ...cleared, [id]: free };
  }
  return cleared;
}

function nearest({ x, y }: Point, reach: number, isFree: (point: Point) => boolean): Point | undefined {
  for (let share = STEP; share <= 1; share += STEP) {
    for (let turn = 0; turn < DIRECTIONS; turn++) {
      const angle = (2 * Math.PI * turn) / DIRECTIONS;
      const point = { x: x + share * reach * cos(angle), y: y + share * reach * sin(angle) };
      if (isFree(point)) return point;
    }
  }
  return undefined;
}
