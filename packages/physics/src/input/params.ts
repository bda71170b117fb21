import { type Params, SnookerError } from "@snooker/geometry";
import { describeValue, PARAM_RANGES, strayParam } from "@snooker/geometry/internal";
import type { Boundary, Overrides } from "../table/boundary";

/** A table's coefficients with the caller's laid over them. Throws `unknown-param` or `invalid-param`. */
export function resolveParams(boundary: Boundary, overrides: Partial<Params> | undefined): Params {
  if (overrides === undefined) return boundary.params;
  if (boundary.lastOverrides && isRepeat(overrides, boundary.lastOverrides)) return boundary.lastOverrides.params;
  const params: Record<string, unknown> = { ...boundary.params };
  const names: string[] = [];
  const values: unknown[] = [];
  for (const name in overrides) {
    const value: unknown = overrides[name as keyof Params];
    if (value === undefined) continue;
    validateParam(name as keyof Params, value);
    // A law is copied, so it never counts as a repeat: the caller may have changed its parts.
    params[name] = typeof value === "object" ? { ...value } : value;
    names.push(name);
    values.push(params[name]);
  }
  boundary.lastOverrides = { names, values, params: params as unknown as Params };
  return boundary.lastOverrides.params;
}

/** A program nearly always plays on one cloth, and comparing its numbers is far quicker than checking them again. */
function isRepeat(overrides: Partial<Params>, { names, values }: Overrides): boolean {
  let count = 0;
  for (const name in overrides) {
    if (name !== names[count] || !Object.is(overrides[name as keyof Params], values[count++])) return false;
  }
  return count === names.length;
}

function validateParam(name: keyof Params, value: unknown): void {
  if (!Object.hasOwn(PARAM_RANGES, name)) {
    const message = `There is no coefficient called ${describeValue(name)}. Use ${Object.keys(PARAM_RANGES).join(", ")}.`;
    throw new SnookerError("unknown-param", message, { name });
  }
  const stray = strayParam(name, value);
  if (!stray) return;
  const message = `params.${stray.name} is ${describeValue(stray.value)}. Give a number from ${stray.range.join(" to ")}, in SI units.`;
  throw new SnookerError("invalid-param", message, { name: stray.name, value: stray.value });
}
