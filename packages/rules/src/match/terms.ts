import * as v from "valibot";
import { Finite, whole } from "../model/schemas";
import type { Meta } from "./match";

/** Tuned: the most frames in a match. It is over ten times the longest played today. */
export const MOST_FRAMES = 999;

/** Tuned: the longest `meta`, in characters of JSON, and how deeply it may nest. */
const LONGEST_META = 10_000;
const DEEPEST_META = 16;

/** Tuned: the longest version of an engine or a referee, in characters. */
export const VersionSchema = v.pipe(v.string(), v.maxLength(1000, "Keep it within 1000 characters"));

export const BestOfSchema = whole(1, MOST_FRAMES);
export const FramesWonSchema = v.strictTuple(
  [whole(0, MOST_FRAMES), whole(0, MOST_FRAMES)],
  "Give each side's frames, such as [2, 1]",
);
export const ShotClockSchema = v.pipe(Finite, v.gtValue(0, "Give seconds, above 0, or null for no clock"));

/** It gives a copy, so later changes to the caller's object do not reach the match. */
export const MetaSchema = v.pipe(
  v.custom<Meta>(
    (meta) => isPlainObject(meta) && isJson(meta, DEEPEST_META) && JSON.stringify(meta).length <= LONGEST_META,
    `Give an object of plain JSON, within ${LONGEST_META} characters`,
  ),
  v.transform((meta) => JSON.parse(JSON.stringify(meta)) as Meta),
);

function isPlainObject(value: unknown): value is object {
  return Object.prototype.toString.call(value) === "[object Object]";
}

function isJson(value: unknown, depth: number): boolean {
  if (Array.isArray(value) || isPlainObject(value)) {
    return depth > 0 && Object.values(value).every((item) => item === undefined || isJson(item, depth - 1));
  }
  return value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}

/** The versions under which a match has been played, once it goes on under this one: each once, and the latest last. */
export function withVersion(versions: string, version: string): string {
  if (versions === version) return version;
  return [...versions.split(" then ").filter((known) => known !== version), version].join(" then ");
}

/** The version under which the latest move was made. */
export function latestVersion(versions: string): string {
  return versions.split(" then ").at(-1) as string;
}
