// A network with one hidden layer. It only adds, multiplies and divides, so it has the same bits in every engine.

/** Each hidden unit's weights for the inputs, and the output's for the inputs and then for the hidden units. An empty one gives 0. */
export interface Network {
  readonly hidden: readonly (readonly number[])[];
  readonly output: readonly number[];
}

/** The network's output, between −1 and 1. The hidden units' values are written to `units`, if it is given. */
export function respond({ hidden, output }: Network, inputs: readonly number[], units?: number[]): number {
  let sum = dot(output, inputs);
  for (let i = 0; i < hidden.length; i++) {
    const unit = Math.max(0, dot(hidden[i] as readonly number[], inputs));
    sum += unit * (output[inputs.length + i] as number);
    if (units) units[i] = unit;
  }
  return sum / (1 + Math.abs(sum));
}

function dot(weights: readonly number[], inputs: readonly number[]): number {
  let sum = 0;
  const length = Math.min(weights.length, inputs.length);
  for (let i = 0; i < length; i++) sum += (weights[i] as number) * (inputs[i] as number);
  return sum;
}
