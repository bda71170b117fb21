import { SnookerError, tournamentTable, type Layout, type Table, type TableOptions } from "@snooker/geometry";
import { knownKeys, rejectUnknownKeys } from "@snooker/geometry/internal";
import { assertFrame, isFrame, isMatch } from "../model/guards";

const KEYS = /* @__PURE__ */ knownKeys<TableOptions>({ table: true });

/** The table in a function's options. A frame will do for them, as it has one. */
export function tableIn(options: TableOptions, functionName: string): Table {
  if (!isFrame(options)) {
    if (isMatch(options)) assertFrame(options);
    rejectUnknownKeys(options, KEYS, `the options of ${functionName}`);
  }
  return options.table ?? tournamentTable;
}

/** Throws `invalid-layout` for a frame or a match, in which a function would otherwise find no balls. */
export function assertBareLayout(layout: Layout): void {
  if (typeof layout === "object" && layout !== null && !isFrame(layout) && !isMatch(layout)) return;
  throw new SnookerError("invalid-layout", "A layout is needed. From a frame, pass `frame.layout`.");
}
