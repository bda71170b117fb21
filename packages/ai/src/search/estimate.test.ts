import { expect, test } from "vitest";
import { add, estimate, newTally, TRUST } from "./estimate";

const valued = (worth) => ({ win: worth, worth });

/** A stroke whose errorless outcome is worth `ideal`, after trials that were `made` and `missed`, with those worths. */
function tried({ ideal, made = [], missed = [], expected, stake = 0.4 }) {
  const stroke = { expected, stake, scatter: 0.1, made: newTally(), missed: newTally(), effort: 0 };
  add(expected === undefined ? stroke.missed : stroke.made, valued(ideal), TRUST.ideal);
  if (expected !== undefined) add(stroke.missed, valued(0.3), TRUST.miss);
  for (const worth of made) add(stroke.made, valued(worth), 1);
  for (const worth of missed) add(stroke.missed, valued(worth), 1);
  stroke.trials = made.length + missed.length;
  estimate(stroke);
  return stroke;
}

const times = (count, ...worths) => Array(count).fill(worths).flat();

test("with many trials, the first guesses are forgotten", () => {
  const pot = tried({ ideal: 0.95, expected: 0.99, made: times(3000, 0.6, 0.8), missed: times(2000, 0.2) });
  expect(pot.chance).toBeCloseTo(0.75, 2);
  expect(pot.win).toBeCloseTo(0.75 * 0.7 + 0.25 * 0.2, 2);
  expect(pot.doubt).toBeLessThan(0.005);
});

test("a safety that looked a little better once ranks below one that has proved itself", () => {
  const [glimpsed, proved] = [tried({ ideal: 0.52 }), tried({ ideal: 0.5, missed: times(15, 0.48, 0.52) })];
  expect(glimpsed.worth).toBeLessThan(proved.worth);
  expect(glimpsed.doubt).toBeGreaterThan(3 * proved.doubt);
});

test("of two strokes with the same mean, the erratic one is in more doubt", () => {
  const [steady, erratic] = [0.01, 0.2].map((by) => tried({ ideal: 0.5, missed: times(5, 0.5 - by, 0.5 + by) }));
  expect(erratic.doubt).toBeGreaterThan(2 * steady.doubt);
});

test("a flawless stroke is worth just what it does", () => {
  expect(tried({ ideal: 0.9, expected: 1, stake: 0 })).toMatchObject({ chance: 1, win: 0.9, worth: 0.9, doubt: 0 });
});
