// What a standard expects of itself, from the logistic models that scripts/fit.ts fits to self-play.

import type { Table } from "@snooker/geometry";
import { exp, log } from "@snooker/geometry/internal";
import type { Standard } from "../skill/standards";
import { runFeatures, type RunStep } from "./features";
import type { Accuracy } from "./pots";
import weights from "./weights.json";

/** The chance that a break survives a later pot, when the ball is in the open and when it is shut in. */
export interface Survival {
  readonly open: number;
  readonly shut: number;
}

/** A standard, as the evaluation sees it. It takes the opponent to be as good. */
export interface Judgement {
  /** 0 for an aim within a milliradian, and 1 more for each factor of e better. */
  readonly skill: number;
  readonly breadth: number;
  readonly accuracy: Accuracy;
  readonly colour: Survival;
  /** By the red's rank, easiest first. */
  readonly reds: readonly Survival[];
  readonly sequence: Survival;
}

/** Tuned: in radians. A flawless player judges positions as if it had this error, and so still prefers easy ones. */
const LEAST_AIM_ERROR = 0.0002;

/** Tuned: an ordinary stroke's pace and side make the error in aim this many times that of a comfortable one. */
const ORDINARY_STRAIN = 1.2;

/** Tuned: radians of throw for each radius of unintended side. Theory gives 5/14 for a stun, and less with roll. */
const THROW_FROM_SIDE = 0.22;

/** A standard's judgement on this table. */
export function judgementOf({ aimError, tipError, breadth }: Standard, table: Table): Judgement {
  const aim = Math.max(LEAST_AIM_ERROR, aimError);
  const skill = -log(aim / 0.001);
  const survival = (step: RunStep, rank = 0): Survival => ({
    open: predict(weights.run, runFeatures(skill, step, 0, rank)),
    shut: predict(weights.run, runFeatures(skill, step, 1, rank)),
  });
  return {
    skill,
    breadth,
    accuracy: { aim: ORDINARY_STRAIN * aim, throw: (THROW_FROM_SIDE * tipError) / table.ballRadius + aim },
    colour: survival("colour"),
    reds: Array.from({ length: 16 }, (_, rank) => survival("red", rank)),
    sequence: survival("sequence"),
  };
}

/** The chance of surviving a pot of a ball with this ease. */
export function survive({ open, shut }: Survival, ease: number): number {
  return shut + (open - shut) * ease;
}

/** A logistic model's chance. */
export function predict(model: readonly number[], features: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < model.length; i++) sum += (model[i] as number) * (features[i] as number);
  return 1 / (1 + exp(-sum));
}
