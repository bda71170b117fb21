import { describeValue, mm, SnookerError } from "../error";
import { distance } from "../math/plane";
import { tableOf } from "../table/table-option";
import type { Table, TableOptions } from "../table/table";
import type { BallId, Layout, Point } from "../types";
import { BALL_IDS, ballsOf, TOUCHING } from "./balls";
import { isOnBed } from "./placement";

/**
 * Throws unless every ball is known, on the bed and clear of the others. The cue ball may be absent.
 * The codes are `invalid-layout`, `unknown-ball`, `not-finite`, `wrong-units`, `ball-off-table` and `balls-overlap`.
 */
export function validateLayout(layout: Layout, options?: TableOptions): void {
  const table = tableOf(options, "validateLayout");
  validateBallIds(layout);
  for (const [id, place] of Object.entries(layout)) {
    if (place !== undefined) validatePlace(id as BallId, place, table);
  }
  const balls = ballsOf(layout);
  balls.forEach(([first, a], i) => {
    for (const [second, b] of balls.slice(i + 1)) validateSpacing(first, second, distance(a, b), table);
  });
}

/** Throws `invalid-layout` unless this is an object, or `unknown-ball` if one of its keys is not a ball's id. */
export function validateBallIds(balls: unknown): void {
  if (typeof balls !== "object" || balls === null || Array.isArray(balls)) {
    const message = `The balls are given as ${describeValue(balls)}. Give an object with one key for each ball's id.`;
    throw new SnookerError("invalid-layout", message, { value: balls });
  }
  const unknown = Object.keys(balls).find((id) => !BALL_IDS.includes(id as BallId));
  if (unknown !== undefined) {
    const known = `"cue", "red-1" to "red-15", "yellow", "green", "brown", "blue", "pink" or "black"`;
    throw new SnookerError("unknown-ball", `There is no ball called ${describeValue(unknown)}. Use ${known}.`, {
      ball: unknown,
    });
  }
}

/** Throws `balls-overlap` if two balls, whose centres are `apart` metres apart, overlap by more than `TOUCHING`. */
export function validateSpacing(first: BallId, second: BallId, apart: number, table: Table): void {
  // The last factor lets an overlap of exactly a micrometre through, however it was rounded.
  if (apart >= 2 * table.ballRadius - TOUCHING * 1.000001) return;
  throw new SnookerError(
    "balls-overlap",
    `${first} and ${second} overlap: they are ${mm(apart)} apart, centre to centre. ` +
      `Place them at least ${mm(2 * table.ballRadius)} apart (positions are in metres).`,
    { balls: [first, second], apart },
  );
}

function validatePlace(ball: BallId, place: Point | null, table: Table): void {
  if (!place || !Number.isFinite(place.x) || !Number.isFinite(place.y)) {
    const given = `x = ${describeValue(place?.x)}, y = ${describeValue(place?.y)}`;
    const remedy = "Give { x, y } as finite numbers in metres, or leave the ball out.";
    throw new SnookerError("not-finite", `${ball} is at ${given}. ${remedy}`, { ball, place });
  }
  if (isOnBed(place, { table })) return;
  const where = `${ball} is at (${place.x}, ${place.y})`;
  // A place that is several tables away, but fits once divided by 1000, was written in millimetres.
  const furthest = Math.max(Math.abs(place.x), Math.abs(place.y));
  if (furthest > 3 * table.length && furthest <= 1000 * table.length) {
    const remedy = "Positions are in metres from the table's centre: divide by 1000.";
    throw new SnookerError("wrong-units", `${where}, which looks like millimetres. ${remedy}`, { ball, place });
  }
  const [x, y] = [table.length, table.width].map((side) => Math.round((side / 2 - table.ballRadius) * 1e6) / 1e6);
  throw new SnookerError(
    "ball-off-table",
    `${where}, which is in a cushion, over a pocket or off the table. ` +
      `Keep its centre within x = ±${x} and y = ±${y} (metres from the table's centre), or leave the ball out.`,
    { ball, place },
  );
}
