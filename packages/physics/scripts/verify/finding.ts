import type { Figure } from "../../reference/figure";

/** One block of the evidence page. */
export interface Finding {
  readonly markdown: string;
  readonly failures: readonly string[];
}

export const brief = (value: number, digits = 2): string => String(Number(value.toPrecision(digits)));

export function failuresOf(subject: string, figures: readonly Figure[]): string[] {
  return figures
    .filter(({ ok }) => !ok)
    .map(({ name, got, expected, tolerance }) => `${subject}, ${name}: ${got}, not ${expected} ± ${tolerance}`);
}

export function groupBy<T>(items: readonly T[], key: (item: T) => string): [string, T[]][] {
  return [...new Set(items.map(key))].map((name) => [name, items.filter((item) => key(item) === name)]);
}
