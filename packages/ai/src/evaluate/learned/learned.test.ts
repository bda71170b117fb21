import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { COLOURS, REDS, seededRandom } from "@snooker/geometry";
import { frameFrom } from "@snooker/rules";
import { expect, test } from "vitest";
import { STANDARDS } from "../../skill/standards";
import { scattered, SPOTS } from "../../testing/positions";
import { sequelOf, potsFor, prospect } from "../prospect";
import { newEvaluator, turnOf } from "../position";
import { appraise } from "./appraise";
import { describe } from "./inputs";
import { networkOf } from "./network";
import weights from "./network.json";
import { outlookOf, positionFrom } from "./position-play";
import { situationsOf } from "./situations";

/** The arguments with which a frame is judged. */
function judged(frame, standard = STANDARDS.champion) {
  return [newEvaluator(frame, standard), frame.layout.cue, turnOf(frame)];
}

function randomFrame(seed) {
  const reds = [0, 1, 3, 8, 15][seed % 5];
  const colours = reds > 0 ? COLOURS : COLOURS.slice(seed % 6);
  const layout = scattered(["cue", ...REDS.slice(0, reds), ...colours], seededRandom(seed, "learned"));
  const scores = colours.length > 1 ? [seed % 80, 40] : [43, 40];
  return frameFrom({ layout, scores, ...(reds > 0 && seed % 2 === 0 && { ballOn: "colour" }) });
}

test("a network gives what its equation does", () => {
  const random = seededRandom(1);
  const row = (length) => Array.from({ length }, () => 2 * random() - 1);
  const [hidden, output] = [Array.from({ length: 8 }, () => row(6)), [row(9), row(9)]];
  const inputs = row(5);
  const through = ([bias, ...each], values) => each.reduce((sum, weight, i) => sum + weight * values[i], bias);
  const units = hidden.map((unit) => Math.max(0, through(unit, inputs)));
  expect(units).toContain(0);
  const [first, second] = output.map((each) => Math.exp(through(each, units)));
  const shares = [first, second].map((weight) => expect.closeTo(weight / (1 + first + second), 12));
  expect(networkOf({ hidden, output })(inputs)).toEqual(shares);
});

test("the weights are under 40 kB gzipped", () => {
  expect(gzipSync(readFileSync(new URL("network.json", import.meta.url))).length).toBeLessThan(40_000);
});

test("every position gives one modest number for each weight", () => {
  for (let seed = 0; seed < 300; seed++) {
    const [evaluator, cue, turn] = judged(randomFrame(seed));
    const { inputs } = describe(evaluator, cue, turn);
    expect(inputs).toHaveLength(weights.hidden[0].length - 1);
    expect(situationsOf(evaluator, turn, 0)).toHaveLength(weights.output.length);
    expect(inputs.filter((input) => !(Math.abs(input) <= 3))).toEqual([]);
  }
});

test("the network is told nothing of the score", () => {
  for (let seed = 0; seed < 40; seed++) {
    const [evaluator, cue, turn] = judged(randomFrame(seed));
    const [behind, ahead] = [-60, 20].map((lead) => describe(evaluator, cue, { ...turn, lead }).inputs);
    expect(behind).toEqual(ahead);
  }
});

test("a position and its mirror image are worth the same", () => {
  for (let seed = 0; seed < 40; seed++) {
    // The yellow's and the green's spots are not each other's image.
    const layout = scattered(["cue", ...REDS.slice(0, seed % 7), "blue", "pink", "black"], seededRandom(seed));
    const image = Object.fromEntries(Object.entries(layout).map(([id, { x, y }]) => [id, { x, y: -y }]));
    const [one, other] = [layout, image].map((balls) => appraise(...judged(frameFrom({ layout: balls }))).win);
    expect(other).toBeCloseTo(one, 6);
  }
});

test("a standard unlike any that it learned from is judged by geometry alone", () => {
  const frame = randomFrame(3);
  const isCorrected = (standard) =>
    appraise(...judged(frame, standard)).win !== prospect(...judged(frame, standard)).win;
  const lopsided = { ...STANDARDS.champion, aimError: 0, speedError: 0.3 };
  expect([STANDARDS.champion, STANDARDS.club].map(isCorrected)).toEqual([true, true]);
  expect([STANDARDS.perfect, lopsided].map(isCorrected)).toEqual([false, false]);
});

/** The position that the blue offers into the left middle, from 0.4 m, with the cue ball `x` metres toward the black. */
function offBlue(x) {
  const layout = { blue: SPOTS.blue, pink: SPOTS.pink, black: SPOTS.black, cue: { x, y: -0.4 } };
  const [evaluator, cue, turn] = judged(frameFrom({ layout }));
  const { survey, judgement } = evaluator;
  const outlook = outlookOf(survey, judgement.accuracy, sequelOf(survey, turn));
  return positionFrom(outlook, cue, potsFor(evaluator, cue, turn)[0]);
}

test("the baulk side of the blue is the right side for the pink", () => {
  const [right, straight, wrong] = [-0.15, 0, 0.15].map(offBlue);
  expect(right.best).toBeGreaterThan(Math.max(straight.best, wrong.best) + 0.1);
  expect([right.towardBaulk < 0, wrong.towardBaulk > 0]).toEqual([true, true]);
  // A stun on a straight pot stops the cue ball dead.
  expect(straight.leastRun).toBeCloseTo(0, 3);
});
