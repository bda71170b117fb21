import { expect, test } from "vitest";
import { length, minus } from "../math/space";
import { tournamentTable } from "../table/standard-tables";
import { thrown } from "../testing/edit";
import { near } from "../testing/figures";
import { cuePose } from "./cue-pose";

const R = tournamentTable.ballRadius;
const layout = { cue: { x: 0.5, y: -0.2 } };

test("a plain stroke up the table has a level cue behind the ball's centre", () => {
  expect(cuePose(layout, { angle: 0, speed: 1 })).toEqual(
    near({
      tip: { x: 0.5 - R, y: -0.2, z: R },
      butt: { x: 0.5 - R - 1.45, y: -0.2, z: R },
      direction: { x: 1, y: 0, z: 0 },
      angle: 0,
      elevation: 0,
    }),
  );
});

test("right-hand side is on the player's right, and top is above the centre", () => {
  const { tip } = cuePose(layout, { angle: Math.PI / 2, speed: 1, tip: { side: 0.48, height: 0.36 } });
  expect(tip).toEqual(near({ x: 0.5 + 0.48 * R, y: -0.2 - 0.8 * R, z: 1.36 * R }));
});

test("a raised cue meets the ball's surface, and upright, top is the far side of the ball", () => {
  const { tip, butt } = cuePose(layout, { angle: 1, speed: 1, elevation: 0.6, tip: { side: -0.3, height: -0.3 } });
  expect(length(minus(tip, { ...layout.cue, z: R }))).toBeCloseTo(R, 12);
  expect(butt.z - tip.z).toBeCloseTo(1.45 * Math.sin(0.6), 12);
  const upright = cuePose(layout, { angle: 0, speed: 1, elevation: Math.PI / 2, tip: { side: 0, height: 0.6 } });
  expect(upright.tip).toEqual(near({ x: 0.5 + 0.6 * R, y: -0.2, z: 1.8 * R }));
});

test("it needs a cue ball, but not a legal one", () => {
  expect(thrown(() => cuePose({}, { angle: 0, speed: 1 })).code).toBe("missing-cue-ball");
  expect(cuePose({ ...layout, blue: layout.cue }, { angle: 0, speed: 1 }).tip.z).toBe(R);
});
