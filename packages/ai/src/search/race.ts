// Successive halving: many strokes get a few trials, and the best few get many.

import { BALL_IDS } from "@snooker/geometry";
import { variationOf } from "../candidates/cueings";
import type { Idea, Plan } from "../candidates/plan";
import { isFlawless } from "../skill/standards";
import { candidateOf, isSound, tryOut, type Candidate } from "./candidate";
import { scaled, type Search } from "../context/search";

/** Tuned: how many strokes enter each round of a search of breadth 1, and the trials that each then has in all. */
const ROUNDS = {
  heats: [28, 3],
  parents: [9, 7],
  children: [10, 7],
  semiFinal: [6, 14],
  final: [3, 32],
} as const;

/** Tuned: how many variations of the best strokes are tried. */
const VARIATIONS = 44;

/** Tuned: the best stroke of each of this many plans stays in the race, so that there is a real choice to show. */
const PLANS_KEPT = 3;

/** Tuned: a stroke that moves this many object balls varies far more, and gets this many times the trials. */
const SCATTER = { balls: 3, times: 2.5 } as const;

function scatters({ idea: { plan }, outcome }: Candidate): boolean {
  let moved = 0;
  for (const id of BALL_IDS) if (id !== "cue" && plan.layout[id]?.x !== outcome.layout[id]?.x) moved++;
  return moved >= SCATTER.balls;
}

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

/** Variations of the first few strokes, screened. */
function variations(search: Search, parents: readonly Candidate[], count: number, size: number): Candidate[] {
  const few = parents.slice(0, scaled(search, 5, 2));
  const ideas = Array.from({ length: few.length > 0 ? count : 0 }, (_, i) => (few[i % few.length] as Candidate).idea);
  return screened(
    search,
    ideas.map((idea) => variationOf(search, idea, size)),
  );
}

/** The first `count` that are sound, and the best of the leading plans besides. */
function shortlist(search: Search, candidates: readonly Candidate[], count: number): Candidate[] {
  const plans = new Set<Plan>();
  const kept: Candidate[] = [];
  for (const candidate of candidates) {
    const { idea } = candidate;
    if (kept.length >= count && (plans.size >= PLANS_KEPT || plans.has(idea.plan))) continue;
    if (!isSound(search, candidate)) continue;
    plans.add(idea.plan);
    kept.push(candidate);
  }
  return kept;
}

function round(
  search: Search,
  candidates: readonly Candidate[],
  [count, trials]: readonly [number, number],
): Candidate[] {
  // A narrow search keeps fewer strokes, and also tries each less often.
  const root = { ...search, breadth: Math.sqrt(search.breadth) };
  const entrants = shortlist(search, candidates, scaled(root, count, 1));
  for (const candidate of entrants) {
    tryOut(search, candidate, scaled(root, scatters(candidate) ? SCATTER.times * trials : trials, 2));
  }
  return ranked(entrants);
}

/** The candidates, best first, once any that leads on few trials has had as many as a finalist. */
export function settled(search: Search, candidates: readonly Candidate[]): Candidate[] {
  let order = ranked(candidates);
  for (let leader = order[0]; leader; leader = order[0] === leader ? undefined : order[0]) {
    round(search, [leader], ROUNDS.final);
    order = ranked(order);
  }
  return order;
}

/** The first stage of a race: the most promising of these ideas, after a few trials each. */
export function heats(search: Search, ideas: readonly Idea[]): Candidate[] {
  return round(
    search,
    search.simulations.within(0.7, () => screened(search, ideas)),
    ROUNDS.heats,
  );
}

/** The rest of a race: refines the leaders of the heats, and returns the best few strokes, best first. */
export function finals(search: Search, leaders: readonly Candidate[]): Candidate[] {
  const count = scaled(search, VARIATIONS, 0);
  if (isFlawless(search.standard)) {
    // With no error to average over, the work goes into finer and finer variations.
    const refine = (best: Candidate[], size: number): Candidate[] =>
      round(search, ranked([...best, ...variations(search, best, count, size)]), ROUNDS.heats);
    return [1, 0.4].reduce(refine, [...leaders]);
  }
  const parents = round(search, leaders, ROUNDS.parents);
  const children = round(search, variations(search, parents, count, 1), ROUNDS.children);
  const semiFinalists = round(search, ranked([...parents, ...children]), ROUNDS.semiFinal);
  return round(search, semiFinalists, ROUNDS.final);
}
