// The ball after next: from where each of the best pots leaves the cue ball, the next stroke is really searched for.

import { potIdeas } from "../candidates/pot-ideas";
import { at } from "../evaluate/odds";
import { strikerValue } from "../evaluate/position";
import { stageOf } from "../evaluate/prospect";
import { updateSurvey } from "../evaluate/survey";
import { isFlawless } from "../skill/standards";
import { isSound, type Candidate } from "./candidate";
import { distinct, ranked, screened } from "./race";
import { scaled, searchOf, withRewardScaled, type Search } from "../context/search";
import { rule } from "./verdict";

/**
 * Tuned: how many strokes a flawless player and any other looks beyond at a breadth of 1, and with how many next strokes
 * each. It takes two to compare, so a player who errs does so only when much is at stake.
 */
const DEPTH = { flawless: { strokes: 6, replies: 70 }, human: { strokes: 0.6, replies: 8 } } as const;

/** Tuned: a player who errs will not be exactly where it planned, so it trusts what it finds there only this far. */
const TRUST = 0.12;

/** Tuned: a pot is a rival within this share of the stake. */
const RIVAL_WITHIN = 0.05;

/** The strokes again, best first, once the leading pots' worth is corrected by the strokes that could follow each. */
export function lookedAhead(search: Search, candidates: readonly Candidate[]): Candidate[] {
  const flawless = isFlawless(search.standard);
  const { strokes, replies } = flawless ? DEPTH.flawless : DEPTH.human;
  const leaders = rivalsAmong(candidates)
    .slice(0, scaled(search, strokes, 0))
    .filter((leader) => isSound(search, leader));
  const count = scaled(search, replies, 0);
  if (leaders.length < 2 || search.simulations.left() < 4 * count * leaders.length) return [...candidates];

  const gains = leaders.map(({ idea, outcome }) => {
    const { frame, ruling } = rule(search, idea.plan, outcome);
    if (ruling.kind !== "score" || frame.over || frame.inHand) return 0;
    const next = searchOf(search, frame, 0.3);
    const best = screened(next, potIdeas(next, count)).slice(0, flawless ? 2 : 4);
    updateSurvey(next.evaluator.survey, frame.layout);
    const stopped = at(stageOf(next.evaluator).ended, next.turn.lead);
    const found = best.reduce((sum, { worth }) => sum + worth, 0) / Math.max(1, best.length);
    const glanced = withRewardScaled(next, strikerValue(next.evaluator, frame, frame.layout.cue, next.turn));
    return Math.max(stopped, found) - glanced.worth;
  });
  // Errorless strokes flatter every position, so only the differences count.
  const mean = gains.reduce((sum, gain) => sum + gain) / gains.length;
  leaders.forEach((leader, i) => {
    const correction = (flawless ? 1 : TRUST * leader.chance) * ((gains[i] as number) - mean);
    // The safer the frame, the more of the correction is to the rewards.
    const share = Math.min(1, (1 - leader.win) / Math.max(1e-9, 1 - leader.win + Math.abs(leader.worth - leader.win)));
    leader.win = Math.max(0, Math.min(1, leader.win + share * correction));
    leader.worth += correction;
  });
  return [...ranked(leaders), ...candidates.filter((candidate) => !leaders.includes(candidate))];
}

/** The best stroke, and the pots that a better knowledge of what follows could put ahead of it. None if it is no pot. */
function rivalsAmong([best, ...others]: readonly Candidate[]): Candidate[] {
  if (!best?.idea.plan.potting) return [];
  // A flawless player stops the cue ball where it likes, so the smallest difference can matter.
  const pots = [best, ...others].filter(({ idea }) => idea.plan.potting);
  if (best.stake === 0) return pots;
  return distinct(pots, pots.length).filter(({ worth }) => best.worth - worth < RIVAL_WITHIN * best.stake);
}
