import { outcomeOf } from "@snooker/physics";
import { frameFrom } from "@snooker/rules";
import { expect, test } from "vitest";
import { planOf, startAt } from "../candidates/plan";
import { settingsOf } from "../context/options";
import { newSearch } from "../context/search";
import { withError } from "../index";
import { SPOTS } from "../testing/positions";
import { candidateOf, isSound, tryOut } from "./candidate";
import { valueOf } from "./verdict";

// prettier-ignore
const REDS = [
  [0.93941, 0.00024], [0.97514, -0.03823], [0.97107, 0.04786], [1.02245, -0.06112], [1.02354, 0.00354],
  [0.9419, 0.19216], [1.12015, -0.06719], [1.07089, -0.03424], [1.06034, 0.04129], [1.07802, 0.10666],
  [1.1272, -0.36075], [1.40938, -0.13549], [1.53925, 0.28486], [1.27415, 0.17855], [1.05829, 0.21921],
];

test("a safety gets no credit for the red that it often flukes through the pack", () => {
  const reds = Object.fromEntries(REDS.map(([x, y], i) => [`red-${i + 1}`, { x, y }]));
  const cue = { x: -1.01153, y: -0.44587 };
  const frame = frameFrom({ layout: { ...SPOTS, ...reds, pink: { x: 0.88647, y: 0.00021 }, cue } });
  // An escape's cue is simply pointed, and a plain stroke takes whatever comes.
  const [careful, hopeful] = [false, true].map((isPlain) => {
    const search = newSearch(frame, settingsOf({}));
    const plan = { ...planOf(frame, startAt(frame, cue), "escape", "red-4"), isPlain };
    const candidate = candidateOf(search, { plan, heading: 0.173009, speed: 2.487, side: 0, height: 0.146 });
    expect(isSound(search, candidate)).toBe(true);
    tryOut(search, candidate, 400);
    return candidate;
  });
  const search = newSearch(frame, settingsOf({}));
  const played = Array.from({ length: 400 }, (_, seed) =>
    outcomeOf(frame.layout, withError(frame, { kind: "stroke", shot: careful.shot }, { seed }).shot),
  );
  const meanWin = (outcomes) =>
    outcomes.reduce((sum, each) => sum + valueOf(search, {}, each).win, 0) / outcomes.length;
  const dry = played.filter(({ potted }) => potted.length === 0);
  expect(meanWin(played)).toBeGreaterThan(meanWin(dry) + 0.03);
  expect(Math.abs(careful.win - meanWin(dry))).toBeLessThan(0.015);
  expect(Math.abs(hopeful.win - meanWin(played))).toBeLessThan(0.015);
});
