// What a stroke is likely to be worth before any trial. The best errorless outcomes owe much to just where the balls
// happened to stop, which a real stroke will not repeat.

import type { Value } from "../evaluate/prospect";
import { isFlawless } from "../skill/standards";
import type { Search } from "../context/search";
import { meanOf } from "../context/tally";
import type { Candidate } from "./candidate";
import { estimate, setFirstGuess } from "./estimate";

/**
 * Tuned: the share that is `kept` of what an outcome has above the usual one, and the stakes that are lost in any case,
 * for each m/s, and if a second object ball moves.
 */
const FLATTERY = {
  pot: { kept: 0.92, keptWithCannon: 0.72, loss: 0.003, pace: 0.012, cannon: 0.03 },
  safety: { kept: 0.7, keptWithCannon: 0.66, loss: 0.01, pace: 0.009, cannon: 0.01 },
} as const;

/** Tuned: the usual outcome is the one that this share of the strokes first drawn do better than. */
const USUAL = 0.08;

/** Tuned: a variation is expected to share this much of what its parent's trials did better or worse than was guessed. */
const INHERITED = 0.7;

/** The usual errorless outcome among some strokes. */
export function usualOutcome(candidates: readonly Candidate[]): Value | undefined {
  const ideals = candidates.map(({ ideal }) => ideal).sort((a, b) => b.worth - a.worth);
  return ideals[Math.floor(USUAL * ideals.length)];
}

/** Replaces an untried stroke's errorless outcome by what its trials can be expected to average. */
export function guess(search: Search, candidate: Candidate, usual: Value, parent?: Candidate): void {
  candidate.usual = usual;
  if (isFlawless(search.standard)) return;
  const { ideal, idea, shot, stake, others } = candidate;
  const terms = idea.plan.potting ? FLATTERY.pot : FLATTERY.safety;
  const doubted = 1 - (others > 0 ? terms.keptWithCannon : terms.kept);
  const loss = stake * (terms.loss + terms.pace * shot.speed + (others > 0 ? terms.cannon : 0));
  const surprise = parent ? INHERITED * surpriseOf(parent) : 0;
  const worth = ideal.worth - doubted * Math.max(0, ideal.worth - usual.worth) - loss + surprise;
  // The stake of a frame that is safe is its rewards, which are no part of the chance of winning.
  const share = stake > 0 ? 1 - Math.abs(ideal.worth - ideal.win) / stake : 1;
  const win = ideal.win - doubted * Math.max(0, ideal.win - usual.win) - share * (loss - surprise);
  candidate.guessed = worth - surprise;
  setFirstGuess(candidate, { win: Math.max(0, Math.min(1, win)), worth });
  estimate(candidate);
}

function surpriseOf({ asMeant, guessed }: Candidate): number {
  return meanOf(asMeant).worth - guessed;
}
