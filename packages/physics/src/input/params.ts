import { type Params, SnookerError } from "@snooker/geometry";
import { describeValue, PARAM_RANGES, strayParam } from "@snooker/geometry/internal";

/** A table's coefficients with the caller's laid over them. Throws `unknown-param` or `invalid-param`. */
export function resolveParams(usual: Params, overrides: Partial<Params> | undefined): Params {
  if (overrides === undefined) return usual;
  const params: Record<string, unknown> = { ...usual };
  for (const name in overrides) {
    const value: unknown = overrides[name as keyof Params];
    if (value === undefined) continue;
    validateParam(name as keyof Params, value);
    params[name] = typeof value === "object" ? { ...value } : value;
  }
  return params as unknown as Params;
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
