import { expect, test } from "vitest";
import { finenessOf, QualityGovernor, restingFineness } from "./quality";

function after(frames: number, seconds: (frame: number) => number) {
  const governor = new QualityGovernor("high");
  for (let frame = 0; frame < frames; frame++) governor.record(seconds(frame));
  return governor.quality;
}

test("a slow device steps down a level at a time, to the lowest", () => {
  expect([4, 5, 10, 15, 100].map((frames) => after(frames, () => 0.1))).toEqual([
    "high",
    "medium",
    "low",
    "lowest",
    "lowest",
  ]);
});

test("a steady 30 frames a second, or a hitch now and then, costs no quality", () => {
  expect(after(1000, () => 1 / 30)).toBe("high");
  expect(after(1000, (frame) => (frame % 3 === 0 ? 2 : 1 / 60))).toBe("high");
});

test("the pixel ratio is the screen's, up to 2", () => {
  expect([1, 1.5, 3].map((ratio) => finenessOf("high", ratio).pixelRatio)).toEqual([1, 1.5, 2]);
});

test("software rendering smooths a still picture only where the canvas is small enough", () => {
  expect(restingFineness({ width: 1280, height: 720 }, 1, true).pixelRatio).toBe(2);
  expect(restingFineness({ width: 2560, height: 1440 }, 2, true).pixelRatio).toBeCloseTo(1, 2);
  expect(restingFineness({ width: 2560, height: 1440 }, 2, false).pixelRatio).toBe(2);
});
