// A position's value: what geometry makes of it, and a correction that was learned from self-play.

import type { Point } from "@snooker/geometry";
import { at } from "../odds";
import { prospect, stageOf, type Evaluator, type Turn, type Value } from "../prospect";
import { describe } from "./inputs";
import { networkOf } from "./network";
import weights from "./network.json";
import { situationsOf } from "./situations";

/** Derived: the ranges of a judgement's skill and touch in the frames that the network is fitted to. */
const SEEN = { skill: [-0.7, 0.7], touch: [-0.7, 1.1] } as const;

/** Tuned: this far beyond what the network has seen, its correction has faded to nothing. */
const FADE = 0.5;

const network = /* @__PURE__ */ networkOf(weights);

/** The striker's prospects with the cue ball at `cue`. */
export function appraise(evaluator: Evaluator, cue: Point, turn: Turn): Value {
  const { skill, touch } = evaluator.judgement;
  const trust = 1 - Math.max(beyond(SEEN.skill, skill), beyond(SEEN.touch, touch)) / FADE;
  // The network has seen no free ball.
  if (trust <= 0 || turn.freeBall) return prospect(evaluator, cue, turn);
  const sketch = describe(evaluator, cue, turn);
  const situations = situationsOf(evaluator, turn, sketch.worth - sketch.win);
  const shares = network(sketch.inputs);
  let { win, worth } = sketch;
  for (let i = 0; i < shares.length; i++) {
    const share = trust * (shares[i] as number);
    const situation = situations[i] as Value;
    win += share * (situation.win - sketch.win);
    worth += share * (situation.worth - sketch.worth);
  }
  if (turn.maximum) return { win, worth };
  // While the frame is in the balance, the hope of a big break should not tempt a player into a pot.
  const calm = at(stageOf(evaluator).calm, turn.lead);
  return { win, worth: win + calm * calm * calm * calm * (worth - win) };
}

function beyond(range: readonly [number, number], value: number): number {
  return Math.max(0, range[0] - value, value - range[1]);
}
