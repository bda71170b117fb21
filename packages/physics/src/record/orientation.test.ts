import { type BallId, rack, tournamentTable } from "@snooker/geometry";
import { expect, test } from "vitest";
import { orientationAt, positionAt, type Simulation, simulate, spinAt } from "../index";

const R = tournamentTable.ballRadius;
const alone = { cue: { x: 0, y: 0 } };

function orientation(simulation: Simulation, id: BallId, time: number) {
  const out = { x: NaN, y: NaN, z: NaN, w: NaN };
  orientationAt(simulation, id, time, out);
  return out;
}

test("a rolling ball turns about its left by its distance over its radius", () => {
  const simulation = simulate(alone, { angle: 0, speed: 0.5, tip: { side: 0, height: 0.4 } });
  const centre = { x: 0, y: 0, z: 0 };
  for (const time of [2, 0.1, 1, Infinity]) {
    positionAt(simulation, "cue", time, centre);
    const half = centre.x / R / 2;
    const expected = [0, Math.sin(half), 0, Math.cos(half)].map((part) => expect.closeTo(part, 6));
    expect(Object.values(orientation(simulation, "cue", time))).toEqual(expected);
  }
});

test("screw turns it backward, and right-hand side anticlockwise from above", () => {
  const after = (side: number, height: number) =>
    orientation(simulate(alone, { angle: 0, speed: 1, tip: { side, height } }), "cue", 0.02);
  expect(after(0, -0.4).y).toBeLessThan(-0.2);
  expect(after(0.4, 0).z).toBeGreaterThan(0.2);
});

test.each([
  ["a break-off with side", rack(), { angle: 0.02, speed: 3, tip: { side: 0.4, height: 0.1 } }],
  ["a massé", alone, { angle: 1, speed: 2, tip: { side: -0.35, height: -0.3 }, elevation: 1.2 }],
  ["an in-off with screw", alone, { angle: Math.PI / 2, speed: 2, tip: { side: 0.1, height: -0.4 } }],
])("through %s, it is within 0.01 rad of adding up the spin in tiny steps", (_, layout, shot) => {
  const simulation = simulate(layout, shot);
  const spin = { x: 0, y: 0, z: 0 };
  const times = [...new Set([...simulation.events.map(({ time }) => time), simulation.duration])];
  let [x, y, z, w] = [0, 0, 0, 1];
  let [from, worst] = [0, 0];
  for (const to of times) {
    const steps = Math.ceil((to - from) / 5e-5);
    const step = (to - from) / steps;
    for (let i = 0; i < steps; i++) {
      spinAt(simulation, "cue", from + (i + 0.5) * step, spin);
      const rate = Math.hypot(spin.x, spin.y, spin.z) || 1e-30;
      const [share, d] = [Math.sin((rate * step) / 2) / rate, Math.cos((rate * step) / 2)];
      const [a, b, c] = [spin.x * share, spin.y * share, spin.z * share];
      [x, y, z, w] = [
        w * a + x * d + z * b - y * c,
        w * b + y * d + x * c - z * a,
        w * c + z * d + y * a - x * b,
        w * d - x * a - y * b - z * c,
      ];
    }
    const got = orientation(simulation, "cue", to);
    worst = Math.max(worst, 2 * Math.hypot(got.x - x, got.y - y, got.z - z, got.w - w));
    from = to;
  }
  expect(worst).toBeLessThan(0.01);
});

test("a ball has not turned before the strike, or if it never moves; one that is absent is left alone", () => {
  const simulation = simulate({ ...alone, blue: { x: 0, y: 0.5 } }, { angle: 0, speed: 0.3 });
  expect(orientation(simulation, "cue", -1)).toEqual({ x: 0, y: 0, z: 0, w: 1 });
  expect(orientation(simulation, "blue", 5)).toEqual({ x: 0, y: 0, z: 0, w: 1 });
  expect(orientationAt(simulation, "pink", 1, { x: 0, y: 0, z: 0, w: 0 })).toBe(false);
  expect(orientation(simulation, "pink", 1).w).toBeNaN();
});
