import { tableMesh } from "../mesh/table-mesh";
import type { Table } from "../table/table";
import { requireTable } from "../table/table-option";
import type { TableCheck } from "./check";
import { checkMesh } from "./mesh-checks";
import {
  checkChamfer,
  checkCushionFace,
  checkFallCloses,
  checkNarrowestGap,
  checkPocketWidth,
  checkSpots,
} from "./plan-checks";
import { checkCoefficients, checkFinite, checkSizes } from "./size-checks";

/**
 * Checks a table's numbers, then the shapes that the solver collides with, then its mesh against those shapes. Each
 * stage relies on the one before, so the list ends with the first stage in which a check fails.
 */
export function checkTable(table: Table): TableCheck[] {
  requireTable(table, "checkTable");
  const sizes = [checkSizes, checkCoefficients, checkFinite].map((run) => run(table));
  if (sizes.some(({ ok }) => !ok)) return sizes;
  const plan = [checkCushionFace, checkSpots, checkPocketWidth, checkFallCloses, checkChamfer, checkNarrowestGap];
  const checks = [...sizes, ...plan.map((run) => run(table))];
  return checks.some(({ ok }) => !ok) ? checks : [...checks, ...checkMesh(table, tableMesh(table))];
}
