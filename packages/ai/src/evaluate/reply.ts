// What a safety or a miss really leaves. Geometry alone sees the plain pots, but not the plants, the shots to nothing
// or how easy the next safety is. A correction, fitted to searches of such positions, makes up the difference.

import type { Point } from "@snooker/geometry";
import { colourEase, safetyFeatures } from "./features";
import { at } from "./odds";
import { findPots, type Pot } from "./pots";
import { potsFor, prospect, stageOf, targetsOf, type Evaluator, type Turn } from "./prospect";
import fitted from "./reply.json";
import type { Ball, Survey } from "./survey";

/** What is corrected, and what the correction sees. None of the features depends on the score. */
export interface ReplyEstimate {
  /** The incoming player's win chance by geometry. */
  readonly win: number;
  /** What it would be with a sure pot, and with one for the opponent. The correction moves toward one of these. */
  readonly best: number;
  readonly worst: number;
  readonly features: number[];
}

/** Tuned: the range of skill that the correction was fitted on. */
const SKILL = { least: -0.5, most: 0.5 } as const;

/** Tuned: in metres. Balls this near the cue ball offer a soft safety, or a plant that is easy to sight. */
const NEARBY = 0.5;

/** The win chance of a player who comes to the table after a fair stroke, with the cue ball at `cue`. */
export function replyChance(evaluator: Evaluator, cue: Point, turn: Turn): number {
  const estimate = replyEstimate(evaluator, cue, turn);
  return corrected(estimate, shareOf(fitted.weights, estimate.features));
}

/** The size of the correction, between −1 and 1. */
export function shareOf(weights: readonly number[], features: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < weights.length; i++) sum += (weights[i] as number) * (features[i] as number);
  return sum / (1 + Math.abs(sum));
}

/** An estimate, moved by a `share` of the way to its best or, if that is negative, to its worst. */
export function corrected({ win, best, worst }: ReplyEstimate, share: number): number {
  return win + share * (share > 0 ? best - win : win - worst);
}

/** The position as the correction is given it. */
export function replyEstimate(evaluator: Evaluator, cue: Point, turn: Turn): ReplyEstimate {
  const { survey, judgement } = evaluator;
  const targets = targetsOf(survey, turn);
  const pots = potsFor(evaluator, cue, turn);
  const safety = safetyFeatures(judgement.skill, survey, cue, targets);
  const { win } = prospect(evaluator, cue, turn, pots, safety);
  const { chance } = stageOf(evaluator);
  const features = [
    1,
    Math.max(SKILL.least, Math.min(SKILL.most, judgement.skill)),
    Math.min(1, judgement.breadth),
    ...safety.slice(2),
    ...potFeatures(pots),
    ...placeFeatures(survey, cue, targets),
    ...retreatFeatures(evaluator, targets),
  ];
  const [best, worst] = [at(chance, turn.lead), 1 - at(chance, -turn.lead)];
  return { win, best: Math.max(win, best), worst: Math.min(win, worst), features };
}

/** The pots that are on. */
function potFeatures([first, second]: readonly Pot[]): number[] {
  const chance = first?.chance ?? 0;
  return [
    chance,
    chance * chance,
    second?.chance ?? 0,
    chance * (first?.cutCosine ?? 0),
    chance * Math.min(1, (first?.reach ?? 0) / 3),
  ];
}

/** Where the cue ball is, and where the balls on are. */
function placeFeatures(survey: Survey, cue: Point, targets: readonly Ball[]): number[] {
  const { length, width } = survey.table;
  let [nearby, away, behind, lowest, easiest] = [0, 0, 0, 1, 0];
  for (const { x, y, ease } of targets) {
    const range = Math.sqrt((x - cue.x) * (x - cue.x) + (y - cue.y) * (y - cue.y));
    nearby += Math.max(0, 1 - range / (2 * NEARBY));
    away += range / length;
    behind += Number(x < cue.x);
    lowest = Math.min(lowest, (2 * x) / length);
    easiest = Math.max(easiest, ease);
  }
  const count = targets.length;
  return [
    (2 * cue.x) / length,
    (2 * Math.abs(cue.y)) / width,
    nearby / (nearby + 2),
    away / count,
    behind / count,
    lowest,
    easiest,
    survey.reds.length / 15,
    1 / count,
    survey.reds.length > 0 ? colourEase(survey) : 0,
    survey.colours.length / 6,
  ];
}

/** How safe it would be to send the cue ball to either end: the best pot from each side of baulk, and from the top. */
function retreatFeatures({ survey, judgement }: Evaluator, targets: readonly Ball[]): number[] {
  const { length, width } = survey.table;
  const potFrom = (along: number, across: number): number =>
    findPots(survey, { x: along * length, y: across * width }, targets, judgement.accuracy, 1)[0]?.chance ?? 0;
  const [left, right] = [potFrom(-0.43, 0.23), potFrom(-0.43, -0.23)];
  return [Math.min(left, right), Math.max(left, right), potFrom(0.47, 0)];
}
