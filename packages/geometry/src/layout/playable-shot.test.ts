import { expect, test } from "vitest";
import { minimumElevation, playableShot } from "../index";
import { snapShot } from "../internal";

const bridged = { cue: { x: 0, y: 0 }, blue: { x: -0.1, y: 0 } };
const shot = { angle: 1.23e-7, speed: 2.00049 };

test("the cue rises just enough to clear a ball behind, on the grid", () => {
  const played = playableShot(bridged, shot);
  const spare = played.elevation - minimumElevation(bridged, played);
  expect(played).toMatchObject({ angle: 0, speed: 2 });
  expect(played.elevation).toBeGreaterThan(Math.asin(0.02625 / 0.1));
  expect(spare).toBeGreaterThanOrEqual(0);
  expect(spare).toBeLessThan(1e-4);
  expect(snapShot(played)).toEqual(played);
});

test("a cue that is high enough already stays where it is", () => {
  expect(playableShot(bridged, { ...shot, elevation: 1 }).elevation).toBe(1);
});
