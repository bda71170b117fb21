// What a stroke is worth, and how sure that is, from the trials so far.

import type { Value } from "../evaluate/prospect";

/** Weighted sums over trials. */
export interface Tally {
  weight: number;
  win: number;
  worth: number;
  /** Of each worth's square. */
  squares: number;
}

/** All that is known of a stroke. */
export interface Evidence {
  /** The chance of the pot by geometry alone, if it is a pot. */
  readonly expected: number | undefined;
  /** How much rides on the stroke, in frames: the scale of all that is uncertain about it. 0 for a flawless player. */
  readonly stake: number;
  /** A first guess at the standard deviation of its trials, as a share of `stake`. */
  readonly scatter: number;
  /** The trials in which the pot went in, and the rest. Each starts with a first guess, weighted by `TRUST`. */
  readonly made: Tally;
  readonly missed: Tally;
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

/** Tuned: how many trials each first guess is worth: the pot's chance, the errorless stroke, a miss, and the scatter. */
export const TRUST = { chance: 20, ideal: 0.5, miss: 0.7, scatter: 3 } as const;

/**
 * Tuned: as standard deviations, in stakes: how far the true worths of the strokes in a race differ, and those of one
 * stroke's misses.
 */
const SPREAD = { strokes: 0.1, misses: 0.3 } as const;

/** Tuned: a stroke that leads before any trial is flattered by this many of the strokes' spreads. */
const FLATTERY = 1.5;

/** Tuned: evenly spread errors find a pot's chance with this share of the variance of random ones. */
const EVENNESS = 0.4;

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

/**
 * Brings a stroke's estimate up to date. A few trials say little about a rare miss, so the chance of the pot starts
 * from geometry and moves with them. The best of many strokes has usually been lucky, so each is marked down by how
 * little is known of it.
 */
export function estimate(stroke: Evidence & Estimate): void {
  const { made, missed, expected } = stroke;
  const potted = made.weight - TRUST.ideal;
  const tried = potted + missed.weight - TRUST.miss;
  const chance = expected === undefined ? 0 : Math.min(1, (TRUST.chance * expected + potted) / (TRUST.chance + tried));
  const perMade = chance > 0 ? chance / made.weight : 0;
  const perMissed = (1 - chance) / missed.weight;

  const variance = varianceOf(stroke, chance);
  const spread = SPREAD.strokes * stroke.stake;
  const unknown = spread > 0 ? variance / (variance + spread * spread) : 0;
  const flattery = FLATTERY * spread * unknown;
  stroke.chance = chance;
  stroke.doubt = spread * Math.sqrt(unknown);
  stroke.win = Math.max(0, perMade * made.win + perMissed * missed.win - flattery);
  stroke.worth = perMade * made.worth + perMissed * missed.worth - flattery - stroke.effort;
}

/** The variance of the trials' mean worth: from the stroke going as meant, from its chance, and from its misses. */
function varianceOf({ made, missed, expected, stake, scatter, trials }: Evidence, chance: number): number {
  const meant = expected === undefined ? missed : made;
  const mean = meant.worth / meant.weight;
  const guessed = TRUST.scatter * scatter * scatter * stake * stake;
  const seen = Math.max(0, meant.squares - meant.worth * mean);
  const asMeant = (guessed + seen) / (TRUST.scatter + meant.weight) / meant.weight;
  if (expected === undefined) return asMeant;
  const gap = mean - missed.worth / missed.weight;
  const miss = (1 - chance) * SPREAD.misses * stake;
  return (
    chance * chance * asMeant +
    (EVENNESS * chance * (1 - chance) * gap * gap) / (TRUST.chance + trials) +
    (miss * miss) / missed.weight
  );
}
