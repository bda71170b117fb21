// Tables as version 0.1 stored them: with no `pocketSizes`, and no restitution of the jaws' own.

import * as v from "valibot";
import { distance } from "../math/plane";
import { asin } from "../math/trigonometry";
import { asDecimal, usualJawRestitution } from "../table/build-table";
import { inSI } from "../table/contract";
import { PARAM_RANGES, type Range } from "../table/param-ranges";
import type { Params, PocketSizes } from "../table/table";
import { numbers, read } from "./stored-sizes";

/** The parts of a table that were worked out differently then. */
export const RECUT: readonly string[] = ["cushions", "pockets", "rail"];

/** The ranges that have narrowed since, as they were. */
const FIRST_RANGES: Readonly<Partial<Record<keyof Params, Range>>> = {
  bedRestitution: [0, 1],
  railRestitution: [0, 1],
};

function pocketSchema() {
  const point = numbers("x", "y");
  const jaw = v.variant("kind", [
    v.object({ kind: v.literal("arc"), radius: v.number() }),
    v.object({ kind: v.literal("straight"), start: point, end: point, undercut: v.number() }),
  ]);
  return v.object({
    opening: v.number(),
    axis: point,
    jaws: v.tuple([jaw, jaw]),
    fall: v.object({ nearest: point, arc: v.optional(numbers("radius")) }),
    well: numbers("radius", "depth"),
  });
}

/** The same data in today's shape, as far as `storedSizes` reads it. */
export function fromFirstShape(data: object): object {
  const { pockets, params, width, cushion } = read(
    v.object({
      width: v.number(),
      cushion: numbers("depth"),
      pockets: v.tuple([pocketSchema(), pocketSchema()]),
      params: v.looseObject({ cushionRestitution: v.union([v.number(), v.looseObject({ peak: v.number() })]) }),
    }),
    data,
  );
  const [corner, middle] = pockets;
  // Read on the slate, a middle's fall starts before the slate's edge. Read deep, it starts well behind it.
  const onSlate = Math.abs(middle.fall.nearest.y) - width / 2 < cushion.depth;
  return {
    ...data,
    pocketSizes: { corner: sizesOf(corner, "deep"), middle: sizesOf(middle, onSlate ? "slate" : "deep") },
    params: { ...withinRanges(params), jawRestitution: usualJawRestitution(params.cushionRestitution) },
  };
}

function sizesOf(pocket: v.InferOutput<ReturnType<typeof pocketSchema>>, reading: "slate" | "deep"): PocketSizes {
  const { opening, axis, fall, well } = pocket;
  const [, jaw] = pocket.jaws;
  const shared = { opening, wellRadius: well.radius, wellDepth: well.depth };
  if (jaw.kind === "arc") {
    return { kind: "arc", reading, ...shared, jawRadius: jaw.radius, fallRadius: fall.arc?.radius ?? NaN };
  }
  const length = distance(jaw.start, jaw.end);
  const narrowing = (jaw.start.y - jaw.end.y) * axis.x - (jaw.start.x - jaw.end.x) * axis.y;
  // Rounding gives back the figures that the contract had, so that a table matches the one built from it today.
  const degrees = Math.round(((asin(narrowing / length) * 180) / Math.PI) * 1e8) / 1e8 + 0;
  const jawAngle = inSI({ value: degrees, unit: "deg" });
  return { kind: "straight", ...shared, jawAngle, jawLength: asDecimal(length), undercut: jaw.undercut };
}

/** Moves each coefficient that was allowed then, and is not now, to the nearest that is. */
function withinRanges(params: Record<string, unknown>): Record<string, unknown> {
  const moved = { ...params };
  for (const [name, [least, most]] of Object.entries(FIRST_RANGES)) {
    const value = params[name];
    const [low, high] = PARAM_RANGES[name as keyof Params];
    const wasAllowed = typeof value === "number" && value >= least && value <= most;
    if (wasAllowed) moved[name] = Math.max(low, Math.min(high, value));
  }
  return moved;
}
