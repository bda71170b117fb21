import { seededRandom } from "@snooker/geometry";
import { expect, test } from "vitest";
import { fitLogistic } from "../selfplay/logistic";
import { errorOf, fitNetwork } from "./network";

test("a logistic fit finds the weights that made the data", () => {
  const samples = [-2, -1, 0, 1, 2].map((x) => ({ features: [1, x], outcome: 1 / (1 + Math.exp(0.5 - 2 * x)) }));
  expect(fitLogistic(samples, [0, 0], 1000)).toEqual([expect.closeTo(-0.5, 3), expect.closeTo(2, 3)]);
});

test("a network learns a bend that a linear model cannot", () => {
  const random = seededRandom(1);
  const samples = Array.from({ length: 200 }, () => {
    const x = 2 * random() - 1;
    return { features: [1, x], win: 0.5, best: 0.8, worst: 0.2, searched: 0.45 + 0.15 * Math.abs(x) };
  });
  const [linear, network] = [0, 6].map((size) => errorOf(fitNetwork(samples, size, 1500), samples).rms);
  expect(linear).toBeGreaterThan(0.035);
  expect(network).toBeLessThan(0.01);
});
