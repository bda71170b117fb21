import { SnookerError } from "../error";
import { pointAlong } from "../math/plane";
import { asin, atan2, cos, sin } from "../math/trigonometry";
import { surfaceAt } from "../table/pocket-shape";
import { tableOf } from "../table/table-option";
import type { Table, TableOptions } from "../table/table";
import type { BallId, Layout, Point, Shot } from "../types";
import { TOUCHING } from "./balls";
import { validateShot } from "./shot";

/**
 * Tuned: lines along the underside of a round cue, as shares of its radius aside from its axis and below it. Played
 * along a cushion, the cue's flank meets the rail long before its axis does. An edge that comes between two of these
 * lines reaches under a tenth of a radius into the cue.
 */
const UNDERSIDE = [
  { aside: 0, below: 1 },
  { aside: 0.7, below: 0.92 },
  { aside: -0.7, below: 0.92 },
  { aside: 1, below: 0.6 },
  { aside: -1, below: 0.6 },
] as const;

/** Tuned: over a pocket, the rail is found to within this share of its distance. */
const PROBE = 0.02;

/** Tuned: a share of a ball's radius that is clear of any cushion it touches. */
const WITHIN = 0.99;

/**
 * The least elevation, in radians, at which the cue clears the other balls, the rail and the bed. The cue is a
 * straight taper whose axis runs through the tip's point of contact. The shot's own elevation is ignored.
 */
export function minimumElevation(layout: Layout, shot: Shot, options?: TableOptions): number {
  const table = tableOf(options, "minimumElevation");
  validateShot(shot);
  const { cue } = layout;
  if (!cue) throw missingCueBall();
  const { ballRadius } = table;
  const { tipRadius, buttRadius } = table.cue;
  // Lengths run from the cue ball's centre, which the tip stops short of.
  const length = table.cue.length + ballRadius;
  const taper = (buttRadius - tipRadius) / table.cue.length;
  const back = { x: -cos(shot.angle), y: -sin(shot.angle) };
  const right = { x: -back.y, y: back.x };
  const side = (shot.tip?.side ?? 0) * ballRadius;
  const from = pointAlong(cue, right, side);
  const lift = (shot.tip?.height ?? 0) * ballRadius;
  const radiusAt = (behind: number): number => tipRadius + taper * (behind - ballRadius);

  // In the cue's upright plane, its axis passes behind · sin θ − above · cos θ + lift over an obstacle.
  const toClear = (behind: number, above: number, clearance: number): number =>
    atan2(above, behind) + asin((clearance - lift) / Math.sqrt(behind * behind + above * above));

  let least = Math.max(0, toClear(length, -ballRadius, buttRadius));
  for (const { aside, below } of UNDERSIDE) {
    // The line starts within the ball, and so over the bed, however far out the tip is.
    const offset = Math.max(-WITHIN * ballRadius, Math.min(WITHIN * ballRadius, side + aside * radiusAt(0)));
    const splay = aside * taper;
    const direction = pointAlong(pointAlong({ x: 0, y: 0 }, right, splay), back, Math.sqrt(1 - splay * splay));
    const rail = distanceToRail(table, pointAlong(cue, right, offset), direction, length);
    if (rail < length) least = Math.max(least, toClear(rail, table.rail.height - ballRadius, below * radiusAt(rail)));
  }
  for (const id in layout) {
    const ball = layout[id as BallId];
    if (!ball || id === "cue") continue;
    const behind = (ball.x - from.x) * back.x + (ball.y - from.y) * back.y;
    if (behind <= 0 || behind >= length) continue;
    const aside = (ball.x - from.x) * back.y - (ball.y - from.y) * back.x;
    const reach = ballRadius + radiusAt(behind);
    if (Math.abs(aside) < reach) least = Math.max(least, toClear(behind, 0, Math.sqrt(reach * reach - aside * aside)));
  }
  return Math.min(least, Math.PI / 2);
}

/** The error for a stroke with no cue ball to play. Its code is `missing-cue-ball`. */
export function missingCueBall(): SnookerError {
  return new SnookerError("missing-cue-ball", "The layout has no cue ball. Add cue: { x, y }, in metres.", {
    ball: "cue",
  });
}

/** How far a line runs from a point on the bed before it is over a cushion, a jaw or a leather, up to `limit`. */
function distanceToRail(table: Table, from: Point, direction: Point, limit: number): number {
  const toSide = (start: number, step: number, side: number): number =>
    step === 0 ? Infinity : (side / 2 - Math.sign(step) * start) / Math.abs(step);
  let clear = 0;
  while (clear < limit) {
    // It crosses the playing area in one stride, and feels its way through a pocket.
    const { x, y } = pointAlong(from, direction, clear);
    const inOpen = Math.abs(x) < table.length / 2 && Math.abs(y) < table.width / 2;
    if (inOpen) clear += Math.min(toSide(x, direction.x, table.length), toSide(y, direction.y, table.width));
    if (clear >= limit) break;
    const step = inOpen ? TOUCHING : PROBE * (clear + table.ballRadius);
    const surface = surfaceAt(table, pointAlong(from, direction, clear + step));
    if (surface === "rail" || surface === "floor") return clear;
    clear += step;
  }
  return Infinity;
}
