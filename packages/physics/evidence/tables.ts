import {
  clubTable,
  defineTable,
  type Table,
  type TableContract,
  tournamentContract,
  tournamentTable,
} from "@snooker/geometry";

export const TABLES: readonly Table[] = [tournamentTable, clubTable];

/** A table from a copy of `contract` in which one setting of one section has a new value, in the same unit. */
function edited(contract: TableContract, section: keyof TableContract, name: string, value: number): Table {
  const settings = contract[section] as unknown as Record<string, object>;
  return defineTable({ ...contract, [section]: { ...settings, [name]: { ...settings[name], value } } });
}

export const withCornerOpening = (contract: TableContract, inches: number): Table =>
  edited(contract, "cornerPocket", "opening", inches);

export const withEndMassRatio = (ratio: number): Table => edited(tournamentContract, "cue", "endMassRatio", ratio);
