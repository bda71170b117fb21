import { distance } from "@snooker/geometry";
import { nearestOnSegment } from "@snooker/geometry/internal";
import { expect, test } from "vitest";
import { sample, simulate, tracePath, tracePaths } from "../index";

const layout = { cue: { x: -0.1, y: 0 }, blue: { x: 0, y: 0.5 }, black: { x: 1.4605, y: 0 } };
const simulation = simulate(layout, { angle: 1.3536, speed: 3, tip: { side: 0, height: -0.5 } });

test("only the balls that moved are traced, and a potted one ends where it is down", () => {
  const [cue, blue, ...others] = tracePaths(simulation);
  expect([cue.ball, blue.ball, others]).toEqual(["cue", "blue", []]);
  expect(blue.points.at(-1)).toEqual(simulation.events.find(({ kind }) => kind === "pot").position);
  expect(cue.points.at(-1)).toMatchObject(simulation.outcome.layout.cue);
});

test("the line follows the curve of screw to 0.3 mm", () => {
  const points = tracePath(simulation, "cue");
  const chords = points.slice(1).map((end, i) => ({ start: points[i], end }));
  for (let time = 0; time < 3; time += 0.007) {
    const { position } = sample(simulation, time).cue;
    expect(Math.min(...chords.map((chord) => distance(nearestOnSegment(position, chord), position)))).toBeLessThan(
      3e-4,
    );
  }
});

test("part of a path starts and ends at the times asked for", () => {
  const points = tracePath(simulation, "cue", { from: 0.1, to: 0.4 });
  expect([points[0], points.at(-1)]).toEqual([0.1, 0.4].map((time) => sample(simulation, time).cue.position));
  expect(tracePath(simulation, "pink")).toEqual([]);
});
