/** How many times longer the property tests run. CI leaves it at 1. */
export const FUZZ = Number(process.env.FUZZ ?? 1);

const ODD_VALUES = [
  0,
  -1,
  1,
  2,
  0.5,
  1e-9,
  999,
  1e9,
  -1e300,
  "",
  "red",
  "x".repeat(300),
  null,
  true,
  false,
  [],
  {},
  undefined,
];

/** The path to every value in plain data, objects and lists included. */
export function pathsIn(value, path = []) {
  if (typeof value !== "object" || value === null) return [path];
  return [
    ...(path.length > 0 ? [path] : []),
    ...Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key])),
  ];
}

/** A copy of the data with one value changed: nudged, or swapped for something odd. */
export function damaged(data, path, random) {
  const copy = structuredClone(data);
  const parent = path.slice(0, -1).reduce((node, key) => node[key], copy);
  const value = parent[path.at(-1)];
  const pick = (items) => items[Math.floor(random() * items.length)];
  const near = typeof value === "number" ? [0, -value, value + 1, value * 1.01, value * 100, value / 100] : [!value];
  parent[path.at(-1)] = pick(random() < 0.5 && typeof value !== "object" ? near : ODD_VALUES);
  return JSON.parse(JSON.stringify(copy));
}
