import { ballsOf, bearing, distance, type Point } from "@snooker/geometry";
import { asin, atan2, cos, isRed, sin } from "@snooker/geometry/internal";
import type { Frame } from "@snooker/rules";
import { rollingSpeed } from "../aim/pace";
import { exposure } from "../evaluate/pots";
import { targetsOf } from "../evaluate/prospect";
import { updateSurvey, type Ball } from "../evaluate/survey";
import type { Search } from "../context/search";
import { draws, mostOffset, power, speedBetween } from "./cueings";
import { planOf, type Idea, type Start } from "./plan";

/** A ball in sight, and the part of it that can be hit, as `exposure` gives it. */
interface Sight {
  readonly start: Start;
  readonly ball: Ball;
  readonly right: number;
  readonly left: number;
}

/** Tuned: with this many reds, most good safeties go back to baulk, so the firmer paces are tried more often. */
export const MANY_REDS = 8;

/**
 * Tuned: the lower, the more of the safeties are firm, with that many reds and with fewer. At 1 the speeds are spread
 * evenly, by ratio.
 */
const FIRM_BIAS = { many: 0.45, few: 0.8 } as const;

/** Tuned: cuts are spread evenly in the tangent of this share of their angle, as most good safeties are thin. */
const THIN_BIAS = 0.7;

/** Tuned: the thinnest contact that is tried, as an offset in diameters. */
const THINNEST_EDGE = 0.96;

/** Tuned: in m/s. No safety is tried faster. */
const FIRMEST = 3.3;

/** Tuned: in m/s. A player who has no safety game and no pot hits a ball hard, and hopes that one drops. */
const HIT_AND_HOPE = [3, 5] as const;

/**
 * Tuned: a break-off's ranges of offset in diameters, of side as a share of the most, and of speed in m/s with the tip
 * level with the centre; the firmest are for a slow cloth. Each radius of top does the work of `top` m/s.
 */
const BREAK_OFF = { offset: [0.55, 0.67], side: [0.85, 0.98], speed: [3.25, 4.7], top: 1.9 } as const;

/** Each ball on that is in sight from each start, out to an offset of `finest` diameters. */
export function sightsFrom({ frame, evaluator, turn }: Search, starts: readonly Start[], finest: number): Sight[] {
  const { survey } = evaluator;
  updateSurvey(survey, frame.layout);
  const targets = targetsOf(survey, turn).filter(({ id }) => !frame.touching.includes(id));
  return starts
    .flatMap((start) =>
      targets.map((ball): Sight => {
        const [right, left] = exposure(start.cue, ball, survey.balls, frame.table);
        return { start, ball, right: Math.max(-finest, right), left: Math.min(finest, left) };
      }),
    )
    .filter(({ right, left }) => left > right);
}

/** About `count` strokes that hit a ball on directly, at every thickness and pace. None if no ball on is in sight. */
export function safetyIdeas(search: Search, starts: readonly Start[], count: number): Idea[] {
  const { frame } = search;
  const sights = sightsFrom(search, starts, THINNEST_EDGE);
  if (search.standard.safety && isBreakOff(frame))
    return starts.flatMap((start) => breakOffs(search, start, Math.ceil(count / starts.length / 3)));

  const total = sights.reduce((sum, { right, left }) => sum + left - right, 0);

  return sights.flatMap(({ start, ball, right, left }) => {
    const plan = planOf(frame, start, "safety", ball.id);
    const least = 1.1 * rollingSpeed(distance(start.cue, ball), frame.table);
    const [slowest, fastest] = search.standard.safety ? [least, FIRMEST] : HIT_AND_HOPE;
    const line = bearing(start.cue, ball);
    const [from, to] = [thinness(right), thinness(left)];
    return draws(search, Math.ceil((count * (left - right)) / total), true).map((draw) => ({
      plan,
      heading: line - atan2(from + (to - from) * draw.line, 1) / THIN_BIAS,
      speed: speedBetween(slowest, fastest, power(draw.pace, frame.reds >= MANY_REDS ? FIRM_BIAS.many : FIRM_BIAS.few)),
      side: draw.side,
      height: draw.pace < 0.15 ? Math.abs(draw.height) : draw.height,
    }));
  });
}

/** The measure of a cut in which safeties are spread evenly, for an offset in diameters. */
function thinness(offset: number): number {
  const angle = THIN_BIAS * asin(offset);
  return sin(angle) / cos(angle);
}

/** Whether the striker is in hand at an unbroken pack. */
export function isBreakOff({ layout, table, inHand, ballOn, freeBall, reds }: Frame): boolean {
  if (inHand !== "D" || ballOn !== "red" || freeBall || reds < 6) return false;
  const places = ballsOf(layout).flatMap(([id, place]) => (isRed(id) ? [place] : []));
  const near = 2 * table.ballRadius + 3 * table.rack.redGap + 1e-4;
  return places.every((red: Point) => places.some((other) => other !== red && distance(red, other) < near));
}

/** A figure of eight: off the outermost red on the cue ball's side, with running side, and round the table to baulk. */
function breakOffs(search: Search, start: Start, count: number): Idea[] {
  const hand = start.cue.y < 0 ? -1 : 1;
  const ball = search.evaluator.survey.reds.reduce((a, b) => (hand * b.y > hand * a.y ? b : a));
  const plan = planOf(search.frame, start, "break-off", ball.id);
  const most = mostOffset(search);
  const within = ([low, high]: readonly [number, number], share: number): number => low + (high - low) * share;
  return draws(search, count).map(({ pace, line }) => {
    const side = -hand * most * within(BREAK_OFF.side, search.random());
    const height = (1.5 * search.random() - 0.5) * Math.sqrt(most * most - side * side);
    return {
      plan,
      heading: bearing(start.cue, ball) - hand * asin(within(BREAK_OFF.offset, line)),
      speed: within(BREAK_OFF.speed, pace * pace) - BREAK_OFF.top * height,
      side,
      height,
    };
  });
}
