import { expect, test } from "vitest";
import { add, newTally } from "../context/tally";
import { estimate, setFirstGuess, TRUST } from "./estimate";

const valued = (worth) => ({ win: worth, worth });

/**
 * A stroke that is first guessed to be worth `ideal`, after trials that were `made` and `missed`, with those worths.
 * Other strokes for the same pot have had the misses `elsewhere`.
 */
function tried({ ideal, made = [], missed = [], elsewhere = [], expected, stake = 0.4 }) {
  const tallies = { asMeant: newTally(), missed: newTally(), allMissed: newTally() };
  const stroke = { expected, stake, scatter: 0.1, ...tallies, effort: 0, trials: made.length + missed.length };
  setFirstGuess(stroke, valued(ideal));
  add(stroke.allMissed, valued(0.3), TRUST.miss);
  for (const worth of made) add(stroke.asMeant, valued(worth), 1);
  for (const worth of missed) add(stroke.missed, valued(worth), 1);
  for (const worth of [...missed, ...elsewhere]) add(stroke.allMissed, valued(worth), 1);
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
  const [glimpsed, proved] = [tried({ ideal: 0.505 }), tried({ ideal: 0.5, made: times(15, 0.48, 0.52) })];
  expect(glimpsed.worth).toBeLessThan(proved.worth);
  expect(glimpsed.doubt).toBeGreaterThan(3 * proved.doubt);
});

test("of two strokes with the same mean, the erratic one is in more doubt", () => {
  const [steady, erratic] = [0.01, 0.2].map((by) => tried({ ideal: 0.5, made: times(5, 0.5 - by, 0.5 + by) }));
  expect(erratic.doubt).toBeGreaterThan(2 * steady.doubt);
});

test("a flawless stroke is worth just what it does", () => {
  expect(tried({ ideal: 0.9, expected: 1, stake: 0 })).toMatchObject({ chance: 1, win: 0.9, worth: 0.9, doubt: 0 });
});

test("a pot that has not yet been missed is taken to leave what its neighbours' misses did", () => {
  const [costly, harmless] = [0.1, 0.5].map((left) =>
    tried({ ideal: 0.8, expected: 0.5, elsewhere: times(5000, left) }),
  );
  expect(harmless.win - costly.win).toBeCloseTo(0.5 * (0.5 - 0.1), 1);
});
