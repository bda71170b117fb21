import { clubTable, nearestPocket, pointAlong, pointIn, seededRandom, tournamentTable } from "@snooker/geometry";
import { depthIn } from "@snooker/geometry/internal";
import { describe, expect, test } from "vitest";
import leftInJaws from "./fixtures/left-in-jaws.json";
import { outcomeOf, positionAt, sample, simulate, simulateFrom } from "./index";
import { audit } from "./testing/audit";
import { errorFrom, G, R, rolling, state } from "./testing/helpers";

const middleOf = (table) => table.pockets.find(({ id }) => id === "middle-left");
const FALL = middleOf(tournamentTable).fall.nearest.y;
const kinds = ({ events }) => events.map(({ kind }) => kind);

test("a fast ball flies across the hole, and is down only at the leather", () => {
  const simulation = simulateFrom({ blue: rolling(0, FALL - 1e-9, 0, 3) });
  expect(sample(simulation, 0.01).blue.position.z).toBeCloseTo(R - (G * 0.01 ** 2) / 2, 9);
  const { well } = middleOf(tournamentTable);
  expect(kinds(simulation)).toEqual(["pot", "leather", "net"]);
  expect(simulation.events[0].position.y).toBeCloseTo(well.centre.y + well.radius - R, 9);
});

test.each([0.02, 0.2, 0.4])("a ball that rolls over at %f m/s leaves the edge where mechanics says", (speed) => {
  // With no slip, a sphere leaves an edge when cos θ = (10 + 7v²/gR) / 17. Rough cloth keeps it from slipping sooner.
  const options = { table: clubTable, params: { slideFriction: 1 } };
  const fall = middleOf(clubTable).fall.nearest.y;
  const simulation = simulateFrom({ blue: rolling(0, fall - 1e-9, 0, speed) }, options);
  const leaves = Math.acos((10 + (7 * speed ** 2) / (G * R)) / 17);
  let lastTouch = 0;
  for (let time = 0; sample(simulation, time).blue; time += 5e-4) {
    const { position, velocity } = sample(simulation, time).blue;
    const angle = Math.atan2(position.y - fall, position.z);
    const gap = Math.hypot(position.y - fall, position.z) - R;
    if (gap < 5e-6) lastTouch = angle;
    if (angle > 0.7 * leaves) continue;
    expect(gap).toBeLessThan(5e-6);
    const expected = Math.sqrt(speed ** 2 + (10 / 7) * G * R * (1 - Math.cos(angle)));
    expect(Math.abs(Math.hypot(velocity.y, velocity.z) - expected)).toBeLessThan(0.004);
  }
  expect(Math.abs(lastTouch - leaves)).toBeLessThan(0.12);
  expect(simulation.outcome.potted).toEqual(["blue"]);
});

describe("a ball sent at the tournament middle from 45°, at 3 m/s", () => {
  const shots = Array.from({ length: 120 }, (_, i) => {
    const simulation = simulateFrom({ blue: rolling(-0.24 + i * 5e-4, 0.689, 3 * Math.SQRT1_2, 3 * Math.SQRT1_2) });
    const rattles = simulation.events.filter(({ kind, position }) => kind === "jaw" && position.z < R);
    return { simulation, rattles, pocket: simulation.events.find(({ kind }) => kind === "pot")?.pocket };
  });

  test("may rattle over the hole and drop", () => {
    expect(shots.some(({ rattles, pocket }) => rattles.length >= 2 && pocket === "middle-left")).toBe(true);
  });

  test("may sink, and still be thrown back onto the bed", () => {
    expect(shots.some(({ rattles, simulation }) => rattles.length > 0 && simulation.outcome.layout.blue)).toBe(true);
  });

  test("never passes through anything", () => {
    expect(shots.flatMap(({ simulation }) => audit(simulation, tournamentTable))).toEqual([]);
  });
});

test("a ball that is tipping in can be struck, and then both are still in play", () => {
  const simulation = simulateFrom({ black: rolling(0, FALL - 1e-9, 0, 0.01), cue: rolling(0, FALL - 0.19, 0, 1) });
  const hit = simulation.events.find(({ kind }) => kind === "ball");
  const { black, cue } = sample(simulation, hit.time);
  expect(black.position.y).toBeGreaterThan(FALL);
  expect(black.position.z).toBeLessThan(R);
  expect(black.velocity.y).toBeGreaterThan(cue.velocity.y);
  expect(audit(simulation, tournamentTable)).toEqual([]);
});

test("screw takes a ball back off the edge", () => {
  const simulation = simulateFrom({ cue: state([0, FALL - 1e-4, R], [0, 0.1, 0], [60, 0, 0]) });
  expect(sample(simulation, 0.04).cue.position.y).toBeGreaterThan(FALL + 1e-3);
  expect(simulation.outcome.layout.cue.y).toBeLessThan(FALL);
});

test("a sample of a ball over the hole can be played on", () => {
  const whole = simulateFrom({ blue: rolling(0.01, FALL - 0.01, 0, 0.6) });
  const { blue } = sample(whole, 0.05);
  expect(blue.position.z).toBeLessThan(R - 1e-3);
  expect(simulateFrom({ blue }).events[0].time).toBeCloseTo(whole.events[0].time - 0.05, 9);
});

test.each([
  ["in the slate's edge", [0, FALL + 0.005, R - 0.005]],
  ["under the bed", [0, FALL + 0.05, -0.01]],
])("simulateFrom refuses a ball %s", (_, position) => {
  expect(errorFrom(() => simulateFrom({ blue: state(position) })).code).toBe("ball-off-table");
});

describe.each([tournamentTable, clubTable])("$name", (table) => {
  test("a ball at rest on the very brink stays until it is hit", () => {
    for (const pocket of table.pockets) {
      const black = pointAlong(pocket.fall.nearest, pocket.axis, -1e-12);
      const layout = { cue: pointAlong(black, pocket.axis, -0.3), black };
      const angle = Math.atan2(pocket.axis.y, pocket.axis.x);
      expect(outcomeOf(layout, { angle: angle + Math.PI, speed: 0.2 }, { table }).layout.black).toEqual(black);
      expect(outcomeOf(layout, { angle, speed: 0.5 }, { table }).potted).toContain("black");
    }
  });

  test("a ball that the first engine left in the jaws stays there, and can be potted", () => {
    expect(leftInJaws.places[table.id].length).toBeGreaterThan(3);
    for (const pink of leftInJaws.places[table.id]) {
      const { axis } = nearestPocket(table, pink);
      const layout = { cue: pointAlong(pink, axis, -0.3), pink };
      const angle = Math.atan2(axis.y, axis.x);
      expect(outcomeOf(layout, { angle: angle + Math.PI, speed: 0.2 }, { table }).layout.pink).toEqual(pink);
      expect(outcomeOf(layout, { angle, speed: 0.6 }, { table }).potted).toContain("pink");
    }
  });

  test("a search skips the tipping that is certain, and agrees with the recorded shot, which skips nothing", () => {
    const random = seededRandom(3);
    let skipped = 0;
    for (let i = 0; i < 900; i++) {
      const pocket = table.pockets[i % 6];
      const depth = depthIn(pocket, pocket.fall.nearest);
      const cue = pointIn(pocket, depth - 0.12, (random() - 0.5) * 0.03);
      const target = pointIn(pocket, depth, (random() - 0.5) * 0.09);
      const tip = { side: (random() - 0.5) * 0.5, height: 0.4 };
      const shot = { angle: Math.atan2(target.y - cue.y, target.x - cue.x), speed: 0.18 + 0.35 * random(), tip };
      const { outcome, paths } = simulate({ cue }, shot, { table });
      expect(outcomeOf({ cue }, shot, { table })).toStrictEqual(outcome);
      if (outcome.potted.length === 0 || paths.firstPiece[1] < 30) continue;
      try {
        outcomeOf({ cue }, shot, { table, maxEvents: 5 });
        skipped++;
      } catch (error) {
        expect(error.code).toBe("too-many-events");
      }
    }
    expect(skipped).toBeGreaterThan(100);
  });

  test("a ball dropped on the slate's edge can bounce out onto the bed", () => {
    const { y } = middleOf(table).fall.nearest;
    const simulation = simulateFrom({ pink: state([0, y + 0.003, R + 0.02], [0, -0.01, 0], [40, 0, 0]) }, { table });
    expect(simulation.events[0].kind).toBe("bed");
    expect(simulation.events[0].position.y).toBeGreaterThan(y);
    const end = {};
    positionAt(simulation, "pink", Infinity, end);
    expect(end.z).toBe(R);
  });
});

test("the point where a straight jaw meets its cushion is the jaw", () => {
  const { start } = middleOf(clubTable).jaws[0];
  const { events } = simulateFrom({ cue: rolling(start.x - R / 2, 0.7, 0, 1) }, { table: clubTable });
  expect(events[0].kind).toBe("jaw");
});
