// A network with one hidden layer. It uses only arithmetic and our own `exp`, so its bits are the same in every engine.

import { exp } from "@snooker/geometry/internal";

/** A network's weights, as they are stored. */
export interface Weights {
  /** For each hidden unit: its bias, and then a weight for each input. They come in fours. */
  readonly hidden: readonly (readonly number[])[];
  /** For each output: its bias, and then a weight for each hidden unit. */
  readonly output: readonly (readonly number[])[];
}

/**
 * Gives a share for each output. An output is the log of its weight, and one more weight of 1 goes unlisted, so the
 * shares are positive and add up to less than 1, whatever the `inputs`.
 */
export type Network = (inputs: readonly number[]) => number[];

/** Hidden units are worked out this many at a time, which reads each input once for all four. */
const BLOCK = 4;

/** Derived: an output this large already takes all the weight, and a far larger one would overflow. */
const LARGEST_OUTPUT = 40;

/** Makes weights ready to run. */
export function networkOf({ hidden, output }: Weights): Network {
  const width = hidden[0]?.length ?? 0;
  const first = new Float64Array(hidden.length * width);
  hidden.forEach((row, unit) =>
    row.forEach((weight, i) => (first[(unit - (unit % BLOCK)) * width + BLOCK * i + (unit % BLOCK)] = weight)),
  );
  const second = Float64Array.from(output.flat());
  // Each call overwrites it all.
  const units = new Float64Array(hidden.length);

  return (inputs) => {
    for (let unit = 0, at = 0; unit < units.length; unit += BLOCK) {
      let a = first[at++] as number;
      let b = first[at++] as number;
      let c = first[at++] as number;
      let d = first[at++] as number;
      for (let i = 0; i < width - 1; i++, at += BLOCK) {
        const input = inputs[i] as number;
        a += input * (first[at] as number);
        b += input * (first[at + 1] as number);
        c += input * (first[at + 2] as number);
        d += input * (first[at + 3] as number);
      }
      units[unit] = Math.max(0, a);
      units[unit + 1] = Math.max(0, b);
      units[unit + 2] = Math.max(0, c);
      units[unit + 3] = Math.max(0, d);
    }
    const shares: number[] = [];
    let total = 1;
    for (let k = 0, at = 0; k < output.length; k++) {
      let sum = second[at++] as number;
      for (let unit = 0; unit < units.length; unit++) sum += (units[unit] as number) * (second[at++] as number);
      const weight = exp(Math.min(LARGEST_OUTPUT, sum));
      shares.push(weight);
      total += weight;
    }
    for (let k = 0; k < shares.length; k++) (shares[k] as number) /= total;
    return shares;
  };
}
