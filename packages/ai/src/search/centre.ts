// A pot is aimed from a table of pocket windows, which knows nothing of its pace or of the balls beside its line.

import { minimumElevation, type Shot } from "@snooker/geometry";
import { snapShot } from "@snooker/geometry/internal";
import type { Search } from "../context/search";
import { meanOf } from "../context/tally";
import { aimSpread } from "../skill/error";
import type { Candidate } from "./candidate";
import { fairValueOf } from "./verdict";

/** Tuned: each edge of the window is looked for out to this many deviations of the aim, by halving this many times. */
const EDGE = { furthest: 4, halvings: 5 } as const;

/** Tuned: a pot this likely has little to gain. */
const SURE = 0.98;

/** Tuned: as a share of the stake. The new line is kept unless it is worth this much less, with no error, than the old. */
const LOSS = 0.05;

/** A direct pot, aimed at the middle of the lines on which it really goes in. Any other stroke comes back as it is. */
export function centred(search: Search, candidate: Candidate): Candidate {
  const { simulations, standard, frame } = search;
  const { shot, difficulty, idea } = candidate;
  const { plan } = idea;
  const { layout, potting } = plan;
  if (!potting || plan.kind !== "pot" || !difficulty || candidate.chance > SURE) return candidate;
  if (simulations.left() <= 2 * EDGE.halvings) return candidate;

  const spread = aimSpread(standard, shot, difficulty.range);
  const turned = (deviations: number): Shot => ({ ...shot, angle: shot.angle + deviations * spread });
  const edgeTo = (hand: number): number => {
    let edge = EDGE.furthest / 2;
    for (let i = 0, step = edge / 2; i < EDGE.halvings; i++, step /= 2) {
      edge += simulations.outcome(layout, turned(hand * edge))?.potted.includes(potting.ball) ? step : -step;
    }
    return edge;
  };
  const middle = snapShot(turned((edgeTo(1) - edgeTo(-1)) / 2));
  const outcome = simulations.outcome(layout, middle);
  const value = outcome?.potted.includes(potting.ball) && fairValueOf(search, plan, outcome);
  const before = meanOf(candidate.asMeant).worth;
  const isPlayable = minimumElevation(layout, middle, { table: frame.table }) <= (middle.elevation ?? 0);
  if (!outcome || !value || !isPlayable || value.worth < before - LOSS * candidate.stake) return candidate;
  return { ...candidate, shot: middle, outcome };
}
