import { clubTable, rack, seededRandom, tournamentTable } from "@snooker/geometry";
import { describe, expect, test } from "vitest";
import { outcomeOf, sample, simulate, simulateFrom } from "./index";
import { audit } from "./testing/audit";
import { G, R, state } from "./testing/helpers";

const RAIL = tournamentTable.rail.height;
const kinds = ({ events }) => events.map(({ kind }) => kind);

test("a dropped ball lands after √(2h/g), and rises again to e² of its height", () => {
  const simulation = simulateFrom({ cue: state([0, 0, R + 0.2]) });
  const [first, second] = simulation.events;
  expect(first.kind).toBe("bed");
  expect(first.time).toBeCloseTo(Math.sqrt(0.4 / G), 8);
  expect(first.speed).toBeCloseTo(Math.sqrt(0.4 * G), 7);
  expect(sample(simulation, (first.time + second.time) / 2).cue.position.z - R).toBeCloseTo(0.2 * 0.36, 8);
});

test("two balls meet in the air, and keep their momentum", () => {
  const simulation = simulateFrom({ cue: state([-0.2, 0, 0.5], [2, 0, 0]), pink: state([0, 0.01, 0.52]) });
  const [hit] = simulation.events;
  expect(hit).toMatchObject({ kind: "ball", balls: ["cue", "pink"] });
  expect(hit.time).toBeCloseTo((0.2 - Math.sqrt(4 * R * R - 0.01 ** 2 - 0.02 ** 2)) / 2, 9);
  const { cue, pink } = sample(simulation, hit.time);
  expect(cue.velocity.x + pink.velocity.x).toBeCloseTo(2, 12);
  expect(cue.velocity.z + pink.velocity.z).toBeCloseTo(-2 * G * hit.time, 12);
  expect(pink.velocity.z).toBeGreaterThan(cue.velocity.z);
});

test("a massé with right-hand side finishes at the angle of TP A.19", () => {
  const [side, height, elevation] = [0.3, -0.35, 1.3];
  const shot = { angle: 0, speed: 2, tip: { side, height }, elevation };
  const simulation = simulate({ cue: { x: 0, y: 0.5 } }, shot, { params: { squirt: 0 } });
  const { velocity } = sample(simulation, simulation.events.find(({ kind }) => kind === "stop").time - 0.1).cue;
  expect(-Math.atan2(velocity.y, velocity.x)).toBeCloseTo(
    Math.atan2(side * Math.sin(elevation), Math.cos(elevation) + height),
    9,
  );
});

test.each([tournamentTable, clubTable])(
  "$name: ordinary strokes, up to 6 m/s and 4°, neither fly off nor jump",
  (table) => {
    const random = seededRandom(11);
    const spread = (size) => (random() - 0.5) * size;
    let layout = {};
    for (let i = 0; i < 2000; i++) {
      if (!layout.cue || i % 15 === 0) layout = rack({ table, seed: i });
      const places = Object.values(layout);
      const target = places[Math.floor(random() * places.length)];
      const angle = Math.atan2(target.y + spread(0.1) - layout.cue.y, target.x + spread(0.1) - layout.cue.x);
      const tip = { side: spread(0.7), height: spread(0.7) };
      const shot = { angle, speed: 6 - 3 * random(), tip, elevation: ((i % 5) * Math.PI) / 180 };
      const outcome = outcomeOf(layout, shot, { table });
      expect(outcome.forcedOff ?? outcome.jumpedOver, JSON.stringify({ layout, shot })).toBeUndefined();
      layout = outcome.layout;
    }
  },
);

describe("above the rail", () => {
  test("a ball that clears it is forced off, and falls to the floor", () => {
    const simulation = simulate({ cue: { x: 0.5, y: 0.3 } }, { angle: Math.PI / 2, speed: 6, elevation: 0.6 });
    expect(simulation.outcome).toMatchObject({ forcedOff: ["cue"], potted: [], layout: {} });
    expect(simulation.events.at(-1).kind).toBe("floor");
    expect(simulation.events.at(-1).position.z).toBeCloseTo(R - tournamentTable.height, 9);
  });

  test("a ball that runs along it and comes back is in play", () => {
    const simulation = simulateFrom({ cue: state([0.3, 0.93, RAIL + R + 0.005], [0.5, -0.15, 0]) });
    expect(kinds(simulation)).toContain("rail");
    expect(simulation.outcome.layout.cue.y).toBeLessThan(0.889 - R);
    expect(audit(simulation, tournamentTable)).toEqual([]);
  });

  test.each([0.95, 0.889])("a ball that stays on it, at y = %f, is forced off", (y) => {
    expect(simulateFrom({ blue: state([0.7, y, 0.1]) }).outcome).toMatchObject({ forcedOff: ["blue"], layout: {} });
  });

  test.each([tournamentTable, clubTable])("$name: a ball dropped into any pocket is potted", (table) => {
    for (const { id, well } of table.pockets) {
      const { outcome, events } = simulateFrom({ black: state([well.centre.x, well.centre.y, 0.3]) }, { table });
      expect(outcome.potted).toEqual(["black"]);
      expect(events.find(({ kind }) => kind === "pot").pocket).toBe(id);
    }
  });

  test("a ball that skims a jaw's top meets the lip behind it", () => {
    const simulation = simulateFrom({ cue: state([1.8, -0.8795, RAIL + R - 0.0015], [11.44, -0.763, 0]) });
    expect(audit(simulation, tournamentTable)).toEqual([]);
    expect(kinds(simulation)).toContain("jaw");
  });

  test("a ball that skims the end of a straight jaw is potted where the leather starts", () => {
    const shot = {
      angle: -2.3451102694233468,
      speed: 12,
      tip: { side: 0.1112514603322755, height: -0.05150473996968773 },
      elevation: 0.15309724493495258,
    };
    const simulation = simulate({ cue: { x: 1.364595, y: 0.536211 } }, shot, { table: clubTable });
    expect(simulation.outcome.potted).toEqual(["cue"]);
    expect(audit(simulation, clubTable)).toEqual([]);
  });

  test("a ball that flies over a pocket is not potted", () => {
    const { outcome } = simulateFrom({ black: state([0, 0.7, 0.2], [0, 4, 0]) });
    expect(outcome).toMatchObject({ potted: [], forcedOff: ["black"] });
  });

  test.each([tournamentTable, clubTable])("$name: balls rained on the pockets all end somewhere lawful", (table) => {
    const random = seededRandom(5);
    for (let i = 0; i < 300; i++) {
      const { origin } = table.pockets[i % 6];
      const spread = (size) => (random() - 0.5) * size;
      const ball = state(
        [origin.x + spread(0.3), origin.y + spread(0.3), RAIL + R + 0.02 * random()],
        [spread(1), spread(1), 0],
      );
      expect(audit(simulateFrom({ cue: ball }, { table }), table), JSON.stringify(ball)).toEqual([]);
    }
  });
});

describe("on top of other balls", () => {
  const pack = Object.fromEntries(Object.entries(rack()).map(([id, { x, y }]) => [id, state([x, y, R])]));

  test("a ball set down in a hollow of the pack works its way to the bed", () => {
    const three = ["red-5", "red-8", "red-9"].map((id) => pack[id].position);
    const [x, y] = ["x", "y"].map((axis) => three.reduce((sum, place) => sum + place[axis], 0) / 3);
    const simulation = simulateFrom({ ...pack, cue: state([x, y, R + 0.043]) });
    expect(audit(simulation, tournamentTable)).toEqual([]);
    expect(simulation.outcome.layout.cue).toBeDefined();
  });

  test("a ball balanced exactly on another is forced off", () => {
    const simulation = simulateFrom({ blue: state([0, 0, R]), cue: state([0, 0, 0.1]) });
    expect(simulation.outcome).toMatchObject({ forcedOff: ["cue"], layout: { blue: { x: 0, y: 0 } } });
    expect(audit(simulation, tournamentTable)).toEqual([]);
  });
});

describe("S2 R20: the jump shot", () => {
  const cue = { x: -1, y: 0 };
  const jump = { angle: 0, speed: 3.5, elevation: 0.7 };

  test("clearing a ball is one", () => {
    const outcome = outcomeOf({ cue, blue: { x: -0.7, y: 0 }, "red-1": { x: 0.8, y: 0 } }, jump);
    expect(outcome).toMatchObject({ jumpedOver: "blue", firstHit: ["red-1"], layout: { blue: { x: -0.7, y: 0 } } });
  });

  test("so is passing over a ball's edge", () => {
    expect(outcomeOf({ cue, blue: { x: -0.7, y: 0.045 } }, jump).jumpedOver).toBe("blue");
  });

  test("a hop over bare cloth is not", () => {
    expect(outcomeOf({ cue, blue: { x: -0.7, y: 0.055 } }, jump).jumpedOver).toBeUndefined();
  });

  test("clipping the top of a ball and landing beyond it is one", () => {
    const outcome = outcomeOf({ cue, blue: { x: -0.875, y: 0 } }, jump);
    expect(outcome).toMatchObject({ jumpedOver: "blue", firstHit: ["blue"] });
  });

  test("hitting a ball in the air and landing short of it is not", () => {
    const simulation = simulate({ cue, blue: { x: -0.925, y: 0 } }, jump);
    expect(simulation.events.find(({ kind }) => kind === "ball").position.z).toBeGreaterThan(R + 0.005);
    expect(simulation.outcome.firstHit).toEqual(["blue"]);
    expect(simulation.outcome.jumpedOver).toBeUndefined();
  });

  test("nor is jumping a second ball after the first hit", () => {
    const layout = { cue, "red-1": { x: -0.985, y: 0.0515 }, blue: { x: -0.7, y: -0.03 } };
    const simulation = simulate(layout, jump);
    const { position } = sample(simulation, 0.15).cue;
    expect(Math.hypot(position.x + 0.7, position.y + 0.03)).toBeLessThan(2 * R - 0.005);
    expect(simulation.outcome.firstHit).toEqual(["red-1"]);
    expect(simulation.outcome.jumpedOver).toBeUndefined();
  });
});
