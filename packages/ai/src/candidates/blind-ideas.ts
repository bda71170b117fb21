// Strokes with no ball to aim at: escapes from a snooker, and playing away from a touching ball.

import { bearing, distance, type BallId, type Point } from "@snooker/geometry";
import { ballsOn, touchingBallCall } from "@snooker/rules";
import { rollingSpeed } from "../aim/pace";
import { shotAlong } from "../aim/solve-aim";
import type { Search } from "../context/search";
import { halton } from "../skill/imagined-slips";
import { draws, mostOffset, speedBetween } from "./cueings";
import { planOf, type Idea, type Start } from "./plan";

/** Tuned: in m/s. The range of an escape's speed, and of a stroke away from a touching ball. */
const PACE = { escape: [1.1, 4.5], away: [0.15, 2.5] } as const;

/** Tuned: this many plain strokes are tried before any with side or swerve. */
const PLAIN_TRIES = 360;

/** Tuned: a window's edges are felt for in steps of this many radians, at most this many each way. */
const FEEL = { step: 0.008, steps: 6 } as const;

/** Tuned: the speeds that are tried along each route, as multiples of the one that found it. */
const PACES = [1, 0.85, 0.72, 0.6, 0.5, 1.2];

/** Sweeps round the cue ball until it has found `routes` ways to a ball on, or has used up the simulations. */
export function escapeIdeas(search: Search, start: Start, routes: number): Idea[] {
  const { frame, simulations, random } = search;
  const targets = frame.freeBall ? [...new Set([...ballsOn(frame), ...frame.colours])] : ballsOn(frame);
  const [turn, pace] = [random(), random()];
  const most = mostOffset(search);
  const ideas: Idea[] = [];

  for (let i = 0; simulations.left() > 0 && ideas.length < routes * PACES.length; i++) {
    const isPlain = i < PLAIN_TRIES || i % 2 === 0;
    const side = isPlain ? 0 : most * 0.9 * (2 * random() - 1);
    const elevation = isPlain || i % 4 === 1 ? 0 : 0.7 * random();
    const height = most * 0.4;
    const speed = speedBetween(PACE.escape[0], PACE.escape[1], halton(i, 3, pace));
    const hitAlong = (angle: number): BallId | undefined =>
      simulations.contact(
        start.layout,
        shotAlong(start.layout, angle, { speed, tip: { side, height }, elevation }, frame.table),
      )?.ball;

    const angle = 2 * Math.PI * halton(i, 2, turn);
    const ball = hitAlong(angle);
    if (!ball || !targets.includes(ball)) continue;
    const widthTo = (hand: number): number => {
      let steps = 0;
      while (steps < FEEL.steps && hitAlong(angle + hand * (steps + 1) * FEEL.step) === ball) steps++;
      return steps * FEEL.step;
    };
    // With few simulations left, one known escape is worth more than a better one.
    const heading = simulations.left() > 4 * FEEL.steps ? angle + (widthTo(1) - widthTo(-1)) / 2 : angle;
    const plan = planOf(frame, start, "escape", ball);
    const found = { plan, heading: angle, speed, side, height, elevation };
    ideas.push(found, ...PACES.slice(1).map((times) => ({ ...found, heading, speed: speed * times })), {
      ...found,
      heading,
    });
  }
  return ideas;
}

/** `count` strokes away from a touching ball that is on. None if there is no such ball. */
export function playAwayIdeas(search: Search, start: Start, count: number): Idea[] {
  const { frame } = search;
  const ball = touchingBallCall(frame).at(0);
  if (!ball) return [];
  const plan = planOf(frame, start, "play-away", ball);
  const away = bearing(frame.layout[ball] as Point, start.cue);
  return draws(search, count).map(({ pace, line, height }) => ({
    plan,
    heading: away + (line - 0.5) * 0.95 * Math.PI,
    speed: speedBetween(PACE.away[0], PACE.away[1], pace),
    side: 0,
    height: Math.abs(height),
  }));
}

/** Straight at the nearest ball on, hard enough to arrive: what the rules ask for when it cannot be hit. */
export function lastResort({ frame }: Search, start: Start): Idea {
  const away = (id: BallId): number => distance(start.cue, frame.layout[id] as Point);
  const ball = ballsOn(frame).reduce((a, b) => (away(b) < away(a) ? b : a));
  const plan = planOf(frame, start, "escape", ball);
  const heading = bearing(start.cue, frame.layout[ball] as Point);
  return { plan, heading, speed: 2 * rollingSpeed(away(ball) + 1, frame.table), side: 0, height: 0 };
}
