import { frameFrom, newFrame, newMatch } from "@snooker/rules";
import { simulate } from "@snooker/physics";
import { describe, expect, test } from "vitest";
import { aimToPot, analyse, chooseMove, evaluateMove, LEVELS, withError } from "../index";
import { SPOTS } from "../testing/positions";

const LONG_BLACK = frameFrom({ layout: { cue: { x: -0.3, y: 0.1 }, black: { x: 1.1, y: 0.3 } }, scores: [50, 50] });
const POT = { kind: "stroke", shot: aimToPot(LONG_BLACK.layout, "black", "top-left") };

test.each(LEVELS)("a %s's own best move gets the error that chooseMove gives it", (level) => {
  for (const frame of [LONG_BLACK, newFrame({ seed: 1 })]) {
    const options = { level, seed: 4, maxSimulations: 500 };
    expect(withError(frame, analyse(frame, options)[0].move, { level, seed: 4 })).toEqual(chooseMove(frame, options));
  }
});

test("what a move says of itself does not change its error, and a choice has none", () => {
  const { shot } = withError(LONG_BLACK, POT);
  expect(withError(LONG_BLACK, { ...POT, attempt: "safety", intended: { angle: 0, speed: 1 } })).toMatchObject({
    shot,
    intended: POT.shot,
  });
  expect(withError(LONG_BLACK, { kind: "concede" })).toEqual({ kind: "concede" });
});

test("evaluateMove's pot chance is how often withError's stroke goes in", () => {
  const { potChance, pot, label } = evaluateMove(LONG_BLACK, POT, { level: "amateur" });
  let potted = 0;
  for (let seed = 0; seed < 1000; seed++) {
    const { shot } = withError(LONG_BLACK, POT, { level: "amateur", seed });
    potted += Number(simulate(LONG_BLACK.layout, shot).outcome.potted.includes("black")) / 1000;
  }
  expect([label, pot]).toEqual(["Black to left corner", { ball: "black", pocket: "top-left" }]);
  // Three standard errors.
  expect(Math.abs(potChance - potted)).toBeLessThan(0.05);
});

test("evaluateMove rates a sure pot, a foul and a concession on the last black", () => {
  const frame = frameFrom({ layout: { black: SPOTS.black, cue: { x: 1.25, y: -0.35 } }, scores: [50, 50] });
  const pot = { kind: "stroke", shot: aimToPot(frame.layout, "black", "top-left") };
  expect(evaluateMove(frame, pot, { level: "perfect" })).toMatchObject({ potChance: 1, winChance: 1 });
  expect(evaluateMove(frame, { kind: "stroke", shot: { angle: Math.PI, speed: 0.3 } }).winChance).toBe(0);
  const lost = frameFrom({ layout: { ...SPOTS, cue: { x: -0.8, y: -0.05 } }, scores: [0, 90] });
  expect(evaluateMove(lost, { kind: "concede" }).winChance).toBe(0);
});

describe.each([withError, evaluateMove])("$name refuses", (ask) => {
  test.each([
    ["a match", newMatch(), POT, {}],
    ["no move", LONG_BLACK, undefined, {}],
    ["a stroke with no shot", LONG_BLACK, { kind: "stroke" }, {}],
    ["a cue ball outside the D", newFrame(), { ...POT, from: { x: 0.3, y: 0.5 } }, {}],
    ["an unknown option", LONG_BLACK, POT, { levle: "club" }],
  ])("%s", (_, frame, move, options) => {
    expect(() => ask(frame, move, options)).toThrow(expect.objectContaining({ name: "SnookerError" }));
  });
});
