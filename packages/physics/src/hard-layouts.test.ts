import { clubTable, distance, tournamentTable } from "@snooker/geometry";
import { describe, expect, test } from "vitest";
import endlessHop from "./fixtures/endless-hop.json";
import hard from "./fixtures/hard-layouts.json";
import { simulate, simulateFrom } from "./index";
import { audit } from "./testing/audit";
import { R, state } from "./testing/helpers";

function run(name, table = tournamentTable, turn = 0, params = {}) {
  const {
    layout: { base, ...placed },
    shot,
  } = hard.shots.find(({ scene }) => scene === name);
  const balls = Object.entries({ ...hard.layouts[base], ...placed });
  const layout = Object.fromEntries(balls.map(([id, [x, y]]) => [id, { x, y }]));
  const {
    speed,
    tip: [side, height],
  } = shot;
  const angle = shot.angle + turn;
  const options = { table, params: { squirt: 0, ...params } };
  if (!name.startsWith("spin-")) {
    return { layout, ...simulate(layout, { angle, speed, tip: { side, height } }, options) };
  }
  // No tip could give this much spin.
  const [cos, sin, spin] = [Math.cos(angle), Math.sin(angle), (2.5 * height * speed) / R];
  const states = Object.fromEntries(balls.map(([id, [x, y]]) => [id, state([x, y, R])]));
  states.cue = state([layout.cue.x, layout.cue.y, R], [speed * cos, speed * sin, 0], [-spin * sin, spin * cos, 0]);
  return { layout, ...simulateFrom(states, options) };
}

describe.each([tournamentTable, clubTable])("$name", (table) => {
  test.each(hard.shots)("$scene comes to rest with no overlap, escape or energy gain", ({ scene }) => {
    const simulation = run(scene, table);
    expect(audit(simulation, table)).toEqual([]);
    expect(simulation.outcome.forcedOff).toBeUndefined();
  });

  test("no angle near the middle jaw lets a ball curl out through the cushion", () => {
    for (let turn = -0.05; turn <= 0.05; turn += 0.0005) {
      expect(audit(run("curl-out-of-middle-jaw", table, turn), table)).toEqual([]);
    }
  });

  test("a gapless pack hit on its axis ends as its own mirror image", () => {
    const { outcome } = run("rack-touching-axial", table);
    const places = Object.values(outcome.layout);
    expect(outcome.layout.cue.y).toBe(0);
    expect(places.filter(({ y }) => Math.abs(y) > 0.2).length).toBeGreaterThan(1);
    for (const { x, y } of places) expect(places).toContainEqual({ x, y: 0 - y });
  });

  test("a cue ball that splits two reds stays on its line and hits both first", () => {
    const { outcome } = run("split-two-symmetric", table);
    expect(outcome.firstHit).toEqual(["red-1", "red-2"]);
    expect(outcome.layout.cue.y).toBe(0);
    expect(outcome.layout["red-1"].y).toBe(-outcome.layout["red-2"].y);
  });
});

test.each(["graze-slow-1um", "graze-fast-10um", "graze-fast-0.3mm", "overlap-1nm-into", "touching-ball-into"])(
  "%s makes contact",
  (name) => {
    // The slow graze was laid out for a faster cloth: on the tournament's it stops half a millimetre short.
    const { events, outcome } = run(name, tournamentTable, 0, { rollFriction: 0.01 });
    expect(events.find(({ kind }) => kind === "ball" || kind === "cushion").kind).toBe("ball");
    expect(outcome.firstHit).toEqual(["red-1"]);
  },
);

test.each(["touching-ball-away", "touching-ball-tangent"])("%s leaves the red where it was", (name) => {
  const { layout, outcome } = run(name);
  expect(distance(outcome.layout["red-1"], layout["red-1"])).toBeLessThan(1e-5);
  expect(outcome.firstHit).toEqual([]);
  expect(outcome.pushed).toBeUndefined();
});

test.each(["frozen-cushion-into", "frozen-cushion-1nm-inside"])("%s rebounds at once", (name) => {
  expect(run(name).events[1]).toMatchObject({ kind: "cushion", time: 0 });
});

test("a flight that is too short for the clock to measure still ends", () => {
  expect(audit(simulate(endlessHop.layout, endlessHop.shot), tournamentTable)).toEqual([]);
});

test("screw that reverses within one slide meets the ball behind", () => {
  expect(run("screw-back-through-start").events.map(({ balls }) => balls)).toContainEqual(["cue", "red-2"]);
});

test("a spinning ball pushes another about a quarter of a metre", () => {
  const { layout, outcome } = run("spin-pushes-ball");
  for (const id of ["cue", "red-1"]) {
    expect(distance(outcome.layout[id], layout[id])).toBeGreaterThan(0.15);
    expect(distance(outcome.layout[id], layout[id])).toBeLessThan(0.35);
  }
});

test("a ball spinning into a cushion ends resting on it", () => {
  expect(run("spin-into-cushion").outcome.layout.cue.y).toBeCloseTo(-0.889 + R, 4);
});
