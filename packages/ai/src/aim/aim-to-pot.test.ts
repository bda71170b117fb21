import { clubTable, minimumElevation, seededRandom, tournamentTable } from "@snooker/geometry";
import { snapShot } from "@snooker/geometry/internal";
import { outcomeOf, simulate } from "@snooker/physics";
import { describe, expect, test } from "vitest";
import { scattered } from "../testing/positions";
import { aimToPot } from "./aim-to-pot";

const LONG_BLUE = { cue: { x: -1.2, y: -0.2 }, blue: { x: 0, y: 0 } };

function ghostBallAngle({ cue, blue }, pocket) {
  const line = Math.atan2(pocket.y - blue.y, pocket.x - blue.x);
  return Math.atan2(blue.y - 0.0525 * Math.sin(line) - cue.y, blue.x - 0.0525 * Math.cos(line) - cue.x);
}

test.each([
  ["throw", { speed: 2.8, tip: { side: 0, height: -0.35 } }],
  ["squirt", { speed: 5, tip: { side: 0.45, height: 0 } }],
  ["swerve", { speed: 3, tip: { side: -0.4, height: 0.1 }, elevation: 0.3 }],
])("it allows for %s, where aiming at the ghost ball misses", (_, cueing) => {
  const shot = aimToPot(LONG_BLUE, "blue", "top-left", cueing);
  const naive = { ...shot, angle: ghostBallAngle(LONG_BLUE, { x: 1.758, y: 0.863 }) };
  expect(shot).toMatchObject({ speed: cueing.speed, tip: cueing.tip });
  expect(outcomeOf(LONG_BLUE, shot).potted).toContain("blue");
  expect(outcomeOf(LONG_BLUE, naive).potted).not.toContain("blue");
});

test("it aims at the middle of the range of angles that pot", () => {
  const shot = aimToPot(LONG_BLUE, "blue", "top-left");
  const reach = (hand) => {
    let turn = 0;
    while (outcomeOf(LONG_BLUE, { ...shot, angle: shot.angle + hand * turn }).potted.includes("blue")) turn += 1e-5;
    return turn;
  };
  expect(Math.abs(reach(1) - reach(-1))).toBeLessThan(0.15 * (reach(1) + reach(-1)));
});

describe.each([tournamentTable, clubTable])("on the $id table", (table) => {
  test("a lone ball can nearly always be potted, with a snapped shot that a cue can play", () => {
    const random = seededRandom(5);
    let pottable = 0;
    for (let i = 0; i < 100; i++) {
      const layout = scattered(["cue", "pink"], random, table);
      const found = table.pockets
        .map(({ id }) => [id, aimToPot(layout, "pink", id, { table })])
        .filter(([, shot]) => shot);
      pottable += Number(found.length > 0);
      for (const [pocket, shot] of found) {
        expect(simulate(layout, shot, { table }).events).toContainEqual(
          expect.objectContaining({ kind: "pot", balls: ["pink"], pocket }),
        );
        expect(snapShot(shot)).toEqual(shot);
        expect(shot.elevation).toBeGreaterThanOrEqual(minimumElevation(layout, shot, { table }));
      }
    }
    expect(pottable).toBeGreaterThan(90);
  });
});

test("there is no shot backwards, through a ball, or too softly", () => {
  expect(aimToPot(LONG_BLUE, "blue", "baulk-left")).toBeUndefined();
  expect(aimToPot({ ...LONG_BLUE, pink: { x: -0.6, y: -0.11 } }, "blue", "top-left")).toBeUndefined();
  expect(aimToPot({ ...LONG_BLUE, pink: { x: 0.88, y: 0.43 } }, "blue", "top-left")).toBeUndefined();
  expect(aimToPot(LONG_BLUE, "blue", "top-left", { speed: 0.8 })).toBeUndefined();
});

test.each([
  ["ball-not-on-table", () => aimToPot(LONG_BLUE, "pink", "top-left")],
  ["ball-not-on-table", () => aimToPot(LONG_BLUE, "cue", "top-left")],
  ["unknown-pocket", () => aimToPot(LONG_BLUE, "blue", "left")],
  ["missing-cue-ball", () => aimToPot({ blue: LONG_BLUE.blue }, "blue", "top-left")],
  ["speed-out-of-range", () => aimToPot(LONG_BLUE, "blue", "top-left", { speed: 40 })],
])("bad input throws %s", (code, call) => {
  expect(call).toThrow(expect.objectContaining({ code }));
});
