// Tables at the ends of their ranges.

import {
  clubContract,
  contractQuantities,
  defineTable,
  type Params,
  SnookerError,
  type Table,
  tournamentContract,
} from "@snooker/geometry";
import { PARAM_RANGES } from "@snooker/geometry/internal";
import { pick, type Random } from "./random-play";

/** A standard contract, and the values to put in it, by their paths. */
export interface Recipe {
  readonly base: "tournament" | "club";
  readonly values: Readonly<Record<string, number>>;
}

const CONTRACTS = { tournament: tournamentContract, club: clubContract };

/** The table of a recipe. Throws as `defineTable` does. */
export function tableFrom({ base, values }: Recipe): Table {
  const contract = structuredClone(CONTRACTS[base]) as unknown as Record<string, Record<string, object>>;
  for (const [path, value] of Object.entries(values)) {
    const [section, name] = path.split(".");
    const { unit = "1" } = contract[section][name] as { unit?: string };
    contract[section][name] = { value, unit, basis: "Tuned", range: [value, value], source: "The end of its range." };
  }
  return defineTable(contract);
}

/**
 * A table that `defineTable` accepts. Some of its sizes are at an end of the range that its contract gives them, and
 * some of its coefficients at an end of the far wider range that any table may use.
 */
export function oddTable(random: Random): { recipe: Recipe; table: Table } {
  for (;;) {
    const base = pick(random, ["tournament", "club"] as const);
    const values: Record<string, number> = {};
    for (const { path, range } of contractQuantities(CONTRACTS[base])) {
      if (range && !path.startsWith("physics.") && random() < 0.25) values[path] = pick(random, range);
    }
    const share = pick(random, [0, 0.15, 0.4, 1]);
    for (const name of Object.keys(CONTRACTS[base].physics)) {
      if (random() < share) values[`physics.${name}`] = pick(random, PARAM_RANGES[name as keyof Params]);
    }
    try {
      return { recipe: { base, values }, table: tableFrom({ base, values }) };
    } catch (error) {
      if (!(error instanceof SnookerError && error.code === "impossible-table")) throw error;
    }
  }
}
