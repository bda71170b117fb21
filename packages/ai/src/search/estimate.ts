// What a stroke is worth, and how sure that is, from the trials so far.

import { add, meanOf, type Tally } from "../context/tally";
import type { Value } from "../evaluate/prospect";

/** All that is known of a stroke. */
export interface Evidence {
  /** The chance of the pot by geometry alone, if it is a pot. */
  readonly expected: number | undefined;
  /** How much rides on the stroke, in frames: the scale of all that is uncertain about it. 0 for a flawless player. */
  readonly stake: number;
  /** A first guess at the standard deviation of its trials, as a share of `stake`. */
  readonly scatter: number;
  /** The trials of a safety, or those in which a pot went in. It starts with a first guess, weighted by `TRUST`. */
  readonly asMeant: Tally;
  /** The trials in which a pot was missed: this stroke's own, and those of all the strokes for that pot. */
  readonly missed: Tally;
  readonly allMissed: Tally;
  trials: number;
  /** What its pace, spin and route take from its worth. */
  effort: number;
}

/** What the evidence comes to. */
export interface Estimate {
  /** Of the pot; 0 if it is not one. */
  chance: number;
  win: number;
  worth: number;
  /** One standard deviation of what `worth` may prove to be. */
  doubt: number;
}

/**
 * Tuned: how many trials each first guess is worth: the pot's chance, the stroke as it is meant, any miss of a pot, and
 * the scatter. What all the misses of a pot left counts as `others` of this stroke's own.
 */
export const TRUST = { chance: 25, asMeant: 2, miss: 1, scatter: 4, others: 4 } as const;

/** Tuned: in stakes. The standard deviation of what one stroke's misses leave. */
const MISS_SPREAD = 0.25;

/** Tuned: the best of many strokes has usually been lucky, so each is marked down by this many of its doubts. */
const CAUTION = 0.4;

/** Tuned: evenly spread errors find a pot's chance with this share of the variance of random ones. */
const EVENNESS = 0.4;

/** Sets what an untried stroke is expected to be worth when it goes as meant. */
export function setFirstGuess({ asMeant }: Evidence, value: Value): void {
  asMeant.weight = asMeant.win = asMeant.worth = asMeant.squares = 0;
  add(asMeant, value, TRUST.asMeant);
}

/**
 * Brings a stroke's estimate up to date. A few trials say little about a rare miss, so the chance of the pot starts
 * from geometry and moves with them, and what a miss leaves starts from the other strokes' misses.
 */
export function estimate(stroke: Evidence & Estimate): void {
  const { asMeant, missed, allMissed, expected, stake, scatter, trials } = stroke;
  let { win, worth } = meanOf(asMeant);
  const guessed = TRUST.scatter * scatter * scatter * stake * stake;
  const seen = Math.max(0, asMeant.squares - asMeant.worth * worth);
  const tried = asMeant.weight - TRUST.asMeant;
  let variance = (guessed + seen) / (TRUST.scatter + tried) / asMeant.weight;

  if (expected !== undefined) {
    const chance = Math.min(1, (TRUST.chance * expected + tried) / (TRUST.chance + tried + missed.weight));
    const misses = missed.weight + TRUST.others;
    const missWin = (missed.win + (TRUST.others * allMissed.win) / allMissed.weight) / misses;
    const missWorth = (missed.worth + (TRUST.others * allMissed.worth) / allMissed.weight) / misses;
    const gap = stake > 0 ? worth - missWorth : 0;
    const missDoubt = (1 - chance) * MISS_SPREAD * stake;
    variance =
      chance * chance * variance +
      (EVENNESS * chance * (1 - chance) * gap * gap) / (TRUST.chance + trials) +
      (missDoubt * missDoubt) / misses;
    win = chance * win + (1 - chance) * missWin;
    worth = chance * worth + (1 - chance) * missWorth;
    stroke.chance = chance;
  }
  stroke.doubt = stake > 0 ? Math.sqrt(variance) : 0;
  stroke.win = Math.max(0, win - CAUTION * stroke.doubt);
  stroke.worth = worth - CAUTION * stroke.doubt - stroke.effort;
}
