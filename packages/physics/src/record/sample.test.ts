import { clubTable, distance, pointAlong, rack, tournamentTable } from "@snooker/geometry";
import { distanceToJaw } from "@snooker/geometry/internal";
import { describe, expect, test } from "vitest";
import { outcomeOf, positionAt, sample, simulate, simulateFrom, spinAt } from "../index";
import { R, rolling } from "../testing/helpers";

function placeAt(simulation, id, time) {
  const out = { x: NaN, y: NaN, z: NaN };
  positionAt(simulation, id, time, out);
  return out;
}

describe("a break-off", () => {
  const layout = rack({ seed: 2 });
  const simulation = simulate(layout, { angle: 0.02, speed: 3, tip: { side: 0.2, height: 0.1 }, elevation: 0.08 });
  const places = (states) =>
    Object.fromEntries(
      Object.entries(states).map(
        ([
          id,
          {
            position: { x, y },
          },
        ]) => [id, { x, y }],
      ),
    );

  test("starts at the layout and ends at the outcome, however far outside the time is", () => {
    for (const time of [-1, 0]) expect(places(sample(simulation, time))).toEqual(layout);
    for (const time of [simulation.duration, Infinity]) {
      expect(places(sample(simulation, time))).toEqual(simulation.outcome.layout);
      for (const { velocity, spin } of Object.values(sample(simulation, time))) {
        expect(Math.hypot(...Object.values(velocity), ...Object.values(spin))).toBe(0);
      }
    }
  });

  test("reads the same through positionAt, spinAt and a structured clone", () => {
    const clone = structuredClone(simulation);
    const spin = {};
    for (const time of [0.01, 0.3, 1.1, 2.5]) {
      const { cue } = sample(simulation, time);
      spinAt(clone, "cue", time, spin);
      expect({ position: placeAt(clone, "cue", time), spin }).toEqual({ position: cue.position, spin: cue.spin });
    }
  });

  test("goes on from any sample to the same finish", () => {
    const { outcome } = simulateFrom(sample(simulation, 2));
    for (const [id, place] of Object.entries(simulation.outcome.layout)) {
      expect(distance(outcome.layout[id], place)).toBeLessThan(1e-6);
    }
  });

  test("is not disturbed by later shots", () => {
    const before = structuredClone(simulation);
    simulate(layout, { angle: 0.1, speed: 9 });
    expect(simulation).toEqual(before);
  });
});

test("a ball that was not in the shot has no position", () => {
  const out = { x: 1, y: 2, z: 3 };
  expect(positionAt(simulate({ cue: { x: 0, y: 0 } }, { angle: 0, speed: 1 }), "pink", 0, out)).toBe(false);
  expect(out).toEqual({ x: 1, y: 2, z: 3 });
});

test("a ball may stop in the jaws, and be played from there", () => {
  const speed = Math.sqrt(2 * 0.0128 * 9.81 * 0.395);
  const { layout } = simulateFrom({ cue: rolling(0, 0.5, 0, speed) }).outcome;
  expect(layout.cue.y).toBeCloseTo(0.895, 9);
  expect(outcomeOf(layout, { angle: Math.PI / 2, speed: 0.1 }).potted).toEqual(["cue"]);
});

describe.each([tournamentTable, clubTable])("the drop, $name", (table) => {
  const pots = table.pockets.flatMap((pocket) =>
    [0.01, 0.3, 1.5, 6].flatMap((speed) => [0, 0.3, -0.6].map((angle) => ({ pocket, speed, angle }))),
  );

  test("clears the edge and the jaws, and ends in the net", () => {
    for (const { pocket, speed, angle } of pots) {
      const heading = Math.atan2(pocket.axis.y, pocket.axis.x) + angle;
      const along = { x: Math.cos(heading), y: Math.sin(heading) };
      const start = pointAlong(pocket.fall.nearest, along, -1e-4);
      const simulation = simulateFrom({ pink: rolling(start.x, start.y, speed * along.x, speed * along.y) }, { table });
      const pot = simulation.events.find(({ kind }) => kind === "pot");
      // From a wide angle, the jaws may throw a fast ball out.
      if (speed > 1 && angle !== 0 && pot?.pocket !== pocket.id) continue;
      expect(pot.pocket).toBe(pocket.id);
      expect(sample(simulation, pot.time)).toEqual({});

      let last = pot.position;
      for (let time = pot.time; time < simulation.duration; time += 0.002) {
        const place = placeAt(simulation, "pink", time);
        expect(place.z).toBeLessThanOrEqual(last.z + 1e-4);
        expect(distance(place, last)).toBeLessThan(0.002 * Math.max(speed, 1) + 1e-9);
        // Half a millimetre is less than a pixel.
        expect(Math.hypot(distance(place, pocket.fall.nearest), place.z)).toBeGreaterThan(R - 5e-4);
        const underFace = table.cushion.faceBottom - place.z;
        for (const jaw of place.z > 0 ? pocket.jaws : []) {
          expect(Math.hypot(distanceToJaw(jaw, place), underFace)).toBeGreaterThan(R - 5e-4);
        }
        last = place;
      }
      const end = placeAt(simulation, "pink", Infinity);
      expect(distance(end, pocket.well.centre)).toBeLessThan(1e-9);
      expect(end.z).toBeCloseTo(R - pocket.well.depth, 9);
      expect(simulation.events.at(-1)).toMatchObject({ kind: "net", time: simulation.duration });
      expect(simulation.duration).toBeLessThan(0.7);
    }
  });
});
