import { describeValue, mm } from "../error";
import { PARAM_RANGES, strayParam } from "../table/param-ranges";
import type { Params, PocketSizes, Table } from "../table/table";
import { check, type TableCheck } from "./check";

/** A contract's entry, its value in metres or kilograms, and the least and most that it may be. */
type Limit = readonly [path: string, value: number, least: number, most: number];

function pocketLimits([kind, sizes]: [string, PocketSizes]): Limit[] {
  const shape: Limit[] =
    sizes.kind === "arc"
      ? [
          ["jawRadius", sizes.jawRadius, 0.005, 0.3],
          ["fallRadius", sizes.fallRadius, 0.02, 0.5],
        ]
      : [
          ["jawLength", sizes.jawLength, 0.005, 0.2],
          ["undercut", sizes.undercut, 0, 0.015],
        ];
  const limits: Limit[] = [
    ["opening", sizes.opening, 0.02, 0.3],
    ...shape,
    ["wellRadius", sizes.wellRadius, 0.01, 0.2],
    ["wellDepth", sizes.wellDepth, 0.02, 0.6],
  ];
  return limits.map(([path, ...rest]) => [`${kind}Pocket.${path}`, ...rest]);
}

/** Tuned: far wider than any real table, so a value outside is almost surely in the wrong unit. */
function limits(table: Table): Limit[] {
  const { cushion, cue, markings, params, rack } = table;
  return [
    ["bed.length", table.length, 0.9, 8],
    ["bed.width", table.width, 0.45, table.length],
    ["bed.baulkLine", table.length / 2 + table.d.centre.x, 0.05, table.length],
    ["bed.dRadius", table.d.radius, 0.05, table.width],
    ["bed.blackSpot", table.length / 2 - table.spots.black.x, 0.01, table.length],
    ["ball.diameter", 2 * table.ballRadius, 0.02, 0.1],
    ["ball.mass", params.ballMass, 0.01, 1],
    ["cushion.faceTop", cushion.faceTop, 0.01, 0.1],
    ["cushion.depth", cushion.depth, 0.01, 0.15],
    ["bed.height", table.height + cushion.faceTop, 0.3, 1.5],
    ["bed.lineWidth", markings.lineWidth, 0.0001, 0.02],
    ["bed.spotDiameter", 2 * markings.spotRadius, 0.0001, 0.05],
    ["rack.pinkGap", rack.pinkGap, 0, 0.02],
    ["rack.redGap", rack.redGap, 0, 0.02],
    ...Object.entries(table.pocketSizes).flatMap(pocketLimits),
    ["rail.width", table.rail.width, 0.01, 0.8],
    ["cue.length", cue.length, 0.5, 3],
    ["cue.tipDiameter", 2 * cue.tipRadius, 0.004, 0.02],
    ["cue.buttDiameter", 2 * cue.buttRadius, 2 * cue.tipRadius, 0.06],
    ["cue.mass", params.cueMass, 0.1, 2],
  ];
}

/** Every size is one that a table could have. */
export function checkSizes(table: Table): TableCheck {
  const faults = limits(table).map(([path, value, least, most]) => {
    const shown = (amount: number): string => `${Number(amount.toPrecision(6))} ${path.endsWith("mass") ? "kg" : "m"}`;
    const remedy = `It must be from ${shown(least)} to ${shown(most)}: check its unit.`;
    return (value < least || value > most) && `${path} is ${shown(value)}. ${remedy}`;
  });
  return check("sizes", faults, `The bed is ${mm(table.length)} by ${mm(table.width)}.`);
}

/** Every coefficient is one with which each shot comes to rest. */
export function checkCoefficients({ params }: Table): TableCheck {
  const faults = (Object.keys(PARAM_RANGES) as (keyof Params)[]).map((name) => {
    const stray = strayParam(name, params[name]);
    return stray && `${stray.name} is ${describeValue(stray.value)}. It must be from ${stray.range.join(" to ")}.`;
  });
  return check("coefficients", faults, `All ${faults.length} are within the solver's ranges.`);
}

/** Every number is finite. */
export function checkFinite(table: Table): TableCheck {
  const unsolved = (node: unknown, path: string): string[] => {
    if (typeof node === "number") return Number.isFinite(node) ? [] : [`${path} works out as ${node}.`];
    if (typeof node !== "object" || node === null) return [];
    return Object.entries(node).flatMap(([key, child]) => unsolved(child, `${path}.${key}`));
  };
  const remedy =
    "No pocket has these sizes. Read on the slate, a fall's radius must be at least half the opening, " +
    "and a jaw's radius at least half the cushion's depth.";
  const faults = table.pockets.flatMap((pocket) => unsolved(pocket, pocket.id)).map((fault) => `${fault} ${remedy}`);
  return check("finite", [...faults, ...unsolved(table, "table")], "Every number is finite.");
}
