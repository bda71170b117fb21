// Reads the sizes out of a stored table. Nothing that was worked out from them is read, and so none of it is trusted.

import * as v from "valibot";
import { SnookerError } from "../error";
import type { TableSizes } from "../table/build-table";
import { innermost, STEEPEST_JAW } from "../table/contract-schema";
import { inSI } from "../table/contract";
import { FRICTION_LAW, PARAM_RANGES, RESTITUTION_LAW } from "../table/param-ranges";
import type { Params } from "../table/table";

/** An object with a number under each of these names. Any other key is dropped. */
export function numbers<Name extends string>(
  ...names: Name[]
): v.ObjectSchema<Record<Name, v.NumberSchema<undefined>>, undefined> {
  return v.object(v.entriesFromList(names, v.number()));
}

function keysOf<Name extends string>(ranges: Readonly<Record<Name, unknown>>): Name[] {
  return Object.keys(ranges) as Name[];
}

function paramsSchema(): v.GenericSchema<Params> {
  const restitution = v.union([v.number(), numbers(...keysOf(RESTITUTION_LAW))]);
  return v.object({
    ...numbers(...keysOf(PARAM_RANGES)).entries,
    ballFriction: v.union([v.number(), numbers(...keysOf(FRICTION_LAW))]),
    cushionRestitution: restitution,
    jawRestitution: restitution,
  });
}

function sizesSchema(): v.GenericSchema<TableSizes> {
  const name = v.pipe(v.string(), v.minLength(1));
  const steepest = inSI({ value: STEEPEST_JAW, unit: "deg" });
  const arc = numbers("opening", "jawRadius", "fallRadius", "wellRadius", "wellDepth").entries;
  const straight = v.object({
    kind: v.literal("straight"),
    ...numbers("opening", "jawLength", "undercut", "wellRadius", "wellDepth").entries,
    jawAngle: v.pipe(v.number(), v.minValue(-steepest), v.maxValue(steepest)),
  });
  const pocket = (...readings: ("slate" | "deep")[]) =>
    v.variant("kind", [v.object({ kind: v.literal("arc"), reading: v.picklist(readings), ...arc }), straight]);
  return v.object({
    id: name,
    name,
    ...numbers("length", "width", "height", "ballRadius").entries,
    d: v.object({ centre: numbers("x"), radius: v.number() }),
    spots: v.object({ black: numbers("x") }),
    markings: numbers("lineWidth", "spotRadius"),
    rack: v.object({ pinkGap: v.pipe(v.number(), v.gtValue(0)), redGap: v.number() }),
    cushion: numbers("noseHeight", "faceBottom", "faceTop", "depth"),
    rail: numbers("height", "width"),
    pocketSizes: v.object({ corner: pocket("deep"), middle: pocket("slate", "deep") }),
    cue: numbers("length", "tipRadius", "buttRadius"),
    params: paramsSchema(),
  });
}

/** A copy of the sizes in a table of today's shape. Their ranges are left to `checkTable`. */
export function storedSizes(data: unknown): TableSizes {
  return read(sizesSchema(), data);
}

/** The part of a stored table that a schema describes. Throws `invalid-table` with the place of the fault. */
export function read<Output>(schema: v.GenericSchema<unknown, Output>, data: unknown): Output {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const { path, issue } = innermost(result.issues[0]);
  throw invalidTable(path.join("."), `${issue.message}.`);
}

/** The error for data that is not a table, or is wrong at this path. */
export function invalidTable(path: string, reason: string): SnookerError {
  return new SnookerError("invalid-table", `The table is wrong at ${path || "its top level"}: ${reason}`, { path });
}
