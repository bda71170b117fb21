// Many strokes are played once, and the trials then go wherever they could change which is best.

import { distance } from "@snooker/geometry";
import { variationOf } from "../candidates/cueings";
import type { Idea, Plan } from "../candidates/plan";
import { isFlawless } from "../skill/standards";
import { candidateOf, finishOf, isSound, tryOut, type Candidate } from "./candidate";
import { estimate } from "./estimate";
import { guess, usualOutcome } from "./first-guess";
import { scaled, type Search } from "../context/search";

/** Tuned: the trials that a search of breadth 1 shares out in a race, and the fewest that its winner has had. */
const RACES = { heat: { trials: 70, winner: 6 }, final: { trials: 120, winner: 20 } } as const;

/** Tuned: how many strokes start a race in a search of breadth 1, and how many go on from it. */
const FIELD = { starters: 80, finishers: 10 } as const;

/** Tuned: how many variations are tried in each final, of how many of the best strokes. */
const VARIATIONS = { count: 9, parents: 4 } as const;

/**
 * Tuned: good strokes lie along narrow ridges, which draws at random seldom hit. So before any trial, the best few are
 * varied widely, once for each of the `sizes`. Each round has this `share` as many strokes as were drawn, and one parent
 * for this many `children`.
 */
const EXPLORE = { sizes: [2.5, 1.2], share: 0.36, children: 3 } as const;

/** Tuned: in metres. Two strokes of one plan are much alike if they leave the cue ball closer together than this. */
const ALIKE = 0.1;

/** Tuned: the size of the variations in each final. With no error to average over, they can be finer and more. */
const FINALS = { human: { sizes: [1.2, 0.7], times: 1 }, flawless: { sizes: [1, 0.4], times: 3 } } as const;

/** Tuned: the best stroke of each of this many plans stays in the race, so that there is a real choice to show. */
const PLANS_KEPT = 3;

/** Tuned: a stroke may prove this many doubts better or worse than it seems. A gain below `trifle` of the stake is none. */
const MARGIN = { doubts: 1.8, trifle: 0.025 } as const;

/** Tuned: the next trials go to the leader, and not to its rival, while its doubt is above this share of the rival's. */
const LEADERS_TURN = 1.2;

/** Best first. The sort is stable and no worth is NaN, so the order is the same in every engine. */
export function ranked<T extends { readonly worth: number }>(items: readonly T[]): T[] {
  return [...items].sort((a, b) => b.worth - a.worth);
}

/** The ideas that can be aimed and do what they are meant to, best first by their errorless outcome. */
export function screened(search: Search, ideas: readonly Idea[]): Candidate[] {
  const candidates: Candidate[] = [];
  for (const idea of ideas) {
    const candidate = search.simulations.left() > 0 && candidateOf(search, idea);
    if (candidate) candidates.push(candidate);
  }
  return ranked(candidates);
}

/** The first stage of a search: the most promising of these ideas, best first. */
export function heats(search: Search, ideas: readonly Idea[]): Candidate[] {
  const count = Math.floor(EXPLORE.share * ideas.length);
  const candidates = search.simulations.within(0.7, () => {
    let found = screened(search, ideas);
    const usual = usualOutcome(found);
    if (usual) for (const candidate of found) guess(search, candidate, usual);
    for (const size of EXPLORE.sizes) {
      const parents = distinct(ranked(found), count / EXPLORE.children);
      found = [...found, ...variations(search, parents, count, size)];
    }
    return found;
  });
  return race(search, candidates, RACES.heat);
}

/** The rest of a search: refines the leaders of the heats, and returns the best few strokes, best first. */
export function finals(search: Search, leaders: readonly Candidate[]): Candidate[] {
  const { sizes, times } = isFlawless(search.standard) ? FINALS.flawless : FINALS.human;
  const count = scaled(search, times * VARIATIONS.count, 0);
  let best = ranked(leaders);
  for (const size of sizes) {
    const parents = distinct(best, scaled(search, VARIATIONS.parents, 2));
    best = race(search, [...best, ...variations(search, parents, count, size)], RACES.final);
  }
  return best;
}

/** The first `count` of these strokes that are not much like an earlier one. */
export function distinct(candidates: readonly Candidate[], count: number): Candidate[] {
  const kept: Candidate[] = [];
  for (const candidate of candidates) {
    if (kept.length >= count) break;
    const isAlike = (other: Candidate): boolean =>
      other.idea.plan === candidate.idea.plan && distance(finishOf(other), finishOf(candidate)) < ALIKE;
    if (!kept.some(isAlike)) kept.push(candidate);
  }
  return kept;
}

/** `count` variations of a few strokes, screened. */
function variations(search: Search, few: readonly Candidate[], count: number, size: number): Candidate[] {
  const children: Candidate[] = [];
  for (let i = 0; i < count && few.length > 0 && search.simulations.left() > 0; i++) {
    const parent = few[i % few.length] as Candidate;
    const child = candidateOf(search, variationOf(search, parent.idea, size));
    if (!child) continue;
    guess(search, child, parent.usual, parent);
    children.push(child);
  }
  return children;
}

/**
 * Shares trials between the leader and whichever stroke could best overtake it, until none could or the trials are
 * spent. Up to as many again go to making sure of the winner. Gives the best strokes, best first.
 */
function race(
  search: Search,
  candidates: readonly Candidate[],
  terms: { readonly trials: number; readonly winner: number },
): Candidate[] {
  const trials = isFlawless(search.standard) ? 0 : scaled(search, terms.trials, 12);
  let field = ranked(candidates).slice(0, scaled(search, FIELD.starters, 8));
  for (let spent = 0; spent < 2 * trials && field.length > 0 && search.simulations.left() > 0;) {
    const leader = bestOf(field, ({ worth }) => worth);
    const rival = bestOf(field, (other) => (other === leader ? -Infinity : atBest(other)));
    const atWorst = leader.worth - MARGIN.doubts * leader.doubt;
    const isDecided = spent >= trials || rival === leader || atBest(rival) < atWorst + MARGIN.trifle * leader.stake;
    if (isDecided && leader.trials >= Math.min(terms.winner, trials)) break;

    const next = isDecided || leader.doubt > LEADERS_TURN * rival.doubt ? leader : rival;
    // Finding a stroke sound corrects the cost of its route, so it must earn its place again before any trial.
    const count = next.isSound ? 2 + 2 * Math.floor(next.trials / 10) : 0;
    const misses = next.allMissed.weight;
    if (isSound(search, next)) tryOut(search, next, next.trials + count);
    else field = field.filter((other) => other !== next);
    // A miss says something of every stroke for the same pot.
    if (next.allMissed.weight > misses) field.forEach(estimate);
    spent += Math.max(1, count);
  }
  return shortlist(search, candidates, scaled(search, FIELD.finishers, 4));
}

function atBest({ worth, doubt }: Candidate): number {
  return worth + MARGIN.doubts * doubt;
}

/** The first of the highest scoring, in a field that is not empty. */
function bestOf(field: readonly Candidate[], scoreOf: (candidate: Candidate) => number): Candidate {
  return field.reduce((best, candidate) => (scoreOf(candidate) > scoreOf(best) ? candidate : best));
}

/** The best `count`, and the best of the leading plans besides. The first is sound, and no other is known not to be. */
function shortlist(search: Search, candidates: readonly Candidate[], count: number): Candidate[] {
  const standing = (): Candidate[] => ranked(candidates.filter((candidate) => candidate.isSound !== false));
  let field = standing();
  for (; field[0] && !field[0].isSound; field = standing()) isSound(search, field[0]);
  const plans = new Set<Plan>();
  return field.filter(({ idea: { plan } }, rank) => {
    const isKept = rank < count || (plans.size < PLANS_KEPT && !plans.has(plan));
    if (isKept) plans.add(plan);
    return isKept;
  });
}
