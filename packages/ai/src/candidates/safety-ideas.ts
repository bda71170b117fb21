import { bearing, distance } from "@snooker/geometry";
import { asin } from "@snooker/geometry/internal";
import { rollingSpeed } from "../aim/pace";
import { exposure } from "../evaluate/pots";
import { targetsOf } from "../evaluate/prospect";
import { updateSurvey, type Ball } from "../evaluate/survey";
import type { Search } from "../context/search";
import { draws, mostOffset, speedBetween } from "./cueings";
import { planOf, type Idea, type Start } from "./plan";

/** A ball in sight, and the part of it that can be hit, as `exposure` gives it. */
interface Sight {
  readonly start: Start;
  readonly ball: Ball;
  readonly right: number;
  readonly left: number;
}

/** Tuned: the thinnest contact that is tried, as an offset in diameters. */
const THINNEST_EDGE = 0.97;

/** Tuned: in m/s. No safety is tried faster. */
const FIRMEST = 3.6;

/** Tuned: in m/s. A player who has no safety game and no pot hits a ball hard, and hopes that one drops. */
const HIT_AND_HOPE = [3, 5] as const;

/** Tuned: a break-off's ranges of offset in diameters, of speed in m/s, and of side as a share of the most. */
const BREAK_OFF = { offset: [0.8, 0.9], speed: [1.9, 2.6], side: [0, 0.6] } as const;

/** About `count` strokes that hit a ball on directly, at every thickness and pace. None if no ball on is in sight. */
export function safetyIdeas(search: Search, starts: readonly Start[], count: number): Idea[] {
  const { frame, evaluator, turn } = search;
  const { survey } = evaluator;
  updateSurvey(survey, frame.layout);
  if (search.standard.safety && isBreakOff(search))
    return starts.flatMap((start) => breakOffs(search, start, Math.ceil(count / starts.length / 3)));

  const targets = targetsOf(survey, turn).filter(({ id }) => !frame.touching.includes(id));
  const sights = starts
    .flatMap((start) =>
      targets.map((ball): Sight => {
        const [right, left] = exposure(start.cue, ball, survey.balls, frame.table);
        return { start, ball, right: Math.max(-THINNEST_EDGE, right), left: Math.min(THINNEST_EDGE, left) };
      }),
    )
    .filter(({ right, left }) => left > right);
  const total = sights.reduce((sum, { right, left }) => sum + left - right, 0);

  return sights.flatMap(({ start, ball, right, left }) => {
    const plan = planOf(frame, start, "safety", ball.id);
    const least = 1.1 * rollingSpeed(distance(start.cue, ball), frame.table);
    const [slowest, fastest] = search.standard.safety ? [least, FIRMEST] : HIT_AND_HOPE;
    const line = bearing(start.cue, ball);
    // Even steps in the angle of the cut favour the thin contacts that most safeties need.
    const [from, to] = [asin(right), asin(left)];
    return draws(search, Math.ceil((count * (left - right)) / total)).map((draw) => ({
      plan,
      heading: line - (from + (to - from) * draw.line),
      speed: speedBetween(slowest, fastest, draw.pace),
      side: draw.side,
      height: draw.pace < 0.15 ? Math.abs(draw.height) : draw.height,
    }));
  });
}

/** Whether the striker is in hand at an unbroken pack. */
export function isBreakOff({ frame, evaluator }: Search): boolean {
  const { reds } = evaluator.survey;
  const racked = (red: Ball): boolean =>
    reds.some(
      (other) =>
        other !== red && distance(red, other) < 2 * frame.table.ballRadius + 3 * frame.table.rack.redGap + 1e-4,
    );
  return frame.inHand === "D" && frame.ballOn === "red" && !frame.freeBall && reds.length >= 6 && reds.every(racked);
}

/** Thin off the outermost red on the cue ball's side, with running side, round the top corner and back to baulk. */
function breakOffs(search: Search, start: Start, count: number): Idea[] {
  const hand = start.cue.y < 0 ? -1 : 1;
  const ball = search.evaluator.survey.reds.reduce((a, b) => (hand * b.y > hand * a.y ? b : a));
  const plan = planOf(search.frame, start, "break-off", ball.id);
  const most = mostOffset(search);
  const within = ([low, high]: readonly [number, number], share: number): number => low + (high - low) * share;
  return draws(search, count).map(({ pace, line }) => {
    const side = -hand * most * within(BREAK_OFF.side, search.random());
    return {
      plan,
      heading: bearing(start.cue, ball) - hand * asin(within(BREAK_OFF.offset, line)),
      speed: within(BREAK_OFF.speed, pace),
      side,
      height: search.random() * Math.sqrt(most * most - side * side),
    };
  });
}
