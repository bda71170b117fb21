import { leastSpeed } from "../aim/pace";
import { at } from "../evaluate/odds";
import { stageOf, stakeAt } from "../evaluate/prospect";
import { scaled, type Search } from "../context/search";
import { isFlawless } from "../skill/standards";
import { combinations } from "./combinations";
import { draws, power, speedBetween, SPEEDS } from "./cueings";
import { directPots, type PotPlan } from "./direct-pots";
import type { Idea, PotTarget, Start } from "./plan";
import { potStarts } from "./starts";

/** Tuned: plants and doubles are looked for when no direct pot is this likely, and no pot is tried below the least. */
const CHANCE = { good: 0.7, least: 0.04 } as const;

/** Tuned: in m/s. Pots are tried up to this speed, or to twice the least that will do. */
const FIRM = 4.2;

/**
 * Tuned: the higher, the more of the strokes are soft. At 1 their speeds are spread evenly, by ratio. A character's
 * liking for `pace` takes up to this much from it.
 */
const SOFT_BIAS = { usual: 1.4, pace: 0.7 } as const;

/** Tuned: a player with a safety game tries this share of the strokes on a hopeless pot, and all from a `fair` chance. */
const DOUBTFUL = { share: 0.22, fair: 0.45 } as const;

/** Tuned: the most plans that share the strokes. */
const MOST_PLANS = 6;

/** Up to about `count` strokes that try to pot, most of them for the most promising pots, or all for the `only` one. */
export function potIdeas(search: Search, count: number, only?: PotTarget): Idea[] {
  const { evaluator, turn, standard, frame } = search;
  const starts = potStarts(search);
  const plans = starts
    .flatMap((start) => directPots(search, start))
    .filter(({ plan: { potting } }) => !only || (potting.ball === only.ball && potting.pocket === only.pocket));
  const likeliest = Math.max(0, ...plans.map(({ chance }) => chance));
  const stage = stageOf(evaluator);
  const stake = stakeAt(stage, turn.lead);
  if (!only && likeliest < CHANCE.good && standard.lookahead > 0) {
    const calm = at(stage.calm, turn.lead);
    const found = combinations(search, starts[0] as Start, Math.max(CHANCE.least, likeliest / 2));
    plans.push(...found.map((plan) => ({ ...plan, worth: calm + (plan.chance - 0.55) * stake })));
  }

  const ranked = plans
    .filter(({ chance }) => chance >= Math.min(CHANCE.least, likeliest))
    .map((plan, order) => ({ ...plan, order, worth: standard.lookahead > 0 ? plan.worth : plan.chance }))
    .sort((a, b) => b.worth - a.worth || a.order - b.order)
    .slice(0, Math.min(MOST_PLANS, scaled(search, 3 * MOST_PLANS, 1)));
  // A plan gets half as many strokes when it trails by a tenth of what is at stake.
  const best = ranked[0]?.worth ?? 0;
  const scale = 0.1 * Math.max(stake, best - at(stage.ended, turn.lead), 1e-6);
  const shares = ranked.map(({ worth }) => 1 / (1 + ((best - worth) * (best - worth)) / (scale * scale)));
  const total = shares.reduce((sum, share) => sum + share, 0);
  const promise = standard.safety ? Math.min(1, Math.max(0, ...ranked.map(({ chance }) => chance)) / DOUBTFUL.fair) : 1;
  const tried = count * (DOUBTFUL.share + (1 - DOUBTFUL.share) * promise);

  const softBias = SOFT_BIAS.usual - SOFT_BIAS.pace * (standard.character?.pace ?? 0);
  const strokesOf = ({ plan, heading }: PotPlan, strokes: number): Idea[] =>
    draws(search, strokes).map(({ pace, line, side, height }) => {
      const least = 1.05 * leastSpeed(plan.potting, height, frame.table);
      const speed = speedBetween(least, Math.min(SPEEDS.most, Math.max(FIRM, 2 * least)), power(pace, softBias));
      // A flawless player can use any part of the pocket, and a double's line shifts with its pace.
      const play = isFlawless(standard) || plan.kind === "double" ? 0.8 * plan.potting.margin : 0;
      return { plan, heading: heading + play * (2 * line - 1), speed, side, height };
    });
  return ranked.flatMap((plan, i) => strokesOf(plan, Math.max(2, Math.round((tried * (shares[i] as number)) / total))));
}
