import { exp, log } from "@snooker/geometry/internal";
import { aimDensity, type Slip } from "./error";

/** An error that the planner imagines. Averages over several must be weighted. */
export interface ImaginedSlip extends Slip {
  readonly weight: number;
}

/** Tuned: the scale of the logistic curve that aims are drawn from. It is wide, so that few trials find rare misses. */
const AIM_SCALE = 0.62;

/**
 * Errors for trials, by index. They follow a Halton sequence, so that any first few cover the range evenly, and every
 * stroke is tried against the same ones, so that luck favours none.
 */
export function imaginedSlips(random: () => number): (index: number) => ImaginedSlip {
  const [aim, speed, height, side] = [random(), random(), random(), random()];
  const slips: ImaginedSlip[] = [];
  const make = (index: number): ImaginedSlip => {
    const share = halton(index, 2, aim);
    const z = AIM_SCALE * log(share / (1 - share));
    return {
      aim: z,
      speed: normalQuantile(halton(index, 3, speed)),
      side: normalQuantile(halton(index, 7, side)),
      height: normalQuantile(halton(index, 5, height)),
      weight: (aimDensity(z) * AIM_SCALE) / (share * (1 - share)),
    };
  };
  return (index) => (slips[index] ??= make(index));
}

/** A term of van der Corput's sequence in a prime `base`, turned by `shift`. It is strictly between 0 and 1. */
export function halton(index: number, base: number, shift: number): number {
  let sum = shift;
  for (let rest = index, digit = 1 / base; rest > 0; rest = Math.floor(rest / base), digit /= base) {
    sum += (rest % base) * digit;
  }
  return 0.0005 + 0.999 * (sum % 1);
}

/** Tukey's lambda approximation, within 0.02 out to three deviations. */
function normalQuantile(share: number): number {
  return 4.91 * (exp(0.14 * log(share)) - exp(0.14 * log(1 - share)));
}
