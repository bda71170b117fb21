import { BALL_IDS, clubTable, seededRandom, tournamentTable } from "@snooker/geometry";
import { describe, expect, test } from "vitest";
import { outcomeOf, simulate } from "./index";
import { audit } from "./testing/audit";
import { ballsOnLip, frozenCluster, strokeAt } from "./testing/crowds";
import { R } from "./testing/helpers";
import { oddTable, tableFrom } from "./testing/odd-tables";

function expectSound(table, layout, shot) {
  const simulation = simulate(layout, shot, { table });
  expect(audit(simulation, table), JSON.stringify({ layout, shot })).toEqual([]);
  expect(outcomeOf(layout, shot, { table })).toStrictEqual(simulation.outcome);
  return simulation;
}

describe.each([tournamentTable, clubTable])("$name", (table) => {
  test.each([
    ["frozen clusters", frozenCluster, 0.7],
    ["balls on the lip", ballsOnLip, 0.15],
  ])("strokes into %s come to rest soundly", (name, make, hard) => {
    const random = seededRandom(1, name);
    for (let i = 0; i < 150; i++) {
      const layout = make(table, random);
      expectSound(table, layout, strokeAt(layout, hard, random));
    }
  });
});

test("so do strokes on tables at the ends of their ranges", () => {
  const random = seededRandom(2);
  for (let i = 0; i < 120; i += 30) {
    const { table } = oddTable(random);
    for (let stroke = 0; stroke < 30; stroke++) {
      const layout = frozenCluster(table, random);
      expectSound(table, layout, strokeAt(layout, 0.5, random));
    }
  }
});

test.each([0.94, 1])(
  "a line of balls wedged from cushion to cushion, at restitution %f, does not move",
  (restitution) => {
    const values = { "bed.width": (44 * R) / 0.0254, "physics.ballRestitution": restitution };
    const table = tableFrom({ base: "tournament", values });
    const layout = Object.fromEntries(BALL_IDS.map((id, i) => [id, { x: 0.5, y: (2 * i - 21) * R }]));
    const { outcome } = expectSound(table, layout, { angle: Math.PI / 2, speed: 3 });
    for (const id of BALL_IDS) expect(outcome.layout[id].y).toBeCloseTo(layout[id].y, 6);
  },
);
