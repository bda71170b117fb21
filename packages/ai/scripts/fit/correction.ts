// Fits the correction of replies by Adam's gradient descent, on the squared error of the corrected win chance.

import { seededRandom } from "@snooker/geometry";
import { corrected, shareOf, type ReplyEstimate } from "../../src/evaluate/reply";
import { mean } from "../../src/internal";

/** A position's estimate, and the win chance that a search of it found. */
export interface ReplySample extends ReplyEstimate {
  readonly searched: number;
}

/** Tuned: the steps, the samples in each, the first step's size, and the pull of each weight toward 0. */
const TRAINING = { steps: 8000, batch: 64, rate: 0.01, decay: 0.000002 } as const;

/** Tuned: errors count in proportion to what is at stake, but a frame that is nearly decided counts as having this. */
const LEAST_STAKE = 0.15;

/** The root mean square and the mean of the searched chance less the corrected one. */
export function errorOf(weights: readonly number[], samples: readonly ReplySample[]): { rms: number; bias: number } {
  const errors = samples.map((sample) => sample.searched - corrected(sample, shareOf(weights, sample.features)));
  return { rms: Math.sqrt(mean(errors.map((error) => error * error)).value), bias: mean(errors).value };
}

/** A weight for each feature. */
export function fitCorrection(samples: readonly ReplySample[]): number[] {
  const { steps, batch, decay } = TRAINING;
  const random = seededRandom(1, "correction");
  const moments = (samples[0]?.features ?? []).map(() => ({ weight: 0, first: 0, second: 0 }));

  for (let step = 1; step <= steps; step++) {
    const weights = moments.map(({ weight }) => weight);
    const gradient = weights.map((weight) => decay * weight);
    for (let drawn = 0; drawn < batch; drawn++) {
      const sample = samples[Math.floor(random() * samples.length)] as ReplySample;
      const slope = slopeAt(weights, sample) / batch;
      sample.features.forEach((feature, i) => ((gradient[i] as number) += slope * feature));
    }
    const rate = (TRAINING.rate * (1 - step / steps) * Math.sqrt(1 - 0.999 ** step)) / (1 - 0.9 ** step);
    moments.forEach((moment, i) => {
      const slope = gradient[i] as number;
      moment.first = 0.9 * moment.first + 0.1 * slope;
      moment.second = 0.999 * moment.second + 0.001 * slope * slope;
      moment.weight -= (rate * moment.first) / (Math.sqrt(moment.second) + 1e-9);
    });
  }
  return moments.map(({ weight }) => weight);
}

/** How fast a sample's loss grows with the weighted sum of its features. */
function slopeAt(weights: readonly number[], sample: ReplySample): number {
  const { features, win, best, worst, searched } = sample;
  const share = shareOf(weights, features);
  const stake = Math.max(LEAST_STAKE, best - worst);
  const room = share > 0 ? best - win : win - worst;
  return ((corrected(sample, share) - searched) * room * (1 - Math.abs(share)) ** 2) / (stake * stake);
}
