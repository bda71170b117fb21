import { seededRandom } from "@snooker/geometry";
import { expect, test } from "vitest";
import { fitLogistic } from "../selfplay/logistic";
import { fitCorrection } from "./correction";

test("a logistic fit finds the weights that made the data", () => {
  const samples = [-2, -1, 0, 1, 2].map((x) => ({ features: [1, x], outcome: 1 / (1 + Math.exp(0.5 - 2 * x)) }));
  expect(fitLogistic(samples, [0, 0], 1000)).toEqual([expect.closeTo(-0.5, 3), expect.closeTo(2, 3)]);
});

test("the correction's fit finds the weights that made the data", () => {
  const random = seededRandom(1);
  const samples = Array.from({ length: 200 }, () => {
    const x = 2 * random() - 1;
    const sum = 0.2 - 0.6 * x;
    return { features: [1, x], win: 0.5, best: 0.8, worst: 0.2, searched: 0.5 + (0.3 * sum) / (1 + Math.abs(sum)) };
  });
  expect(fitCorrection(samples)).toEqual([expect.closeTo(0.2, 2), expect.closeTo(-0.6, 2)]);
});
