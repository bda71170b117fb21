// The chance of a pot before any trial: from its window, and from how the errors of this very stroke move the ball.

import { wrapAngle } from "@snooker/geometry";
import { rollingSpeed } from "../aim/pace";
import { sentAlong, squirtOf, type Solution } from "../aim/solve-aim";
import { rangeOf, type Plan, type Potting } from "../candidates/plan";
import type { Search } from "../context/search";
import { potChance } from "../evaluate/pots";
import { aimSpread, normalWithin } from "../skill/error";

/**
 * Tuned, to trials of 3,700 pots: the window as a multiple of the one in `windows.json`, for a ball that barely arrives,
 * and what it loses for each m/s at a corner and a middle pocket. It is never below the `least`.
 */
const WINDOW = { slow: 1.055, corner: 0.085, middle: 0.15, least: 0.3 } as const;

/** Tuned, to the same trials: the metres that a ball must run past the pocket's mouth, and its pace's error over the cue ball's. */
const ARRIVAL = { spare: 0.03, error: 1.2 } as const;

/** The chance that a solved stroke makes its plan's pot, for a player who errs. It costs one simulation. */
export function expectedChance(search: Search, plan: Plan, potting: Potting, solution: Solution): number {
  const { standard, frame, evaluator, simulations } = search;
  const { table } = frame;
  const { shot, pair, tried, sent, pace } = solution;
  const aim = aimSpread(standard, shot, rangeOf(plan, potting.ball, table));
  const { accuracy } = evaluator.judgement;
  if (plan.kind !== "pot") return potChance(potting.margin, potting, aim, accuracy, table);

  // Unmeant side throws the object ball, and with the cue raised it swerves the cue ball too.
  const slip = (shot.tip.side > 0 ? -1 : 1) * (standard.tipError / table.ballRadius);
  const tip = { side: shot.tip.side + slip, height: shot.tip.height };
  const { speed, elevation } = shot;
  const hit = simulations.contact(pair, { angle: tried - squirtOf(slip, table), speed, tip, elevation });
  const bySide = hit ? wrapAngle(sentAlong(hit) - sent) : potting.margin;

  const least = rollingSpeed(potting.length + ARRIVAL.spare, table);
  const arrival = Math.sqrt(Math.max(0, pace * pace - least * least));
  const loss = potting.pocket.startsWith("middle") ? WINDOW.middle : WINDOW.corner;
  const margin = potting.margin * Math.max(WINDOW.least, WINDOW.slow - loss * arrival);
  const spare = (pace - least) / (ARRIVAL.error * standard.speedError * pace);
  const arrives = spare > 0 ? (1 + normalWithin(spare)) / 2 : 0.5;
  return arrives * potChance(margin, potting, aim, { aim: accuracy.aim, throw: bySide }, table);
}
