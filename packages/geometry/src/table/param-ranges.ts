import type { FrictionLaw, Params, RestitutionLaw } from "./table";

/** The least and the most that a number may be, in SI units. */
export type Range = readonly [least: number, most: number];

const SHARE: Range = [0, 1];
/** Cloth with no friction would never stop a ball. */
const DRAG: Range = [0.001, 1];
/** A ball that lost nothing on landing would never stop bouncing. */
const LANDING: Range = [0, 0.9];
const ANY: Range = [0, 1e6];

/**
 * Tuned: what each coefficient may be for every shot to come to rest. These are far wider than any real table. The
 * contract's schema, the table's checks and the solver's `params` option all read them here.
 */
export const PARAM_RANGES: Readonly<Record<keyof Params, Range>> = {
  gravity: [1, 100],
  ballMass: [0.001, 1e6],
  slideFriction: DRAG,
  rollFriction: DRAG,
  spinDecay: [0.1, 1e6],
  ballRestitution: SHARE,
  ballFriction: SHARE,
  cushionRestitution: SHARE,
  jawRestitution: SHARE,
  cushionFriction: SHARE,
  bedRestitution: LANDING,
  railRestitution: LANDING,
  leastHop: [0.001, 100],
  cueMass: [0.001, 1e6],
  tipRestitution: SHARE,
  miscueLimit: [0.1, 0.9],
  miscueFriction: SHARE,
  miscueEfficiency: SHARE,
  squirt: [0, 0.2],
};

/** The ranges of a friction law's parts. */
export const FRICTION_LAW: Readonly<Record<keyof FrictionLaw, Range>> = { base: SHARE, amplitude: SHARE, decay: ANY };

/** The ranges of a restitution law's parts. */
export const RESTITUTION_LAW: Readonly<Record<keyof RestitutionLaw, Range>> = {
  peak: SHARE,
  knee: ANY,
  slope: ANY,
  floor: SHARE,
};

/** The coefficients that may also be a speed law, with the ranges of its parts. */
const LAW_RANGES: Readonly<Partial<Record<keyof Params, Readonly<Record<string, Range>>>>> = {
  ballFriction: FRICTION_LAW,
  cushionRestitution: RESTITUTION_LAW,
  jawRestitution: RESTITUTION_LAW,
};

/** A coefficient, or one part of its law, that is not a number within its range. */
export interface StrayParam {
  /** Such as `"gravity"` or `"ballFriction.decay"`. */
  readonly name: string;
  readonly value: unknown;
  readonly range: Range;
}

/** What is wrong with a value for a coefficient, if anything. */
export function strayParam(name: keyof Params, value: unknown): StrayParam | undefined {
  const law = typeof value === "object" && value !== null && LAW_RANGES[name];
  if (!law) return isWithin(value, PARAM_RANGES[name]) ? undefined : { name, value, range: PARAM_RANGES[name] };
  for (const part in law) {
    const given = (value as Record<string, unknown>)[part];
    const range = law[part] as Range;
    if (!isWithin(given, range)) return { name: `${name}.${part}`, value: given, range };
  }
  return undefined;
}

function isWithin(value: unknown, range: Range): boolean {
  return typeof value === "number" && value >= range[0] && value <= range[1];
}
