import { passed } from "../check/define-table";
import { describeValue } from "../error";
import { hashTable, tableFromSizes } from "../table/build-table";
import { LONGEST_NAME } from "../table/contract-schema";
import { clubTable, tournamentTable } from "../table/standard-tables";
import type { Table } from "../table/table";
import { fromFirstShape, RECUT } from "./first-shape";
import { invalidTable, storedSizes } from "./stored-sizes";

/** Tuned: a table holds about 1,200 keys and values, nested six deep. */
const LIMIT = { values: 10_000, depth: 12 };

/** Tuned: a stored number may be a nanometre from the one worked out today. */
const SAME = 1e-9;

/**
 * Takes a `Table` that was stored or sent, as parsed JSON, and returns one that is safe to play on. It is built again
 * from its sizes and put through `checkTable`. A table from this version comes back with the same hash. One from an
 * earlier version comes back with today's pockets and a new hash, and a ball can rest wherever it could before.
 *
 * Throws `invalid-table` if the data is malformed, too large or edited, or `impossible-table` if it fails a check.
 */
export function parseTable(data: unknown): Table {
  if (typeof data !== "object" || data === null || Array.isArray(data)) {
    throw invalidTable("", `It is ${describeValue(data)}, and not a table.`);
  }
  limitSize(data);
  if (!("hash" in data) || hashTable(data as Table) !== data.hash) {
    throw invalidTable("hash", "The table does not match it, so it has been edited. Build one with defineTable.");
  }
  const isFirstShape = !("pocketSizes" in data);
  const table = tableFromSizes(storedSizes(isFirstShape ? fromFirstShape(data) : data));
  const changed = ["hash", ...(isFirstShape ? [...RECUT, "pocketSizes", "params"] : [])];
  for (const [key, built] of Object.entries(table)) {
    if (!changed.includes(key)) requireSame(built, (data as Record<string, unknown>)[key], key);
  }
  // The package's build has checked these two.
  return [tournamentTable, clubTable].find(({ hash }) => hash === table.hash) ?? passed(table);
}

/** Refuses what is too large to be a table, or is not JSON, before any work is spent on it. */
function limitSize(data: object): void {
  let values = 0;
  const visit = (node: unknown, depth: number): void => {
    const tooLong = Array.isArray(node) && node.length > LIMIT.values;
    if (++values > LIMIT.values || depth > LIMIT.depth || tooLong)
      throw invalidTable("", "It is too large for a table.");
    if (typeof node === "bigint" || (typeof node === "string" && node.length > LONGEST_NAME)) {
      throw invalidTable("", `It holds ${describeValue(node)}, which is too long.`);
    }
    if (typeof node !== "object" || node === null) return;
    for (const key in node) {
      visit(key, depth);
      visit((node as Record<string, unknown>)[key], depth + 1);
    }
  };
  visit(data, 0);
}

/** Throws unless all that was built is in what was stored. Keys that only the stored table has are ignored. */
function requireSame(built: unknown, stored: unknown, path: string): void {
  if (typeof built === "object" && built !== null) {
    for (const [key, part] of Object.entries(built)) {
      requireSame(part, (stored as Record<string, unknown> | undefined)?.[key], `${path}.${key}`);
    }
    return;
  }
  const areNumbers = typeof built === "number" && typeof stored === "number";
  if (areNumbers ? Math.abs(built - stored) <= SAME : built === stored) return;
  throw invalidTable(path, `It is ${describeValue(stored)}, but the table's sizes give ${describeValue(built)}.`);
}
