import { atan2 } from "@snooker/geometry/internal";
import { findPots } from "../evaluate/pots";
import { potValue, runAfter, sequelOf, targetsOf } from "../evaluate/prospect";
import { updateSurvey } from "../evaluate/survey";
import type { Search } from "../context/search";
import { planOf, type Plan, type Potting, type Start } from "./plan";

/** A plan to pot a ball, before any stroke of it is tried. */
export interface PotPlan {
  readonly plan: Plan & { readonly potting: Potting };
  /** The middle of the first ball's window, in radians. */
  readonly heading: number;
  readonly chance: number;
  /** By geometry alone. */
  readonly worth: number;
}

/** Tuned: how many of the likeliest pots from a start are weighed. */
const MOST_POTS = 10;

/** The plans that send a ball on straight to a pocket. */
export function directPots({ frame, evaluator, turn }: Search, start: Start): PotPlan[] {
  const { survey, judgement } = evaluator;
  updateSurvey(survey, frame.layout);
  const targets = targetsOf(survey, turn).filter(({ id }) => !frame.touching.includes(id));
  const sequel = sequelOf(survey, turn);
  return findPots(survey, start.cue, targets, judgement.accuracy, MOST_POTS).map((pot) => {
    const { reach, length, cutCosine, chance } = pot;
    const { ball, pocket, window } = pot.line;
    const potting = { reach, length, cutCosine, ball: ball.id, pocket: pocket.id, margin: window.margin };
    return {
      plan: { ...planOf(frame, start, "pot", ball.id), potting },
      heading: atan2(window.y, window.x),
      chance,
      worth: potValue(evaluator, turn, pot, sequel, 0, runAfter(evaluator, turn, ball)).worth,
    };
  });
}
