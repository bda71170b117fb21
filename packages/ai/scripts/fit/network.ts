// Fits the network of replies by Adam's gradient descent, on the squared error of the corrected win chance.

import { seededRandom } from "@snooker/geometry";
import { respond, type Network } from "../../src/evaluate/network";
import { corrected, type ReplyEstimate } from "../../src/evaluate/reply";
import { gaussian } from "../../src/skill/error";

/** A position's estimate, and the win chance that a search of it found. */
export interface ReplySample extends ReplyEstimate {
  readonly searched: number;
}

/** Tuned: the steps, the samples in each, the first step's size, and the pull of each weight toward 0. */
const TRAINING = { steps: 8000, batch: 64, rate: 0.01, decay: 0.00004 } as const;

/** Tuned: errors count in proportion to what is at stake, but a frame that is nearly decided counts as having this. */
const LEAST_STAKE = 0.15;

/** The root mean square and the mean of the searched chance less the corrected one. */
export function errorOf(network: Network, samples: readonly ReplySample[]): { rms: number; bias: number } {
  const errors = samples.map((sample) => sample.searched - corrected(sample, respond(network, sample.features)));
  const mean = (values: number[]): number => values.reduce((total, value) => total + value, 0) / values.length;
  return { rms: Math.sqrt(mean(errors.map((error) => error * error))), bias: mean(errors) };
}

/** A network with `size` hidden units. With none, it is a linear model of the features. */
export function fitNetwork(samples: readonly ReplySample[], size: number, steps: number = TRAINING.steps): Network {
  const random = seededRandom(1, "network");
  const inputs = samples[0]?.features.length ?? 0;
  const row = (length: number, spread: number): number[] => Array.from({ length }, () => spread * gaussian(random));
  const network = { hidden: Array.from({ length: size }, () => row(inputs, 0.3)), output: row(inputs + size, 0.05) };
  const rows = [...network.hidden, network.output];
  const zeros = (): number[][] => rows.map(({ length }) => row(length, 0));
  const [means, squares] = [zeros(), zeros()];

  for (let step = 1; step <= steps; step++) {
    const gradient = rows.map((weights) => weights.map((weight) => TRAINING.decay * weight));
    for (let i = 0; i < TRAINING.batch; i++) {
      addGradient(gradient, network, samples[Math.floor(random() * samples.length)] as ReplySample, 1 / TRAINING.batch);
    }
    const rate = (TRAINING.rate * (1 - step / steps) * Math.sqrt(1 - 0.999 ** step)) / (1 - 0.9 ** step);
    rows.forEach((weights, i) => {
      const [mean, square] = [means[i], squares[i]] as [number[], number[]];
      gradient[i]?.forEach((slope, j) => {
        const m = (mean[j] = 0.9 * (mean[j] as number) + 0.1 * slope);
        const v = (square[j] = 0.999 * (square[j] as number) + 0.001 * slope * slope);
        (weights[j] as number) -= (rate * m) / (Math.sqrt(v) + 1e-9);
      });
    });
  }
  return network;
}

/** Adds one sample's slopes, times `weight`, to a gradient whose last row is the output's. */
function addGradient(gradient: number[][], network: Network, sample: ReplySample, weight: number): void {
  const { features, win, best, worst, searched } = sample;
  const units: number[] = [];
  const share = respond(network, features, units);
  const stake = Math.max(LEAST_STAKE, best - worst);
  const room = share > 0 ? best - win : win - worst;
  const slope = (weight * (corrected(sample, share) - searched) * room * (1 - Math.abs(share)) ** 2) / (stake * stake);
  const add = (row: number[], values: readonly number[], times: number, from = 0): void => {
    for (let j = 0; j < values.length; j++) (row[from + j] as number) += times * (values[j] as number);
  };
  add(gradient.at(-1) as number[], features, slope);
  add(gradient.at(-1) as number[], units, slope, features.length);
  units.forEach((unit, i) => {
    if (unit > 0) add(gradient[i] as number[], features, slope * (network.output[features.length + i] as number));
  });
}
