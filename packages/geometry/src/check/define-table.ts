import { SnookerError } from "../error";
import { buildTable } from "../table/build-table";
import { parseContract } from "../table/contract-schema";
import type { Table } from "../table/table";
import { checkTable } from "./check-table";

/**
 * Builds a table of your own from a `TableContract`, such as parsed JSON, which is left unchanged. Throws
 * `invalid-contract` if the contract is malformed, or `impossible-table` if the table fails a check of `checkTable`.
 */
export function defineTable(contract: unknown): Table {
  return passed(buildTable(parseContract(contract)));
}

/** The same table, if it passes every check. Otherwise it throws `impossible-table`. */
export function passed(table: Table): Table {
  const failed = checkTable(table).filter(({ ok }) => !ok);
  const [first] = failed;
  if (!first) return table;
  throw new SnookerError("impossible-table", `The table fails the check "${first.name}". ${first.detail}`, { failed });
}
