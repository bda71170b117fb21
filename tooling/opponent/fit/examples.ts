// From the strokes of self-play to what the linear fit should have said in each position.

import type { Point } from "@snooker/geometry";
import { newFrame } from "@snooker/rules";
import { describe } from "../../../packages/ai/src/evaluate/learned/inputs";
import { situationsOf } from "../../../packages/ai/src/evaluate/learned/situations";
import { newEvaluator, turnOf } from "../../../packages/ai/src/evaluate/position";
import { stageOf, stakeAt } from "../../../packages/ai/src/evaluate/prospect";
import type { Standard } from "../../../packages/ai/src/skill/standards";
import type { Step } from "./lessons";
import type { Example } from "./train";

/**
 * Tuned: the share of a later stroke's surprise that is passed back, for each stroke between. At 0 a position is worth
 * what one search of it finds. At 1 it is worth the frame's result less all luck, which is fair but far noisier.
 */
const HINDSIGHT = 0.8;

/** Tuned: errors count in proportion to what is at stake, but a frame that is nearly decided counts as having this. */
const LEAST_STAKE = 0.15;

/** For each stroke, the striker's win chance as the later strokes showed it, with the luck of each taken out. */
export function chancesOf(steps: readonly Step[], hindsight = HINDSIGHT): number[] {
  const chances: number[] = [];
  for (let i = steps.length - 1; i >= 0; i--) {
    const { side, expected, left } = steps[i] as Step;
    const [next, later = 0] = [steps[i + 1], chances[i + 1]];
    const surprise = next && left !== undefined ? (next.side === side ? later : 1 - later) - left : 0;
    chances[i] = expected + hindsight * surprise;
  }
  return chances;
}

/** The examples in a frame that was played at this standard. */
export function examplesOf(steps: readonly Step[], standard: Standard): Example[] {
  const chances = chancesOf(steps);
  const opening = newFrame();
  return steps.flatMap(({ position }, i) => {
    if (!position) return [];
    const frame = { ...opening, inHand: false as const, ...position };
    const evaluator = newEvaluator(frame, standard);
    const turn = turnOf(frame);
    const { win, potShare, potting, safety } = describe(evaluator, frame.layout.cue as Point, turn);
    const scale = Math.max(LEAST_STAKE, stakeAt(stageOf(evaluator), turn.lead));
    return [
      {
        potShare,
        potting,
        safety,
        shifts: situationsOf(evaluator, turn, 0, 0).map((situation) => (situation.win - win) / scale),
        correction: ((chances[i] as number) - win) / scale,
      },
    ];
  });
}
