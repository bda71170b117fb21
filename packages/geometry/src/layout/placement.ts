import { distance, nearestOnSegment } from "../math/plane";
import { distanceToJaw, nearestPocket, surfaceAt } from "../table/pocket-shape";
import { tableOf } from "../table/table-option";
import type { TableOptions } from "../table/table";
import type { BallId, Layout, Point } from "../types";
import { knownKeys } from "../unknown-keys";
import { BALL_IDS, TOUCHING } from "./balls";

/** Whether a ball can rest here: on the bed or in a pocket's throat, and clear of every cushion and jaw. */
export function isOnBed(point: Point, options?: TableOptions): boolean {
  const table = tableOf(options, "isOnBed");
  const reach = table.ballRadius - TOUCHING;
  return (
    Number.isFinite(point.x + point.y) &&
    surfaceAt(table, point) === "bed" &&
    table.cushions.every((cushion) => distance(nearestOnSegment(point, cushion), point) >= reach) &&
    nearestPocket(table, point).jaws.every((jaw) => distanceToJaw(jaw, point) >= reach)
  );
}

/** Whether a ball centred here is on or inside the lines of the D. */
export function isInD(point: Point, options?: TableOptions): boolean {
  const table = tableOf(options, "isInD");
  const { centre, radius } = table.d;
  return point.x <= centre.x + TOUCHING && distance(centre, point) <= radius + TOUCHING;
}

/** The point of the D that is nearest to `point`. */
export function nearestInD(point: Point, options?: TableOptions): Point {
  const table = tableOf(options, "nearestInD");
  const { centre, radius } = table.d;
  const back = Math.min(0, point.x - centre.x);
  const across = point.y - centre.y;
  const scale = Math.min(1, radius / Math.sqrt(back * back + across * across));
  return { x: centre.x + back * scale, y: centre.y + across * scale };
}

/** Options of `ballsTouching`. */
export interface TouchingOptions extends TableOptions {
  /** A ball to leave out, such as the one being placed. */
  readonly except?: BallId;
}

const TOUCHING_OPTIONS = /* @__PURE__ */ knownKeys<TouchingOptions>({ table: true, except: true });

/** The balls that one more, centred here, would touch or overlap. */
export function ballsTouching(layout: Layout, point: Point, options?: TouchingOptions): BallId[] {
  const except = options?.except;
  const reach = 2 * tableOf(options, "ballsTouching", TOUCHING_OPTIONS).ballRadius + TOUCHING;
  const balls: BallId[] = [];
  // The referee asks on every stroke, so this walks the layout itself and orders only what it finds.
  for (const key in layout) {
    const ball = layout[key as BallId];
    if (ball && key !== except && distance(ball, point) <= reach) balls.push(key as BallId);
  }
  return balls.length > 1 ? BALL_IDS.filter((id) => balls.includes(id)) : balls;
}
