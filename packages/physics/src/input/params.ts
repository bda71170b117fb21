import { type Params, SnookerError, type Table } from "@snooker/geometry";
import { describeValue } from "@snooker/geometry/internal";

type Range = readonly [number, number];

const SHARE: Range = [0, 1];
/** Cloth with no friction would never stop a ball. */
const DRAG: Range = [0.001, 1];
const ANY: Range = [0, 1e6];

/** What each coefficient may be for the equations to hold. These are far wider than any real table. */
const RANGES: Readonly<Record<keyof Params, Range>> = {
  gravity: [1, 100],
  ballMass: [0.001, 1e6],
  slideFriction: DRAG,
  rollFriction: DRAG,
  spinDecay: [0.1, 1e6],
  ballRestitution: SHARE,
  ballFriction: SHARE,
  cushionRestitution: SHARE,
  cushionFriction: SHARE,
  bedRestitution: SHARE,
  railRestitution: SHARE,
  leastHop: [0.001, 100],
  cueMass: [0.001, 1e6],
  tipRestitution: SHARE,
  miscueLimit: [0.1, 0.9],
  miscueFriction: SHARE,
  miscueEfficiency: SHARE,
  squirt: [0, 0.2],
};

/** The coefficients that may also be a speed law, with the ranges of its parts. */
const LAWS: Readonly<Partial<Record<keyof Params, Record<string, Range>>>> = {
  ballFriction: { base: SHARE, amplitude: SHARE, decay: ANY },
  cushionRestitution: { peak: SHARE, knee: ANY, slope: ANY, floor: SHARE },
};

/** A table's coefficients with the caller's laid over them. Throws `unknown-param` or `invalid-param`. */
export function resolveParams(table: Table, overrides: Partial<Params> | undefined): Params {
  if (overrides === undefined) return table.params;
  const params: Record<string, unknown> = { ...table.params };
  for (const name in overrides) {
    const value: unknown = overrides[name as keyof Params];
    if (value === undefined) continue;
    validateParam(name as keyof Params, value);
    params[name] = value;
  }
  return params as unknown as Params;
}

function validateParam(name: keyof Params, value: unknown): void {
  if (!Object.hasOwn(RANGES, name)) {
    const message = `There is no coefficient called ${describeValue(name)}. Use ${Object.keys(RANGES).join(", ")}.`;
    throw new SnookerError("unknown-param", message, { name });
  }
  const law = typeof value === "object" && value !== null && LAWS[name];
  if (!law) return validateRange(name, value, RANGES[name]);
  for (const part in law) validateRange(`${name}.${part}`, (value as Record<string, unknown>)[part], law[part]);
}

function validateRange(name: string, value: unknown, range: Range): void {
  if (typeof value === "number" && value >= range[0] && value <= range[1]) return;
  const message = `params.${name} is ${describeValue(value)}. Give a number from ${range[0]} to ${range[1]}, in SI units.`;
  throw new SnookerError("invalid-param", message, { name, value });
}
