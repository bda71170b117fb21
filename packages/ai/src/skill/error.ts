// How a stroke differs from the one that was meant. The planner and the player share this model, but never its draws.

import { MAX_SPEED, type Shot, type Table } from "@snooker/geometry";
import { cos, exp, log } from "@snooker/geometry/internal";
import { leadOf, opponentOf, pointsAvailable, sideOf, touchingBallCall, type Frame } from "@snooker/rules";
import { squirtOf } from "../aim/solve-aim";
import type { Drop, Route } from "./route";
import type { Standard } from "./standards";

/** One stroke's errors, in standard deviations. */
export interface Slip {
  readonly aim: number;
  readonly speed: number;
  readonly side: number;
  readonly height: number;
}

/** Tuned: on this share of strokes the error in aim is this many times larger, so that even experts miss sitters. */
const LAPSE = { share: 0.04, size: 3 } as const;

/** Tuned: the error in aim doubles at this speed in m/s, this much side in radii, or this much elevation in radians. */
const DOUBLING = { speed: 6, side: 0.9, elevation: 0.45 } as const;

/** Tuned: in radians. A cue that is raised no more than this, as the rail usually demands, is comfortable. */
const EASY_ELEVATION = 0.1;

/**
 * Tuned: in metres. Part of a player's error is in judging the contact, and that part does not shrink as the balls get
 * closer. It equals the part that does at this range.
 */
const NEAR = 0.39;

/** Tuned: each further ball or cushion that a pot depends on adds this many times the error in judging the contact. */
const LINK = 3;

/**
 * Tuned: in metres. A plant's second contact is misjudged too, which is as if the first ball were sent on a wrong line:
 * the more so, the smaller the gap between them. That adds `gap` over the gap to the multiple, down to the `least` gap.
 */
const PLANT = { gap: 0.25, least: 0.015 } as const;

/** Tuned: the variance of the pace grows by these shares for each cushion and each cannon that the cue ball takes. */
const PACE = { cushion: 0.15, cannon: 0.3, most: 2.25 } as const;

/**
 * Tuned: no person can judge how a ball will come off a jaw. A stroke that pots nothing has its error in pace multiplied
 * if it sends any ball onto one, and its error in aim too if that is the cue ball. A pot is no harder to make for it,
 * so only its pace suffers, and only by the cue ball's jaws.
 */
const JAW = { aim: 3, pace: 3, potPace: 2 } as const;

/**
 * Tuned: with a `longPotting` of 1, the error in aim falls by this share from `far` metres, is as usual at `even`, and
 * goes on rising at nearer ranges. The error in pace rises by its own share.
 */
const LONG_POTTING = { aim: 0.14, even: 0.9, far: 1.8, pace: 0.12 } as const;

/**
 * Tuned: with a `nerve` of 1, the errors in aim and pace fall by this share under full pressure. That builds as the
 * points that the striker needs fall from `first` to `full`.
 */
const NERVE = { share: 0.25, first: 30, full: 8 } as const;

/** Tuned: in metres. A stroke away from a touching ball is as accurate as one at a ball this near. */
const AWAY_RANGE = 0.3;

/** What there is to judge in a stroke, besides its speed, spin and elevation. */
export interface Difficulty {
  /** As `judgedRange` gives it. Infinite for a stroke with no ball to aim at. */
  readonly range: number;
  /** How many times the errors in aim and in speed are multiplied. */
  readonly aim: number;
  readonly pace: number;
  /** How near the winning line is, from 0 to 1. It matters only to a character with `nerve`. */
  readonly pressure: number;
}

/** What a pot depends on, beyond the first contact. */
export type Chain = Pick<Drop, "links" | "gap">;

/**
 * The range that sets the error in aim at a ball `range` metres away. A contact that is harder to judge counts as
 * nearer, since that adds the same error to it.
 */
export function judgedRange(range: number, chain: Chain | undefined, table: Table): number {
  if (!chain?.links) return range;
  const reach = Math.max(table.ballRadius, range - 2 * table.ballRadius);
  return reach / (1 + LINK * chain.links + PLANT.gap / Math.max(PLANT.least, chain.gap));
}

/** How hard a route is to judge. */
export function difficultyOf(route: Route, frame: Frame): Difficulty {
  const { range, drop, cushions, cannons, cueJaws, objectJaws } = route;
  const offJaws = drop ? (cueJaws > 0 ? JAW.potPace : 1) : cueJaws + objectJaws > 0 ? JAW.pace : 1;
  const isAway = range === Infinity && frame.touching.length > 0 && touchingBallCall(frame).length > 0;
  return {
    range: isAway ? AWAY_RANGE : judgedRange(range, drop, frame.table),
    aim: cueJaws > 0 && !drop ? JAW.aim : 1,
    pace: offJaws * Math.sqrt(Math.min(PACE.most, 1 + PACE.cushion * cushions + PACE.cannon * cannons)),
    pressure: pressureIn(frame),
  };
}

/** It is 0 again once the opponent needs snookers. */
function pressureIn(frame: Frame): number {
  // A point that the striker scores also takes one from what is left.
  const needed = (pointsAvailable(frame, opponentOf(sideOf(frame.striker))) - leadOf(frame)) / 2;
  return needed < 0 ? 0 : Math.max(0, Math.min(1, (NERVE.first - needed) / (NERVE.first - NERVE.full)));
}

/** How many times a raised cue multiplies the error in aim. */
export function awkwardness(elevation: number): number {
  return 1 + Math.max(0, elevation - EASY_ELEVATION) / DOUBLING.elevation;
}

/** How many times the error in aim is multiplied when the ball aimed at is `range` metres away. */
export function nearness(range: number): number {
  return Math.sqrt(1 + (NEAR * NEAR) / (range * range));
}

/** The standard deviation of the aim, in radians, at a ball `range` metres away. A blind shot's range is infinite. */
export function aimSpread(standard: Standard, { speed, tip, elevation = 0 }: Shot, range: number): number {
  const power = speed / DOUBLING.speed;
  const strain = 1 + power * power + Math.abs(tip?.side ?? 0) / DOUBLING.side;
  const { even, far, aim } = LONG_POTTING;
  const length = range === Infinity ? 0 : (Math.min(far, range) - even) / (far - even);
  const knack = 1 - aim * length * (standard.character?.longPotting ?? 0);
  return (
    standard.aimError * knack * strain * awkwardness(elevation) * nearness(range) +
    (range === Infinity ? standard.blindError : 0)
  );
}

/** The shot as it comes out. The tip stays inside the miscue limit, and its error causes no squirt. */
export function withSlip(shot: Shot, slip: Slip, standard: Standard, table: Table, difficulty: Difficulty): Shot {
  const { character } = standard;
  const nerves = 1 - NERVE.share * difficulty.pressure * (character?.nerve ?? 0);
  const aim = nerves * difficulty.aim * aimSpread(standard, shot, difficulty.range);
  const pace = nerves * difficulty.pace * (1 + LONG_POTTING.pace * (character?.longPotting ?? 0));
  const { side = 0, height = 0 } = shot.tip ?? {};
  const tipSpread = standard.tipError / table.ballRadius;
  const across = side + slip.side * tipSpread;
  const up = height + slip.height * tipSpread;
  const inward = Math.min(1, table.params.miscueLimit / Math.sqrt(across * across + up * up));
  const tip = { side: across * inward, height: up * inward };
  return {
    angle: shot.angle + slip.aim * aim - squirtOf(tip.side - side, table),
    speed: Math.min(MAX_SPEED, shot.speed * Math.max(0.1, 1 + slip.speed * pace * standard.speedError)),
    tip,
    elevation: shot.elevation,
  };
}

/** A draw from the standard normal distribution, by Box and Muller's method. */
export function gaussian(random: () => number): number {
  return Math.sqrt(-2 * log(1 - random())) * cos(2 * Math.PI * random());
}

/** The errors of a stroke that is really played. */
export function drawSlip(random: () => number): Slip {
  const size = random() < LAPSE.share ? LAPSE.size : 1;
  return { aim: size * gaussian(random), speed: gaussian(random), side: gaussian(random), height: gaussian(random) };
}

/** The probability density of `Slip.aim`. */
export function aimDensity(aim: number): number {
  const bell = (z: number): number => exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
  return (1 - LAPSE.share) * bell(aim) + (LAPSE.share / LAPSE.size) * bell(aim / LAPSE.size);
}

/** The chance that `Slip.aim` is within ± `margin`. */
export function chanceWithin(margin: number): number {
  return (1 - LAPSE.share) * normalWithin(margin) + LAPSE.share * normalWithin(margin / LAPSE.size);
}

/** erf(z / √2), to 0.0005: Abramowitz and Stegun 7.1.27, cited at second hand. */
export function normalWithin(z: number): number {
  const x = z * Math.SQRT1_2;
  const sum = 1 + x * (0.278393 + x * (0.230389 + x * (0.000972 + x * 0.078108)));
  return 1 - 1 / (sum * sum * sum * sum);
}
