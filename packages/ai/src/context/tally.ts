import type { Value } from "../evaluate/prospect";

/** Weighted sums over trials. */
export interface Tally {
  weight: number;
  win: number;
  worth: number;
  /** Of each worth's square. */
  squares: number;
}

/** A tally of no trials. */
export function newTally(): Tally {
  return { weight: 0, win: 0, worth: 0, squares: 0 };
}

/** Adds a trial to a tally. */
export function add(tally: Tally, { win, worth }: Value, weight: number): void {
  tally.weight += weight;
  tally.win += weight * win;
  tally.worth += weight * worth;
  tally.squares += weight * worth * worth;
}

/** The mean of a tally that is not empty. */
export function meanOf({ weight, win, worth }: Tally): Value {
  return { win: win / weight, worth: worth / weight };
}
