import { SnookerError } from "@snooker/geometry";
import { describeValue, rejectUnknownKeys } from "@snooker/geometry/internal";
import * as v from "valibot";

/** The parts of a valibot schema that say which keys it knows. */
interface Shape {
  readonly type: string;
  readonly entries?: Readonly<Record<string, Shape>>;
  readonly wrapped?: Shape;
  readonly item?: Shape;
  readonly options?: unknown;
  readonly literal?: unknown;
}

/**
 * A checked copy of a caller's argument, called `name`. Throws `unknown-option` for a key that the schema does not
 * have, at any depth, and `code` if the value has the wrong shape.
 */
export function checked<S extends v.GenericSchema>(
  schema: S,
  value: unknown,
  name: string,
  code: string,
): v.InferOutput<S> {
  rejectKeysOutside(schema, value, name);
  return stored(schema, value, name, code);
}

/** Like `checked`, for data from a file or link, whose unknown keys are left out. */
export function stored<S extends v.GenericSchema>(
  schema: S,
  value: unknown,
  name: string,
  code: string,
): v.InferOutput<S> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const { path, message } = describeIssue(result.issues[0], name);
  throw new SnookerError(code, message, { path, value: result.issues[0].input });
}

/** The first half of `checked`: it throws only `unknown-option`. */
export function rejectKeysOutside(shape: Shape | undefined, value: unknown, path: string): void {
  if (!shape || typeof value !== "object" || value === null) return;
  if (shape.wrapped) return rejectKeysOutside(shape.wrapped, value, path);
  if (Array.isArray(value)) return value.forEach((item, i) => rejectKeysOutside(shape.item, item, `${path}[${i}]`));
  const fields = value as Record<string, unknown>;
  const entries = shape.type === "variant" ? optionFor(shape, fields.kind)?.entries : shape.entries;
  // A place may be any object with an x and a y, such as a renderer's vector.
  if (!entries || entries.x) return;
  for (const key in fields) {
    if (!Object.hasOwn(entries, key)) rejectUnknownKeys(fields, new Set(Object.keys(entries)), `the ${path}`);
    if (typeof fields[key] === "object") rejectKeysOutside(entries[key], fields[key], `${path}.${key}`);
  }
}

function optionFor(variant: Shape, kind: unknown): Shape | undefined {
  return (variant.options as Shape[]).find(({ entries }) => {
    const { literal, options = [literal] } = entries?.kind as Shape;
    return (options as unknown[]).includes(kind);
  });
}

/** A failed check as a place, such as `frames[0].moves[3]`, and a sentence. */
function describeIssue(issue: v.BaseIssue<unknown>, root: string): { path: string; message: string } {
  const steps = (issue.path ?? []).map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  const path = `${root}${steps.join("")}`.replace(/^\./, "");
  const found = issue.input === undefined ? "missing" : describeValue(issue.input);
  // Valibot's own messages, which all start alike, repeat the value in full.
  const expected = issue.input === undefined ? "It is required" : `Expected ${issue.expected?.replace(/[()]/g, "")}`;
  return { path, message: `${path} is ${found}. ${issue.message.startsWith("Invalid") ? expected : issue.message}.` };
}
