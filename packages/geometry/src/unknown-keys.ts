import leven from "leven";
import { describeValue, SnookerError } from "./error";

/** The names of an options type. Listing them as an object makes the compiler report one that is left out. */
export function knownKeys<Options>(keys: Record<keyof Options, true>): ReadonlySet<string> {
  return new Set(Object.keys(keys));
}

/**
 * Throws `unknown-option` if `given` has a key that is not `known`, and names the nearest one that is. It throws
 * `invalid-option` if `given` is not an object. `owner` says whose keys they are, such as "the options of newMatch".
 */
export function rejectUnknownKeys(given: unknown, known: ReadonlySet<string>, owner: string): void {
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw new SnookerError("invalid-option", `Expected an object as ${owner}, but got ${describeValue(given)}.`);
  }
  for (const key in given) if (!known.has(key)) throw unknownKey(key, [...known], owner);
}

/** Longer than any name of ours. It bounds the work that a key from a file or socket can cause. */
const LONGEST_KEY = 40;

function unknownKey(key: string, known: readonly string[], owner: string): SnookerError {
  const typed = key.slice(0, LONGEST_KEY);
  const nearest = known.reduce((best, name) => (leven(typed, name) < leven(typed, best) ? name : best));
  const message = `${describeValue(key)} is not known in ${owner}. Did you mean "${nearest}"? Known: ${known.join(", ")}.`;
  return new SnookerError("unknown-option", message, { key: typed, nearest });
}
