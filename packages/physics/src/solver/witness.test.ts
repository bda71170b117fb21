import { expect, test } from "vitest";
import { outcomeOf, sample, simulate, simulateFrom, wouldPush } from "../index";
import { R, rolling, state } from "../testing/helpers";

const cue = { x: 0, y: 0 };
const touching = { cue, "red-1": { x: 2 * R, y: 0 } };

test("S3 R8(b): playing into a touching ball is a push, however thinly", () => {
  for (const angle of [0, 1.5]) expect(outcomeOf(touching, { angle, speed: 1 }).pushed).toBe("red-1");
});

test("S3 R8(b): playing away and coming back onto it is not", () => {
  const outcome = outcomeOf(touching, { angle: Math.PI, speed: 3 });
  expect(outcome).toMatchObject({ firstHit: ["red-1"], cushion: true });
  expect(outcome.pushed).toBeUndefined();
});

test("a ball a millimetre away is hit, not pushed", () => {
  const outcome = outcomeOf({ cue, "red-1": { x: 2 * R + 0.001, y: 0 } }, { angle: 0, speed: 0.3 });
  expect(outcome).toStrictEqual({ firstHit: ["red-1"], potted: [], cushion: false, layout: expect.anything() });
});

/** A red that the cue ball, sent along +x, meets after `gap` metres at a cut of `degrees`. */
function redAt(gap, degrees) {
  const cut = (degrees * Math.PI) / 180;
  return { x: gap + 2 * R * Math.cos(cut), y: 2 * R * Math.sin(cut) };
}

test.each([
  ["full through a ball 0.01 mm away is a push", 1e-5, 0, 3, "red-1"],
  ["half ball on one 1 mm away is a push", 1e-3, 30, 3, "red-1"],
  ["a quarter ball is no fine edge", 1e-4, 49, 1, "red-1"],
  ["a very fine edge is fair", 1e-4, 85, 3, undefined],
  ["a ball that is met after the tip has left is fair", 5e-3, 0, 3, undefined],
])("S2 R19: %s", (_, gap, degrees, speed, pushed) => {
  const stroke = [
    { cue, "red-1": redAt(gap, degrees) },
    { angle: 0, speed },
  ];
  expect(outcomeOf(...stroke).firstHit).toEqual(["red-1"]);
  expect(outcomeOf(...stroke).pushed).toBe(pushed);
  expect(wouldPush(...stroke)).toBe(pushed);
});

test("S2 R19: a fine edge on the first ball does not excuse a push on the second", () => {
  const stroke = [
    { cue, "red-1": redAt(1e-5, 87), blue: redAt(1e-3, -10) },
    { angle: 0, speed: 3 },
  ];
  expect(outcomeOf(...stroke)).toMatchObject({ firstHit: ["red-1"], pushed: "blue" });
  expect(wouldPush(...stroke)).toBe("blue");
});

test("balls that meet with no cue on them are not pushed", () => {
  expect(simulateFrom({ cue: rolling(0, 0, 3, 0), blue: state([2 * R, 0, R]) }).outcome.pushed).toBeUndefined();
});

test("of two balls pushed, the more valuable is named", () => {
  const layout = { ...touching, pink: { x: 0, y: 2 * R } };
  expect(outcomeOf(layout, { angle: 0.7, speed: 1 })).toMatchObject({ pushed: "pink", firstHit: ["red-1", "pink"] });
});

test("a ball hit 10 µm before another is hit first alone", () => {
  const layout = { cue, "red-1": { x: 0.30001, y: 0.03 }, blue: { x: 0.3, y: -0.03 } };
  expect(outcomeOf(layout, { angle: 0, speed: 1 }).firstHit).toEqual(["blue"]);
});

test("an ideal ball that splits two others comes back at a fifth of its speed", () => {
  // Momentum and energy leave one symmetric answer: −v/5, and 2√3 v/5 for each of the others.
  const x = Math.sqrt(3) * R;
  const states = { cue: state([0, 0, R], [1, 0, 0]), blue: state([x, R, R]), pink: state([x, -R, R]) };
  const after = sample(simulateFrom(states, { params: { ballRestitution: 1, ballFriction: 0 } }), 0);
  expect(after.cue.velocity.x).toBeCloseTo(-0.2, 10);
  expect(Math.hypot(after.blue.velocity.x, after.blue.velocity.y)).toBeCloseTo(0.4 * Math.sqrt(3), 10);
});

test("two balls that reach a third together leave it on their line of symmetry", () => {
  const { outcome } = simulateFrom({
    yellow: rolling(-0.3, 0.2, 0.6, -0.4),
    green: rolling(-0.3, -0.2, 0.6, 0.4),
    cue: state([0, 0, R]),
  });
  expect(outcome.firstHit).toEqual(["yellow", "green"]);
  expect(outcome.layout.cue.y).toBe(0);
});

test("events carry the time, place and speed of each impact, in order", () => {
  const { events } = simulate({ cue, blue: { x: 0.5, y: 0 } }, { angle: 0, speed: 1.5, tip: { side: 0, height: 0.4 } });
  const drag = 0.0128 * 9.81;
  const speed = Math.sqrt(1.5 ** 2 - 2 * drag * (0.5 - 2 * R));
  expect(events.find(({ kind }) => kind === "ball")).toEqual({
    kind: "ball",
    balls: ["cue", "blue"],
    time: expect.closeTo((1.5 - speed) / drag, 8),
    position: { x: expect.closeTo(0.5 - R, 8), y: 0, z: R },
    speed: expect.closeTo(speed, 8),
  });
  expect(events.find(({ kind }) => kind === "cushion").position.x).toBeCloseTo(1.78435 - R, 8);
  expect(events.map(({ time }) => time)).toEqual(events.map(({ time }) => time).sort((a, b) => a - b));
});
