import { clubTable, distance, REDS, tournamentTable } from "@snooker/geometry";
import { isPathClear } from "@snooker/geometry/internal";
import { simulate } from "@snooker/physics";
import { expect, test } from "vitest";
import { ballsOn, playRoutine, ROUTINES, startRoutine, viewOf } from "../index";

const stroke = { kind: "stroke", shot: { angle: Math.PI, speed: 0.01 } };

/** Plays a stroke that hits `ball`, pots these balls and moves those. */
function staged(run, ball, potted = [ball], moved = {}) {
  return playRoutine(run, stroke, (before) => {
    const layout = Object.fromEntries(Object.entries({ ...before, ...moved }).filter(([id]) => !potted.includes(id)));
    return { outcome: { firstHit: [ball], potted, layout } };
  });
}

test.each(ROUTINES)(
  "$name sets up on both tables, and ends with nothing for a player who hits nothing",
  ({ id, attempts }) => {
    for (const table of [tournamentTable, clubTable]) {
      let run = startRoutine(id, { table });
      while (!run.over) {
        expect(run.frame.table).toBe(table);
        if (id === "escapes") expect(viewOf(run.frame.layout, "red", { table })).toBe("none");
        run = playRoutine(run, stroke, simulate).run;
      }
      expect(run).toMatchObject({ score: 0, strokes: attempts ?? 1 });
      expect(() => playRoutine(run, stroke, simulate)).toThrow(expect.objectContaining({ code: "routine-over" }));
    }
  },
);

test.each([
  ["line-up", 147],
  ["t", 147],
  ["colours", 27],
  ["blacks", 50],
  ["long-blues", 10],
])("a perfect %s scores %i", (id, score) => {
  let run = startRoutine(id);
  while (!run.over) run = staged(run, ballsOn(run.frame).at(-1)).run;
  expect([run.score, run.routine.maximum]).toEqual([score, score]);
});

test("a break ends at a miss or an in-off, and keeps what it had", () => {
  const { run } = staged(startRoutine("colours"), "yellow");
  expect(staged(run, "green", []).run).toMatchObject({ score: 2, over: true });
  expect(staged(run, "green", ["green", "cue"]).run).toMatchObject({ score: 2, over: true });
});

test("a long blue is dead straight to a top pocket", () => {
  const { layout, table } = startRoutine("long-blues").frame;
  const { origin } = table.pockets.find(({ id }) => id === "top-left");
  expect(distance(layout.cue, layout.blue) + distance(layout.blue, origin)).toBeCloseTo(
    distance(layout.cue, origin),
    9,
  );
  expect(isPathClear(layout, layout.cue, origin, { ignore: ["blue"] })).toBe(true);
});

test("a split counts the loose reds, if the blue goes in", () => {
  const loose = Object.fromEntries(REDS.slice(0, 3).map((id, i) => [id, { x: 0.5, y: 0.2 * (i + 1) }]));
  const run = startRoutine("pack-splits");
  expect(staged(run, "blue", ["blue"], loose).points).toBe(3);
  expect(staged(run, "blue", [], loose).points).toBe(0);
  expect(staged(run, "pink", ["pink"], loose).points).toBe(0);
});

test.each([
  [0, { x: -0.9, y: 0.6 }],
  [1, { x: -1.3, y: 0.7 }],
  [2, { x: -1.7, y: 0.8 }],
])("a break-off scores %i", (points, cue) => {
  expect(staged(startRoutine("break-offs"), "red-11", [], { cue }).points).toBe(points);
});

test("a snooker near the cushion is a perfect break-off, and a hit is an escape", () => {
  const moved = { cue: { x: -1.7, y: 0 }, brown: { x: -1.64, y: 0 } };
  expect(staged(startRoutine("break-offs"), "red-11", [], moved).points).toBe(3);
  expect(staged(startRoutine("escapes"), "red-1", []).points).toBe(1);
  expect(staged(startRoutine("escapes"), "blue", []).points).toBe(0);
});

test("an unknown routine throws", () => {
  expect(() => startRoutine("nine-ball")).toThrow(expect.objectContaining({ code: "unknown-routine" }));
});
