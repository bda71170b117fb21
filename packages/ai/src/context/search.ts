import { firstContact, simulate, solverFor } from "@snooker/physics";
import {
  leadOf,
  newScoreFrame,
  pointsAvailable,
  sideOf,
  snookersRequired,
  type Frame,
  type Ruled,
} from "@snooker/rules";
import { judgementOf } from "../evaluate/judgement";
import { at, type Stage } from "../evaluate/odds";
import { evaluatorOf, turnOf } from "../evaluate/position";
import { stakeAt, stakeShare, TINY, type Evaluator, type Turn, type Value } from "../evaluate/prospect";
import { newSurvey, updateSurvey } from "../evaluate/survey";
import { BUDGET, type Settings } from "./options";
import { imaginedSlips, type ImaginedSlip } from "../skill/imagined-slips";
import { isFlawless, type Standard } from "../skill/standards";
import { randomFor } from "../skill/with-error";
import { newSimulations, type Simulations, type Solver } from "./simulations";
import type { Tally } from "./tally";

/** A ruling, with what follows from it wherever the balls lie. */
export interface Verdict extends Ruled<Frame> {
  readonly turn: Turn;
  /** Earned by the stroke itself. */
  readonly reward: number;
}

/** One search for a stroke, in one frame. */
export interface Search {
  readonly frame: Frame;
  readonly turn: Turn;
  readonly standard: Standard;
  /** The standard of the striker's opponent. */
  readonly rival: Standard;
  /** Its survey is of whatever layout was looked at last. */
  readonly evaluator: Evaluator;
  readonly simulations: Simulations;
  readonly random: () => number;
  readonly slipAt: (index: number) => ImaginedSlip;
  /** Every count of strokes or trials is multiplied by it. */
  readonly breadth: number;
  /** The rewards for points are multiplied by it. It is 1 between equals. */
  readonly rewardScale: number;
  /** The points of a maximum, or infinity when the goal is only to win. */
  readonly maximum: number;
  /** The referee's verdicts so far, by what the stroke did. */
  readonly verdicts: Map<number, Verdict>;
  /** What each pot's misses have left so far, by its plan. */
  readonly misses: Map<object, Tally>;
}

/** Tuned: the simulations that a search of breadth 1 may need. A smaller budget narrows it. */
const FULL_SEARCH = 1600;

/** Tuned: the breadth is multiplied by a quadratic in the stake, which is 0 in a frame that is won and 1 on the last black. */
const CONCENTRATION = { base: 0.42, linear: 1.45, square: 4.2 } as const;

/** Tuned: a pot is worth little to a player who needs up to this many snookers, but a good one is hard to find. */
const CHASE = { snookers: 2, breadth: 3.5 } as const;

/** A search of the frame that the caller gave. */
export function newSearch(
  frame: Frame,
  settings: Settings,
  solver: Solver = { solverFor, firstContact, simulate },
): Search {
  const { standard, rival, seed, maxSimulations, goal } = settings;
  const random = randomFor(frame, seed, "plan");
  const maximum = goal === "maximum" ? pointsAvailable(newScoreFrame({ variant: frame.variant })) : Infinity;
  const { table } = frame;
  const survey = newSurvey(table);
  updateSurvey(survey, frame.layout);
  // It judges what a stroke leads to, so one more has been played.
  const evaluator = evaluatorOf(survey, frame, judgementOf(standard, table), judgementOf(rival, table), 1);
  const concentration = isFlawless(standard) || goal === "maximum" ? 1 : concentrationIn(frame, evaluator);
  const breadth = concentration * standard.breadth * Math.max(1, maxSimulations / BUDGET.usual);
  return {
    frame,
    turn: turnOf(frame, isMaximumOn(frame, maximum)),
    standard,
    rival,
    evaluator,
    simulations: newSimulations(solver, table, maxSimulations),
    random,
    slipAt: imaginedSlips(random),
    breadth: Math.min(breadth, maxSimulations / FULL_SEARCH),
    rewardScale: goal === "maximum" ? 1 : rewardScaleIn(frame, evaluator),
    maximum,
    verdicts: new Map(),
    misses: new Map(),
  };
}

/** A player thinks longest when most rides on the stroke. That is judged as between equals, so nobody is taken lightly. */
function concentrationIn(frame: Frame, { evenOdds }: Evaluator): number {
  const snookers = snookersRequired(frame);
  if (snookers > 0 && snookers <= CHASE.snookers) return CHASE.breadth;
  const stake = Math.max(0, stakeAt(evenOdds[frame.reds + frame.colours.length] as Stage, leadOf(frame)));
  return CONCENTRATION.base + stake * (CONCENTRATION.linear + stake * CONCENTRATION.square);
}

/**
 * Between unequal players little rides on any one stroke, and the rewards for points would drown it. So they shrink to
 * weigh as much beside the stake as they do between equals.
 */
function rewardScaleIn(frame: Frame, evaluator: Evaluator): number {
  const { judgement, rival, odds, evenOdds } = evaluator;
  if (judgement.skill === rival.judgement.skill) return 1;
  const [balls, lead] = [frame.reds + frame.colours.length, leadOf(frame)];
  const calmIn = (stages: readonly Stage[]): number => at((stages[balls] as Stage).calm, lead) + TINY;
  // The evaluation lets the rewards in by the fourth power of the chance in an even exchange.
  const safe = Math.min(1, calmIn(evenOdds) / calmIn(odds));
  return stakeShare(evaluator, balls, lead) * safe * safe * safe * safe;
}

/** A value with its rewards scaled for this search. */
export function withRewardScaled({ rewardScale }: Search, value: Value): Value {
  return rewardScale === 1 ? value : { win: value.win, worth: value.win + rewardScale * (value.worth - value.win) };
}

/** A search of a frame that could follow, by its striker, with a share of the breadth and the same simulations. */
export function searchOf(search: Search, frame: Frame, share: number): Search {
  const isOwn = sideOf(frame.striker) === sideOf(search.frame.striker);
  const { survey, judgement, rival } = isOwn ? search.evaluator : search.evaluator.rival;
  return {
    ...search,
    ...(!isOwn && { standard: search.rival, rival: search.standard }),
    frame,
    turn: turnOf(frame, isMaximumOn(frame, search.maximum)),
    evaluator: evaluatorOf(survey, frame, judgement, rival.judgement, 1),
    breadth: search.breadth * share,
    verdicts: new Map(),
    misses: new Map(),
  };
}

/** The striker's odds with the balls that are on the table before the stroke. */
export function stageOfSearch({ evaluator, frame }: Search): Stage {
  return evaluator.odds[frame.reds + frame.colours.length] as Stage;
}

/** Whether the break, with all that the striker can still pot, comes to a maximum. */
export function isMaximumOn(frame: Frame, maximum: number): boolean {
  return maximum < Infinity && frame.break + pointsAvailable(frame) >= maximum;
}

/** A count for a search of breadth 1, scaled to this one, but never below `least`. */
export function scaled({ breadth }: Search, count: number, least: number): number {
  return Math.max(least, Math.round(count * breadth));
}
