import { BALL_IDS, hashText, type Layout } from "@snooker/geometry";
import type { AnyFrame } from "../model/frame";
import { assertFrame } from "../model/guards";

/**
 * A fingerprint of everything in a frame, as 16 hex digits, by which two ends notice that they differ. The order of
 * keys and a trip through JSON make no difference. It does not resist a forger.
 */
export function hashFrame(frame: AnyFrame): string {
  assertFrame(frame);
  return hashText(JSON.stringify(canonical({ ...frame, table: frame.table?.hash })));
}

/** An object as a list of its fields in order of name. A field that is absent and one that is undefined are alike. */
function canonical(value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const fields = value as Record<string, unknown>;
  return Object.keys(fields)
    .filter((key) => fields[key] !== undefined)
    .sort()
    .map((key) => [key, key === "layout" ? placesIn(fields[key] as Layout) : canonical(fields[key])]);
}

function placesIn(layout: Layout): unknown[] {
  return BALL_IDS.map((id) => layout[id] && [layout[id].x, layout[id].y]);
}
