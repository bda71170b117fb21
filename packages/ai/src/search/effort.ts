// A person prefers the simple stroke: pace, spin, a long run and a cannon each bring doubts that trials on a perfect
// table do not show. Their cost is taken from a stroke's worth, never from its chance of winning.

import { distance, type Point, type Shot } from "@snooker/geometry";
import { MANY_REDS } from "../candidates/safety-ideas";
import type { Search } from "../context/search";
import { at, type Stage } from "../evaluate/odds";
import { REWARD } from "../evaluate/prospect";
import type { Route } from "../skill/route";
import { isFlawless } from "../skill/standards";

/**
 * Tuned: each cost as a chance of losing the table. `pace` is for each m/s, squared; `spin` is at the miscue limit, and
 * falls with the fourth power; `travel` is for each metre that the cue ball runs in a break, squared.
 */
const COST = { pace: 0.001, spin: 0.02, travel: 0.014, cannon: 0.005 } as const;

/** Tuned: in metres. A longer run costs no more. */
const LONGEST_RUN = 3;

/**
 * Tuned: the cue ball's mean distance from the reds, in table lengths, costs nothing when `neutral` and gains no more
 * beyond `clear`. `cost` is for a whole length, as a chance of losing the table.
 */
const CLOSENESS = { neutral: 0.52, clear: 0.72, cost: 0.6 } as const;

/** Tuned: once the frame is safe, losing the table costs the reward for this many points. */
const POINTS_AT_STAKE = 40;

/** The cost of a shot's pace and spin. */
export function cueingEffort(search: Search, { speed, tip: { side, height } = { side: 0, height: 0 } }: Shot): number {
  const { miscueLimit } = search.frame.table.params;
  const spin = (side * side + height * height) / (miscueLimit * miscueLimit);
  return tableWorth(search) * (COST.pace * speed * speed + COST.spin * spin * spin);
}

/** The cost of where the cue ball goes. A safety, or a first pot that doubles as one, may run as far as it likes. */
export function routeEffort(search: Search, { drop, travel, cannons }: Route): number {
  const run = drop && search.frame.break > 0 ? Math.min(LONGEST_RUN, travel) : 0;
  return tableWorth(search) * (COST.cannon * Math.min(2, cannons) + COST.travel * run * run);
}

/**
 * The cost of leaving the opponent close to many reds, where there are plants, cannons and soft safeties that no glance
 * can count. It is a gain from baulk, and fades as the reds go. The survey must be of the balls as they are left.
 */
export function closenessCost(search: Search, cue: Point): number {
  const { reds, table } = search.evaluator.survey;
  let away = 0;
  for (const red of reds) away += distance(cue, red) / (reds.length * table.length);
  const closeness = CLOSENESS.neutral - Math.min(CLOSENESS.clear, away);
  return tableWorth(search) * CLOSENESS.cost * closeness * Math.min(1, reds.length / MANY_REDS);
}

/** What it is worth to stay at the table, to a player who minds effort at all. */
function tableWorth({ standard, evaluator, frame, turn: { lead } }: Search): number {
  if (isFlawless(standard) || !standard.safety) return 0;
  const { chance, ended, remaining } = evaluator.odds[frame.reds + frame.colours.length] as Stage;
  const points = lead > 0 ? Math.min(remaining, POINTS_AT_STAKE) : 0;
  return Math.max(0, at(chance, lead) - at(ended, lead)) + REWARD.point * points;
}
