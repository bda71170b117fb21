import { rack, tournamentTable } from "@snooker/geometry";
import type { Subject } from "../camera/subject";

/** The start of a frame on television, with these changes. */
export function subjectOf(changes: Partial<Subject>): Subject {
  return { table: tournamentTable, layout: rack(), view: "television", zoom: 0, pocket: "top-left", ...changes };
}
