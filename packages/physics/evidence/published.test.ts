import { expect, test } from "vitest";
import { PUBLISHED, reproduce, STANDINGS, standingOf } from "./published";

test.each(PUBLISHED)("$id: $source", (published) => {
  const figures = reproduce(published);
  expect(figures.length).toBeGreaterThan(0);
  expect(figures.filter(({ ok }) => !ok)).toEqual([]);
});

test("the README's count holds: 78 cases of theory, 19 of fitted data and 4 of independent measurement", () => {
  const counts = Object.keys(STANDINGS).map((kind) => PUBLISHED.filter((each) => standingOf(each) === kind).length);
  expect(counts).toEqual([78, 19, 4]);
});

test("all four rows of TP A.5 come out to three decimals", () => {
  const rows = PUBLISHED.filter(({ source }) => source === "TP A.5");
  expect(rows).toHaveLength(4);
  for (const { got, expected } of rows.flatMap(reproduce)) expect(got).toBeCloseTo(expected, 3);
});

test("control: the half-ball throw of TP A.14 fails with a constant friction", () => {
  const published = PUBLISHED.find(({ id }) => id === "throw-12");
  const [figure] = reproduce({ ...published, inputs: { ...published.inputs, muBall: 0.06 } });
  expect(figure.ok).toBe(false);
});
