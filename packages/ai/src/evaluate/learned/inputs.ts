// A position as the network is given it. Nothing in it depends on the score.
// The unnamed numbers here and in the `-inputs` files are Tuned: each scales an input to lie between about −1 and 1.
// The weights were fitted to them, so changing one means running `fit network` again.

import type { Point } from "@snooker/geometry";
import { safetyFeatures } from "../features";
import type { Pot } from "../pots";
import { potsFor, prospect, sequelOf, targetsOf, type Evaluator, type Turn, type Value } from "../prospect";
import { addLayoutInputs } from "./layout-inputs";
import { outlookOf } from "./position-play";
import { addPotInputs } from "./pot-inputs";
import { addSafetyInputs } from "./safety-inputs";

/** A position's value by geometry, and the network's inputs. */
export interface Description extends Value {
  readonly inputs: number[];
}

/** Tuned: in picking the pot to describe in full, each point of a ball's value is worth this much chance. */
const CHANCE_FOR_A_POINT = 0.025;

/** The features of a safety that come before this one are the skill and the like, which the network has already. */
const FIRST_SAFETY_FEATURE = 3;

/** Describes the striker's position, with the cue ball at `cue`. */
export function describe(evaluator: Evaluator, cue: Point, turn: Turn): Description {
  const { survey, judgement } = evaluator;
  const { skill, touch, breadth, accuracy } = judgement;
  const targets = targetsOf(survey, turn);
  const pots = potsFor(evaluator, cue, turn);
  const safety = safetyFeatures(skill, survey, cue, targets);
  const { win, worth } = prospect(evaluator, cue, turn, pots, safety);

  const inputs = [skill, touch, Math.min(1, breadth), Number(turn.ballOn === "colour")];
  addLayoutInputs(inputs, survey, accuracy);
  for (let i = FIRST_SAFETY_FEATURE; i < safety.length; i++) inputs.push(safety[i] as number);
  addSafetyInputs(inputs, survey, cue, targets);
  const first = mostInviting(pots);
  addPotInputs(inputs, outlookOf(survey, accuracy, sequelOf(survey, turn)), cue, first);
  const second = pots[first === pots[0] ? 1 : 0];
  const other = second?.chance ?? 0;
  inputs.push(other, other * other * other, other * (second?.cutCosine ?? 0), pots[2]?.chance ?? 0);
  inputs.push((other * ((second?.line.ball.value ?? 1) - 1)) / 6);
  return { win, worth, inputs };
}

function mostInviting(pots: readonly Pot[]): Pot | undefined {
  const appeal = ({ chance, line }: Pot): number => chance + CHANCE_FOR_A_POINT * line.ball.value;
  let best = pots[0];
  for (const pot of pots) if (appeal(pot) > appeal(best as Pot)) best = pot;
  return best;
}
