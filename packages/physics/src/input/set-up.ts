import { type Params, SnookerError, tournamentTable } from "@snooker/geometry";
import { describeValue, knownKeys, rejectUnknownKeys } from "@snooker/geometry/internal";
import type { SimulateOptions } from "../data/simulation";
import { type Boundary, boundaryOf } from "../table/boundary";
import { resolveParams } from "./params";

/** Tuned: many times the longest shot that fuzzing has found, and a fraction of a second's work. */
const MAX_EVENTS = 500_000;

const OPTIONS = /* @__PURE__ */ knownKeys<SimulateOptions>({ table: true, params: true, maxEvents: true });

/** A caller's options, checked and filled in. */
export interface Setup {
  readonly boundary: Boundary;
  readonly params: Params;
  readonly maxEvents: number;
  /** The caller's own coefficients, for reporting a fault. */
  readonly overrides: Partial<Params> | undefined;
}

/** Checks a caller's options. */
export function setUp(options: SimulateOptions): Setup {
  rejectUnknownKeys(options, OPTIONS, "the solver's options");
  const { table = tournamentTable, params, maxEvents = MAX_EVENTS } = options;
  const boundary = boundaryOf(table);
  if (!(Number.isInteger(maxEvents) && maxEvents > 0)) {
    const message = `maxEvents is ${describeValue(maxEvents)}. Give a whole number above 0.`;
    throw new SnookerError("invalid-option", message, { maxEvents });
  }
  return { boundary, params: resolveParams(boundary, params), maxEvents, overrides: params };
}
