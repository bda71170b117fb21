// Estimates with 95% intervals.

/** An estimate and its 95% interval. All are NaN when there is nothing to estimate from. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

const Z = 1.96;

/** The total of some numbers. */
export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Wilson's interval for a share of independent tries. */
export function share(successes: number, tries: number): Estimate {
  const centre = (successes + (Z * Z) / 2) / (tries + Z * Z);
  const half = (Z * Math.sqrt((successes * (tries - successes)) / tries + (Z * Z) / 4)) / (tries + Z * Z);
  return { value: successes / tries, low: centre - half, high: centre + half };
}

/**
 * One total over another, from a pair for each frame. Frames are independent but the strokes and seats within one are
 * not, so the interval comes from how the frames differ.
 */
export function ratio(pairs: readonly (readonly [top: number, bottom: number])[]): Estimate {
  const bottom = sum(pairs.map((pair) => pair[1]));
  const value = sum(pairs.map((pair) => pair[0])) / bottom;
  const squares = sum(pairs.map(([a, b]) => (a - value * b) * (a - value * b)));
  const half = (Z * Math.sqrt((squares * pairs.length) / (pairs.length - 1))) / bottom;
  return { value, low: value - half, high: value + half };
}

/** The mean of independent values. */
export function mean(values: readonly number[]): Estimate {
  return ratio(values.map((value) => [value, 1]));
}

/** Such as "8.1% (6.4–10.2)". */
export function written({ value, low, high }: Estimate, unit: "%" | "", digits = 1): string {
  if (Number.isNaN(value)) return "–";
  const figure = (x: number): string => (unit === "%" ? Math.min(100, Math.max(0, 100 * x)) : x).toFixed(digits);
  const to = low < 0 && unit === "" ? " to " : "–";
  return `${figure(value)}${unit}${Number.isNaN(low) ? "" : ` (${figure(low)}${to}${figure(high)})`}`;
}
