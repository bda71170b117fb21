import { BALL_IDS } from "../layout/balls";
import { distance } from "../math/plane";
import { cos, sin } from "../math/trigonometry";
import { tournamentTable } from "../table/standard-tables";
import { tableOf } from "../table/table-option";
import type { Table, TableOptions } from "../table/table";
import type { BallId, Layout, Point } from "../types";
import { knownKeys } from "../unknown-keys";

/** Options of a sight line. Only balls obstruct one: never a cushion, and never the cue ball. */
export interface SightOptions extends TableOptions {
  /** Balls to look through, such as the one aimed at. */
  readonly ignore?: readonly BallId[];
}

const SIGHT_OPTIONS = /* @__PURE__ */ knownKeys<SightOptions>({ table: true, ignore: true });

/** The table of a public sight function, whose options it checks. */
export function sightTable(options: SightOptions | undefined, functionName: string): Table {
  return tableOf(options, functionName, SIGHT_OPTIONS);
}

/** Tuned: a nanometre, in metres. A graze this fine is rounding, not contact. */
const GRAZE = 1e-9;

/** Whether a ball centred at `ball` is in the way of one that travels from `from` to `to`. */
function obstructs(ball: Point, from: Point, to: Point, ballRadius: number): boolean {
  const spanX = to.x - from.x;
  const spanY = to.y - from.y;
  const x = ball.x - from.x;
  const y = ball.y - from.y;
  const along = x * spanX + y * spanY;
  // A ball that is left behind never obstructs, even if it starts touching.
  if (along <= 0) return false;
  const share = Math.min(1, along / (spanX * spanX + spanY * spanY));
  const offX = x - share * spanX;
  const offY = y - share * spanY;
  const reach = 2 * ballRadius - GRAZE;
  return offX * offX + offY * offY < reach * reach;
}

/** Whether a ball can travel straight from `from` to `to` (its centre, in metres) without hitting another. */
export function isPathClear(layout: Layout, from: Point, to: Point, options?: SightOptions): boolean {
  const { ballRadius } = options?.table ?? tournamentTable;
  for (const id of BALL_IDS) {
    const ball = layout[id];
    if (ball && obstructs(ball, from, to, ballRadius) && isSolid(id, options)) return false;
  }
  return true;
}

/** The balls in the way of one that travels straight from `from` to `to`, nearest to `from` first. */
export function obstructors(layout: Layout, from: Point, to: Point, options?: SightOptions): BallId[] {
  const { ballRadius } = options?.table ?? tournamentTable;
  return BALL_IDS.filter((id) => {
    const ball = layout[id];
    return ball && obstructs(ball, from, to, ballRadius) && isSolid(id, options);
  }).sort((a, b) => distance(from, layout[a] as Point) - distance(from, layout[b] as Point));
}

/** The first ball on a straight line at `angle` radians, and how far the moving ball travels to touch it, in metres. */
export function firstBallAlong(
  layout: Layout,
  from: Point,
  angle: number,
  options?: SightOptions,
): { readonly ball: BallId; readonly distance: number } | undefined {
  const reach = 2 * sightTable(options, "firstBallAlong").ballRadius;
  const forwardX = cos(angle);
  const forwardY = sin(angle);
  let first: BallId | undefined;
  let nearest = Infinity;
  for (const id of BALL_IDS) {
    const ball = layout[id];
    if (!ball) continue;
    const along = (ball.x - from.x) * forwardX + (ball.y - from.y) * forwardY;
    const across = (ball.y - from.y) * forwardX - (ball.x - from.x) * forwardY;
    if (along <= 0 || Math.abs(across) >= reach) continue;
    const travel = along - Math.sqrt(reach * reach - across * across);
    if (travel < nearest && isSolid(id, options)) {
      first = id;
      nearest = travel;
    }
  }
  return first && { ball: first, distance: Math.max(0, nearest) };
}

/** The places of the balls that can obstruct a sight line. */
export function solidBalls(layout: Layout, options: SightOptions): Point[] {
  return BALL_IDS.flatMap((id) => (isSolid(id, options) && layout[id]) || []);
}

function isSolid(id: BallId, options: SightOptions | undefined): boolean {
  return id !== "cue" && !options?.ignore?.includes(id);
}
