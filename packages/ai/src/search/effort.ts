// A person prefers the simple stroke: pace, spin, a long run and a cannon each bring doubts that trials on a perfect
// table do not show. Their cost is taken from a stroke's worth, never from its chance of winning.

import type { Shot } from "@snooker/geometry";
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

/** Tuned: top only sets the cue ball rolling, so its square counts for this share of that of side or screw. */
const TOP = 0.4;

/** Tuned: once the frame is safe, losing the table costs the reward for this many points. */
const POINTS_AT_STAKE = 40;

/** The cost of a shot's spin, and of a pot's pace. A safety needs its pace to get back to baulk. */
export function cueingEffort(search: Search, { speed, tip }: Shot, isPot: boolean): number {
  const { side = 0, height = 0 } = tip ?? {};
  const { miscueLimit } = search.frame.table.params;
  const spin = (side * side + (height > 0 ? TOP : 1) * height * height) / (miscueLimit * miscueLimit);
  return tableWorth(search) * ((isPot ? COST.pace * speed * speed : 0) + COST.spin * spin * spin);
}

/** The cost of where the cue ball goes. A safety, or a first pot that doubles as one, may run as far as it likes. */
export function routeEffort(search: Search, { drop, travel, cannons }: Route): number {
  const run = drop && search.frame.break > 0 ? Math.min(LONGEST_RUN, travel) : 0;
  return tableWorth(search) * (COST.cannon * Math.min(2, cannons) + COST.travel * run * run);
}

/** What it is worth to stay at the table, to a player who minds effort at all. */
function tableWorth({ standard, evaluator, frame, turn: { lead } }: Search): number {
  if (isFlawless(standard) || !standard.safety) return 0;
  const { chance, ended, remaining } = evaluator.odds[frame.reds + frame.colours.length] as Stage;
  const points = lead > 0 ? Math.min(remaining, POINTS_AT_STAKE) : 0;
  return Math.max(0, at(chance, lead) - at(ended, lead)) + REWARD.point * points;
}
