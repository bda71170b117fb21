// The humblest strokes: any fair contact with a ball that is in sight, for when no pot or safety could be found. That
// happens with a ball deep in the jaws, or so near that nearly every stroke would push it.

import { bearing, distance } from "@snooker/geometry";
import { asin } from "@snooker/geometry/internal";
import { rollingSpeed } from "../aim/pace";
import type { Search } from "../context/search";
import { draws, speedBetween } from "./cueings";
import { planOf, type Idea, type Start } from "./plan";
import { sightsFrom } from "./safety-ideas";

/** Tuned: the speeds range from the least that arrives to this many m/s. */
const FIRMEST = 3.5;

/** `count` strokes that point the cue at some part of a ball on, as fine as can be. None if no such ball is in sight. */
export function plainIdeas(search: Search, starts: readonly Start[], count: number): Idea[] {
  const { frame } = search;
  const sights = sightsFrom(search, starts, 1).map((sight) => ({
    ...sight,
    plan: { ...planOf(frame, sight.start, "safety", sight.ball.id), isPlain: true },
  }));
  return draws(search, count).flatMap(({ pace, line, height }, i) => {
    const sight = sights[i % sights.length];
    if (!sight) return [];
    const { plan, ball, right, left } = sight;
    const range = distance(plan.cue, ball);
    const offset = (right + (left - right) * line) * Math.min(1, (2 * frame.table.ballRadius) / range);
    const speed = speedBetween(1.4 * rollingSpeed(range, frame.table), FIRMEST, pace);
    return [{ plan, heading: bearing(plan.cue, ball) + asin(offset), speed, side: 0, height }];
  });
}
