import { BALL_IDS, type BallId, type Layout, type Point } from "@snooker/geometry";

/** The balls that differ between two layouts, each with its new place, or null if it has left the table. */
export type Moved = Partial<Record<BallId, Point | null>>;

/** Whether two pieces of plain data are equal. A key that holds `undefined` counts as absent, as it does in JSON. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  for (const key in a) if (!isSame(a[key as keyof object], b[key as keyof object])) return false;
  for (const key in b) if (b[key as keyof object] !== undefined && !(key in a)) return false;
  return true;
}

/** What turns one layout into another, or `undefined` if nothing does. */
export function movedBetween(before: Layout = {}, after: Layout = {}): Moved | undefined {
  const moved: Moved = {};
  for (const id of BALL_IDS) {
    const [from, to] = [before[id], after[id]];
    if (from?.x !== to?.x || from?.y !== to?.y) moved[id] = to ? { x: to.x, y: to.y } : null;
  }
  return Object.keys(moved).length > 0 ? moved : undefined;
}

/** A layout with these balls moved. */
export function withMoved(before: Layout, moved: Moved | undefined): Layout {
  if (!moved) return before;
  const after: Layout = {};
  for (const id of BALL_IDS) {
    const place = moved[id] === undefined ? before[id] : moved[id];
    if (place) after[id] = place;
  }
  return after;
}
