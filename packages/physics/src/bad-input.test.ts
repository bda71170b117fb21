import { clubTable, rack, tournamentContract, tournamentTable } from "@snooker/geometry";
import { expect, test } from "vitest";
import {
  ballSpeed,
  firstContact,
  outcomeOf,
  positionAt,
  sample,
  simulate,
  simulateFrom,
  solverFor,
  strike,
  tracePath,
  wouldPush,
} from "./index";
import { errorFrom, R, state } from "./testing/helpers";

const cue = { x: -1, y: 0 };
const shot = { angle: 0, speed: 1 };
const solveOnce = (layout, shot, options) => solverFor(layout, options)(shot);

test.each([
  ["overlapping balls", { cue, blue: { x: -0.96, y: 0 } }, shot, {}, "balls-overlap", /cue and blue.*40 mm.*52.5 mm/],
  ["an overlap of 2 µm", { cue, blue: { x: -0.947502, y: 0 } }, shot, {}, "balls-overlap", /52.498 mm/],
  ["a ball off the table", { cue, pink: { x: 2, y: 0 } }, shot, {}, "ball-off-table", /pink is at \(2, 0\).*within/],
  ["a ball in a cushion", { cue: { x: 0.5, y: 0.87 } }, shot, {}, "ball-off-table", /0.87/],
  ["a ball over a pocket", { cue: { x: 1.757, y: 0.862 } }, shot, { table: clubTable }, "ball-off-table", /pocket/],
  ["NaN in a place", { cue: { x: NaN, y: 0 } }, shot, {}, "not-finite", /cue.*NaN.*finite/],
  ["text for a number", { cue: { x: "0.5", y: 0 } }, shot, {}, "not-finite", /"0.5"/],
  ["a pair for a place", { cue: [0, 0] }, shot, {}, "not-finite", /\{ x, y \}/],
  ["null for a place", { cue, blue: null }, shot, {}, "not-finite", /leave the ball out/],
  ["an unknown ball", { cue, "red-16": { x: 0, y: 0 } }, shot, {}, "unknown-ball", /"red-16".*"red-15"/],
  ["no cue ball", { blue: cue }, shot, {}, "missing-cue-ball", /Add cue/],
  ["no layout", undefined, shot, {}, "invalid-layout", /undefined/],
  ["a list for a layout", [cue], shot, {}, "invalid-layout", /array/],
  ["millimetres", { cue: { x: -1047, y: 146 } }, shot, {}, "wrong-units", /-1047.*divide by 1000/],
  ["no speed", { cue }, { angle: 0, speed: 0 }, {}, "speed-out-of-range", /is 0.*at most 12/],
  ["too much speed", { cue }, { angle: 0, speed: 3000 }, {}, "speed-out-of-range", /3000.*m\/s/],
  ["NaN for an angle", { cue }, { angle: NaN, speed: 1 }, {}, "not-finite", /angle is NaN/],
  ["degrees of elevation", { cue }, { ...shot, elevation: 10 }, {}, "elevation-out-of-range", /10.*radians/],
  ["a tip off the ball", { cue }, { ...shot, tip: { side: 12, height: 0 } }, {}, "tip-off-ball", /12.*radii/],
  ["an unknown coefficient", { cue }, shot, { params: { friction: 1 } }, "unknown-param", /"friction".*slideFriction/],
  ["frictionless cloth", { cue }, shot, { params: { rollFriction: 0 } }, "invalid-param", /rollFriction is 0/],
  ["half a law", { cue }, shot, { params: { ballFriction: { base: 0.1 } } }, "invalid-param", /ballFriction.amplitude/],
  ["a bed that bounces for ever", { cue }, shot, { params: { bedRestitution: 1 } }, "invalid-param", /bedRestitution/],
  ["a misspelt option", { cue }, shot, { tabel: clubTable }, "unknown-option", /"tabel".*mean "table"/],
  ["a table for the options", { cue }, shot, clubTable, "unknown-option", /"id"/],
  ["null for the options", { cue }, shot, null, "invalid-option", /null/],
  ["an edited table", { cue }, shot, { table: { ...tournamentTable, length: 3 } }, "invalid-table", /defineTable/],
  ["a contract for a table", { cue }, shot, { table: tournamentContract }, "invalid-table", /defineTable/],
  ["a bound of no events", { cue }, shot, { maxEvents: 0 }, "invalid-option", /maxEvents is 0/],
])("%s is refused with its cause and remedy", (_, layout, shot, options, code, message) => {
  for (const run of [simulate, outcomeOf, firstContact, wouldPush, solveOnce]) {
    expect(errorFrom(() => run(layout, shot, options))).toMatchObject({
      code,
      message: expect.stringMatching(message),
    });
  }
});

test.each([
  ["z = 0 for a ball on the cloth", { cue: state([0, 0, 0]) }, "ball-off-table", /radius, 0.02625/],
  ["a hop inside a cushion", { cue: state([0.5, 0.88, R + 0.005]) }, "ball-off-table", /in a cushion/],
  ["a ball inside the rail", { cue: state([0.5, 0.96, R + 0.005]) }, "ball-off-table", /in a cushion/],
  ["balls that overlap in the air", { cue: state([0, 0, 0.2]), blue: state([0, 0, 0.24]) }, "balls-overlap", /40 mm/],
  ["no spin", { cue: { ...state([0, 0, R]), spin: undefined } }, "not-finite", /spin.x is undefined/],
  ["mm/s", { cue: state([0, 0, R], [2000, 0, 0]) }, "speed-out-of-range", /2000.*m\/s/],
  ["millimetres", { cue: state([0, 0, 26.25]) }, "wrong-units", /metres/],
  ["an unknown ball", { white: state([0, 0, R]) }, "unknown-ball", /"white"/],
])("simulateFrom refuses %s", (_, states, code, message) => {
  expect(errorFrom(() => simulateFrom(states))).toMatchObject({ code, message: expect.stringMatching(message) });
});

test("every other function refuses an unknown option too", () => {
  const calls = [
    () => simulateFrom({}, { param: {} }),
    () => strike(shot, { param: {} }),
    () => ballSpeed(1, undefined, { param: {} }),
    () => tracePath(simulate({ cue }, shot), "cue", { form: 1 }),
  ];
  for (const call of calls) expect(errorFrom(call).code).toBe("unknown-option");
});

test("a bad time, ball or cue speed is refused", () => {
  const simulation = simulate({ cue }, shot);
  expect(errorFrom(() => sample(simulation, NaN)).code).toBe("not-finite");
  expect(errorFrom(() => positionAt(simulation, "white", 0, {})).code).toBe("unknown-ball");
  expect(errorFrom(() => ballSpeed(-1)).code).toBe("speed-out-of-range");
});

test("a micrometre of overlap counts as touching, and a ball may be listed as undefined", () => {
  const outcome = outcomeOf({ cue, blue: { x: -0.947501, y: 0 }, pink: undefined }, shot);
  expect(outcome).toMatchObject({ firstHit: ["blue"], pushed: "blue" });
  expect(Object.keys(outcome.layout)).toEqual(["cue", "blue"]);
});

test("reaching the bound on work is an error that carries the shot, and leaves the solver usable", () => {
  const layout = rack({ seed: 1 });
  const smash = { angle: 0.1, speed: 9 };
  const expected = simulate(layout, smash);
  const error = errorFrom(() => simulate(layout, smash, { maxEvents: 10 }));
  expect(error).toMatchObject({ code: "too-many-events", details: { layout, shot: smash, table: "tournament" } });
  expect(simulate(error.details.layout, error.details.shot)).toEqual(expected);
});

test("the caller's data is neither changed nor shared", () => {
  const layout = rack({ seed: 1 });
  const input = [layout, { angle: 0.1, speed: 5, tip: { side: 0.1, height: 0 } }, { params: { squirt: 0 } }];
  const before = structuredClone(input);
  const { outcome } = simulate(...input);
  for (const place of Object.values(outcome.layout)) place.x = 0;
  expect(input).toEqual(before);
});
