import { describeValue, SnookerError } from "../error";
import { seededRandom } from "../math/random";
import { tableOf } from "../table/table-option";
import type { TableOptions } from "../table/table";
import type { Layout } from "../types";
import { knownKeys } from "../unknown-keys";
import { COLOURS, REDS } from "./balls";

/** Options of `rack`. */
export interface RackOptions extends TableOptions {
  /** How many reds, from 0 to 15. The triangle fills from its apex. 15 if left out. */
  readonly reds?: number;
  /** Shifts each red by a few hundredths of a millimetre, as a real rack does. Without it the triangle is exact. */
  readonly seed?: number;
}

const RACK_OPTIONS = /* @__PURE__ */ knownKeys<RackOptions>({ table: true, reds: true, seed: true });

/** Derived: a red may move this share of the gap along each axis, since 2 · 0.35 · √2 < 1 keeps neighbours apart. */
const JITTER = 0.35;

/** The balls at the start of a frame, with the cue ball on the baulk line between the brown and the yellow. */
export function rack(options: RackOptions = {}): Layout {
  const table = tableOf(options, "rack", RACK_OPTIONS);
  const { reds = REDS.length, seed } = options;
  if (!Number.isInteger(reds) || reds < 0 || reds > REDS.length) {
    const message = `Cannot rack ${describeValue(reds)} reds. Give a whole number from 0 to ${REDS.length}.`;
    throw new SnookerError("invalid-reds", message, { reds });
  }
  const { pinkGap, redGap } = table.rack;
  const random = seed === undefined ? undefined : seededRandom(seed, "rack");
  const jitter = (): number => (random ? (2 * random() - 1) * JITTER * Math.min(redGap, pinkGap) : 0);
  const pitch = 2 * table.ballRadius + redGap;
  const apex = table.spots.pink.x + 2 * table.ballRadius + pinkGap;

  const layout: Layout = { cue: { x: table.d.centre.x, y: -table.d.radius / 2 } };
  let row = 0;
  let column = 0;
  for (const id of REDS.slice(0, reds)) {
    layout[id] = { x: apex + (row * pitch * Math.sqrt(3)) / 2 + jitter(), y: pitch * (column - row / 2) + jitter() };
    if (++column > row) [row, column] = [row + 1, 0];
  }
  for (const colour of COLOURS) layout[colour] = { ...table.spots[colour] };
  return layout;
}
