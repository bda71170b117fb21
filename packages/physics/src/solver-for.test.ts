import { clubTable, rack, tournamentTable } from "@snooker/geometry";
import { expect, test } from "vitest";
import { outcomeOf, simulate, solverFor } from "./index";
import { errorFrom } from "./testing/helpers";
import { randomPlay } from "./testing/random-play";

test("solvers that are used in turn, on different tables, each give the bits of outcomeOf", () => {
  const other = { table: clubTable, params: { rollFriction: 0.02 } };
  const otherLayout = rack({ table: clubTable, seed: 4 });
  const solveOther = solverFor(otherLayout, other);
  randomPlay(tournamentTable, 5, 150, (layout, shot) => {
    const solve = solverFor(layout);
    expect(solveOther(shot)).toStrictEqual(outcomeOf(otherLayout, shot, other));
    solve({ angle: shot.angle + 1, speed: 4 });
    const outcome = solve(shot);
    expect(outcome).toStrictEqual(outcomeOf(layout, shot));
    return outcome.layout;
  });
});

test("a solver keeps its own copy of the layout and the options", () => {
  const [layout, options] = structuredClone([
    rack({ seed: 1 }),
    { params: { ballFriction: { base: 0.1, amplitude: 0, decay: 0 } } },
  ]);
  const shot = { angle: 0.1, speed: 5 };
  const expected = outcomeOf(layout, shot, options);
  const solve = solverFor(layout, options);
  layout.cue.y += 0.1;
  options.params.ballFriction.base = NaN;
  solve(shot).layout.black.x = 0;
  expect(solve(shot)).toStrictEqual(expected);
});

test("a bad layout is refused at once, and a bad shot when it is played", () => {
  expect(errorFrom(() => solverFor({ cue: { x: 9, y: 0 } })).code).toBe("ball-off-table");
  expect(errorFrom(() => solverFor({ cue: { x: 0, y: 0 } })({ angle: 0, speed: 0 })).code).toBe("speed-out-of-range");
});

test("reaching the bound on work reports the position that the solver was given", () => {
  const layout = rack({ seed: 1 });
  const { details } = errorFrom(() => solverFor(layout, { maxEvents: 10 })({ angle: 0.1, speed: 9 }));
  expect(simulate(details.layout, details.shot)).toEqual(simulate(layout, { angle: 0.1, speed: 9 }));
});

test("coefficients that are changed in place between two shots are read again", () => {
  const [layout, shot] = [{ cue: { x: -1.5, y: 0 } }, { angle: 0, speed: 0.3, tip: { side: 0, height: 0.4 } }];
  const params = { rollFriction: 0.01 };
  const run = () => outcomeOf(layout, shot, { params }).layout.cue.x + 1.5;
  const first = run();
  params.rollFriction = 0.02;
  // A ball that rolls from the start goes v² / 2μg.
  expect(run()).toBeCloseTo(first / 2, 9);
  params.rollFriction = 0;
  expect(run).toThrow(/rollFriction is 0/);

  const law = { peak: 0.8, knee: 1, slope: 0, floor: 0.1 };
  const rebound = () =>
    outcomeOf(layout, { angle: Math.PI, speed: 1 }, { params: { cushionRestitution: law } }).layout.cue.x;
  const lively = rebound();
  law.peak = 0.4;
  expect(rebound()).toBeLessThan(lively);
});
