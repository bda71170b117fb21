// A path is a list of pieces, each a parabola from its start time, held as a row of numbers.

/** The columns of a piece. Height is of the centre and spin is in rad/s, as callers want them. */
export const enum Column {
  Start,
  X,
  Y,
  Z,
  VelocityX,
  VelocityY,
  VelocityZ,
  AccelerationX,
  AccelerationY,
  AccelerationZ,
  SpinX,
  SpinY,
  SpinZ,
  /** Spin gained for each m/s of velocity gained: see `clothTurn`. */
  Turn,
  SpinDecay,
  /** 1 until the ball is potted or forced off. */
  InPlay,
  Count,
}

/** Every ball's motion through a shot. */
export interface Paths {
  /** The pieces, by ball and then by time. */
  readonly pieces: Float64Array;
  /** Ball i's pieces are from `firstPiece[i]` up to `firstPiece[i + 1]`. */
  readonly firstPiece: readonly number[];
}

/** Where in `pieces` a ball's piece for this time starts, or −1 if it has none. At an event, the one after it. */
export function findPiece({ pieces, firstPiece }: Paths, ball: number, time: number): number {
  let low = firstPiece[ball];
  let high = firstPiece[ball + 1];
  if (low === high) return -1;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (pieces[middle * Column.Count + Column.Start] <= time) low = middle;
    else high = middle;
  }
  return low * Column.Count;
}
