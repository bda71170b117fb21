import { firstContact, simulate, solverFor } from "@snooker/physics";
import { newScoreFrame, pointsAvailable, type Frame, type Ruled } from "@snooker/rules";
import { oddsOf } from "../evaluate/odds";
import { newEvaluator, turnOf } from "../evaluate/position";
import type { Evaluator, Turn } from "../evaluate/prospect";
import { BUDGET, type Settings } from "./options";
import { imaginedSlips, type ImaginedSlip } from "../skill/imagined-slips";
import type { Standard } from "../skill/standards";
import { randomFor } from "../skill/with-error";
import { newSimulations, type Simulations, type Solver } from "./simulations";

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
  /** Its survey is of whatever layout was looked at last. */
  readonly evaluator: Evaluator;
  readonly simulations: Simulations;
  readonly random: () => number;
  readonly slipAt: (index: number) => ImaginedSlip;
  /** Every count of strokes or trials is multiplied by it. */
  readonly breadth: number;
  /** The points of a maximum, or infinity when the goal is only to win. */
  readonly maximum: number;
  /** The referee's verdicts so far, by what the stroke did. */
  readonly verdicts: Map<string, Verdict>;
}

/** Tuned: the simulations that a search of breadth 1 may need. A smaller budget narrows it. */
const FULL_SEARCH = 5000;

/** A search of the frame that the caller gave. */
export function newSearch(
  frame: Frame,
  settings: Settings,
  solver: Solver = { solverFor, firstContact, simulate },
): Search {
  const { standard, seed, maxSimulations, goal } = settings;
  const random = randomFor(frame, seed, "plan");
  const maximum = goal === "maximum" ? pointsAvailable(newScoreFrame({ variant: frame.variant })) : Infinity;
  return {
    frame,
    turn: turnOf(frame, isMaximumOn(frame, maximum)),
    standard,
    evaluator: forOutcomes(newEvaluator(frame, standard), frame),
    simulations: newSimulations(solver, frame.table, maxSimulations),
    random,
    slipAt: imaginedSlips(random),
    breadth: Math.min(standard.breadth * Math.max(1, maxSimulations / BUDGET.usual), maxSimulations / FULL_SEARCH),
    maximum,
    verdicts: new Map(),
  };
}

/** A search of a frame that could follow, with a share of the breadth. It draws on the same simulations. */
export function searchOf(search: Search, frame: Frame, share: number): Search {
  const turn = turnOf(frame, isMaximumOn(frame, search.maximum));
  const evaluator = forOutcomes(search.evaluator, frame);
  return { ...search, frame, turn, evaluator, breadth: search.breadth * share, verdicts: new Map() };
}

/** An evaluator for the positions that a stroke in this frame can lead to. */
function forOutcomes(evaluator: Evaluator, frame: Frame): Evaluator {
  return { ...evaluator, odds: oddsOf(frame, evaluator.judgement, 1) };
}

/** Whether the break, with all that the striker can still pot, comes to a maximum. */
export function isMaximumOn(frame: Frame, maximum: number): boolean {
  return maximum < Infinity && frame.break + pointsAvailable(frame) >= maximum;
}

/** A count for a search of breadth 1, scaled to this one, but never below `least`. */
export function scaled({ breadth }: Search, count: number, least: number): number {
  return Math.max(least, Math.round(count * breadth));
}
