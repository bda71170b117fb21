import { BALL_IDS, hashText, type Layout, type Table } from "@snooker/geometry";
import type { AnyFrame } from "../model/frame";
import { assertFrame } from "../model/guards";

/**
 * A fingerprint of everything in a frame, as 16 hex digits, by which two ends notice that they differ. The order of
 * keys and a trip through JSON make no difference. It does not resist a forger.
 */
export function hashFrame(frame: AnyFrame): string {
  assertFrame(frame);
  return hashText(textOf(frame));
}

/** An object's fields in order of name. A field that is absent and one that is undefined are alike. */
function textOf(value: unknown): string {
  if (typeof value === "number" || typeof value === "boolean" || value === null) return String(value);
  if (typeof value !== "object" || Array.isArray(value)) return JSON.stringify(value);
  let text = "";
  for (const key of Object.keys(value).sort()) {
    const field = value[key as keyof object] as unknown;
    if (field === undefined) continue;
    if (key === "layout") text += `layout:${bitsOf(field as Layout)},`;
    else text += `${key}:${textOf(key === "table" ? (field as Table).hash : field)},`;
  }
  return `{${text}}`;
}

/** The bits of every ball's place, as characters. Writing the numbers in decimal would take most of a hash's time. */
function bitsOf(layout: Layout): string {
  const bits = new DataView(new ArrayBuffer(8));
  const characters: number[] = [];
  const add = (coordinate: number): void => {
    // Adding zero turns −0, which JSON would lose, into 0.
    bits.setFloat64(0, coordinate + 0);
    characters.push(bits.getUint16(0), bits.getUint16(2), bits.getUint16(4), bits.getUint16(6));
  };
  for (const id of BALL_IDS) {
    add(layout[id]?.x ?? Infinity);
    add(layout[id]?.y ?? Infinity);
  }
  return String.fromCharCode(...characters);
}
