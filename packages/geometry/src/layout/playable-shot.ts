import type { TableOptions } from "../table/table";
import { tableOf } from "../table/table-option";
import type { Layout, Shot } from "../types";
import { minimumElevation } from "./minimum-elevation";
import { snapShot } from "./shot";

/** A shot as a person would play it: snapped, and with the cue raised if it must be to clear the balls and the rail. */
export function playableShot(
  layout: Layout,
  shot: Shot,
  options?: TableOptions,
): Shot & { readonly elevation: number } {
  const table = tableOf(options, "playableShot");
  const snapped = snapShot(shot);
  const raised = Math.max(snapped.elevation ?? 0, minimumElevation(layout, snapped, { table }));
  return { ...snapped, elevation: snapShot({ ...snapped, elevation: raised }).elevation ?? raised };
}
