import { createElement, type ReactElement } from "react";
import type { Scorer } from "../scoring/scorer";

const LOADERS = {
  setUp: async () => (await import("../sheets/set-up-sheet")).SetUpSheet,
  total: async () => (await import("../sheets/total-sheet")).TotalSheet,
  correct: async () => (await import("../sheets/correct-sheet")).CorrectSheet,
  summary: async () => (await import("../sheets/summary-sheet")).BoardSummarySheet,
  more: async () => (await import("../sheets/more-sheet")).MoreSheet,
};

/** The sheets that the keys lead to. */
export type SheetName = keyof typeof LOADERS;

/** A sheet, which is fetched when it is first wanted. */
export async function loadSheet(name: SheetName, scorer: Scorer): Promise<ReactElement> {
  return createElement(await LOADERS[name](), { scorer });
}
