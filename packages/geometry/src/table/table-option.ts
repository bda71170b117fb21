import { describeValue, SnookerError } from "../error";
import { rejectUnknownKeys } from "../unknown-keys";
import { tournamentTable } from "./standard-tables";
import type { Table, TableOptions } from "./table";

const TABLE_ALONE: ReadonlySet<string> = /* @__PURE__ */ new Set(["table"]);

/** The table that a function's options name, or the default. Throws `unknown-option` for a key that is not `known`. */
export function tableOf(options: TableOptions | undefined, functionName: string, known = TABLE_ALONE): Table {
  if (options === undefined) return tournamentTable;
  // The message's words are put together only on the way to an error.
  if (!hasOnly(options, known)) rejectUnknownKeys(options, known, `the options of ${functionName}`);
  return options.table === undefined ? tournamentTable : requireTable(options.table, functionName);
}

/** Throws `invalid-table` for what is plainly no table, such as its name or its contract. */
export function requireTable(table: Table, functionName: string): Table {
  if (typeof table?.hash === "string") return table;
  const remedy = "Give tournamentTable, clubTable, or what defineTable makes of a contract.";
  throw new SnookerError(
    "invalid-table",
    `${functionName} needs a Table, and ${describeValue(table)} is not one. ${remedy}`,
  );
}

function hasOnly(options: unknown, known: ReadonlySet<string>): boolean {
  if (typeof options !== "object" || options === null || Array.isArray(options)) return false;
  for (const key in options) if (key !== "table" && !known.has(key)) return false;
  return true;
}
