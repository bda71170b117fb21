// A person prefers the simple stroke: pace, spin, a long run and a cannon each bring doubts that trials on a perfect
// table do not show. Their cost is taken from a stroke's worth, never from its chance of winning.
// A character's likes and dislikes are counted in the same way.

import type { Outcome, Shot } from "@snooker/geometry";
import { isInBaulk } from "../candidates/plan";
import { MANY_REDS } from "../candidates/safety-ideas";
import { stageOfSearch, type Search } from "../context/search";
import { at } from "../evaluate/odds";
import { REWARD, stakeAt } from "../evaluate/prospect";
import type { Route } from "../skill/route";
import { isFlawless } from "../skill/standards";

/**
 * Tuned: each cost as a chance of losing the table. `pace` is for each m/s, squared; `spin` is at the miscue limit, and
 * falls with the fourth power; `travel` is for a long run of the cue ball in a break. `jaw` is for a safety that sends
 * any ball onto one, and `potJaw` for a pot whose cue ball meets one. `outOfBaulk` is for a safety with many reds left
 * that does not finish in baulk: such leaves prove worse in play than they are judged.
 */
const COST = {
  pace: 0.0003,
  spin: 0.02,
  travel: 0.018,
  cannon: 0.001,
  jaw: 0.8,
  potJaw: 0.03,
  outOfBaulk: 0.025,
} as const;

/**
 * Tuned: what a trait of 1 is worth. `attack` is for trying a pot, as a share of the stake. The others are in the terms of
 * `COST`: for each m/s up to `firmest`, and at the miscue limit.
 */
const LIKING = { attack: 0.12, pace: 0.03, firmest: 4, spin: 0.1 } as const;

/** Tuned: in metres. A run begins to count as long at the first, and a longer one than the second costs no more. */
const LONG_RUN = { from: 1.6, to: 2.3 } as const;

/** Tuned: top only sets the cue ball rolling, so its square counts for this share of that of side or screw. */
const TOP = 0.4;

/** Tuned: once the frame is safe, losing the table costs the reward for this many points. */
const POINTS_AT_STAKE = 40;

/** The cost of a shot's spin, and of a pot's pace, less what a character likes in it. A safety needs its pace. */
export function cueingEffort(search: Search, { speed, tip }: Shot, isPot: boolean): number {
  const { side = 0, height = 0 } = tip ?? {};
  const { miscueLimit } = search.frame.table.params;
  const spin = (side * side + (height > 0 ? TOP : 1) * height * height) / (miscueLimit * miscueLimit);
  const cost = mindsEffort(search) ? (isPot ? COST.pace * speed * speed : 0) + COST.spin * spin * spin : 0;
  const { attack = 0, pace = 0, spin: spinner = 0 } = search.standard.character ?? {};
  const liking = LIKING.pace * pace * Math.min(LIKING.firmest, speed) + LIKING.spin * spinner * spin;
  const daring = isPot ? LIKING.attack * attack * stakeAt(stageOfSearch(search), search.turn.lead) : 0;
  return tableWorth(search) * (cost - liking) - daring;
}

/** The parts of a route that take effort. */
export type Course = Pick<Route, "travel" | "cannons" | "cueJaws" | "objectJaws">;

/** The cost of where the cue ball goes. A safety, or a first pot that doubles as one, may run as far as it likes. */
export function routeEffort(search: Search, route: Course, isPot: boolean): number {
  const { travel, cannons, cueJaws, objectJaws } = route;
  if (!mindsEffort(search)) return 0;
  const jaws = isPot ? COST.potJaw * Math.min(1, cueJaws) : COST.jaw * Math.min(1, cueJaws + objectJaws);
  const long = (Math.min(LONG_RUN.to, travel) - LONG_RUN.from) / (LONG_RUN.to - LONG_RUN.from);
  const run = isPot && search.frame.break > 0 ? COST.travel * Math.max(0, long) : 0;
  return tableWorth(search) * (COST.cannon * Math.min(2, cannons) + run + jaws);
}

/** The cost of where a safety leaves the cue ball. */
export function leaveEffort(search: Search, { layout }: Outcome): number {
  const { reds, table } = search.frame;
  return mindsEffort(search) && reds >= MANY_REDS && !isInBaulk(layout, table)
    ? COST.outOfBaulk * tableWorth(search)
    : 0;
}

function mindsEffort({ standard }: Search): boolean {
  return standard.safety && !isFlawless(standard);
}

/** What it is worth to stay at the table. */
function tableWorth(search: Search): number {
  const { lead } = search.turn;
  const { calm, chance, ended, remaining } = stageOfSearch(search);
  const points = lead > 0 ? Math.min(remaining, POINTS_AT_STAKE) : 0;
  // A player who needs snookers has little to gain by staying, but plays for the opponent's foul.
  const foul = lead + remaining < 0 ? at(calm, lead + 4) - at(calm, lead) : 0;
  return Math.max(foul, at(chance, lead) - at(ended, lead), 0) + search.rewardScale * REWARD.point * points;
}
