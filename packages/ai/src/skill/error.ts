// How a stroke differs from the one that was meant. The planner and the player share this model, but never its draws.

import { MAX_SPEED, type Shot, type Table } from "@snooker/geometry";
import { cos, exp, log } from "@snooker/geometry/internal";
import { touchingBallCall, type Frame } from "@snooker/rules";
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

/** Tuned: in metres. A stroke away from a touching ball is as accurate as one at a ball this near. */
const AWAY_RANGE = 0.3;

/** What there is to judge in a stroke, besides its speed, spin and elevation. */
export interface Difficulty {
  /** As `judgedRange` gives it. Infinite for a stroke with no ball to aim at. */
  readonly range: number;
  /** How many times the error in speed is multiplied. */
  readonly pace: number;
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
export function difficultyOf({ range, drop, cushions, cannons }: Route, frame: Frame): Difficulty {
  const isAway = range === Infinity && frame.touching.length > 0 && touchingBallCall(frame).length > 0;
  return {
    range: isAway ? AWAY_RANGE : judgedRange(range, drop, frame.table),
    pace: Math.sqrt(Math.min(PACE.most, 1 + PACE.cushion * cushions + PACE.cannon * cannons)),
  };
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
  return (
    standard.aimError * strain * awkwardness(elevation) * nearness(range) +
    (range === Infinity ? standard.blindError : 0)
  );
}

/** The shot as it comes out. The tip stays inside the miscue limit, and its error causes no squirt. */
export function withSlip(shot: Shot, slip: Slip, standard: Standard, table: Table, { range, pace }: Difficulty): Shot {
  const { side = 0, height = 0 } = shot.tip ?? {};
  const tipSpread = standard.tipError / table.ballRadius;
  const across = side + slip.side * tipSpread;
  const up = height + slip.height * tipSpread;
  const inward = Math.min(1, table.params.miscueLimit / Math.sqrt(across * across + up * up));
  const tip = { side: across * inward, height: up * inward };
  return {
    angle: shot.angle + slip.aim * aimSpread(standard, shot, range) - squirtOf(tip.side - side, table),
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
function normalWithin(z: number): number {
  const x = z * Math.SQRT1_2;
  const sum = 1 + x * (0.278393 + x * (0.230389 + x * (0.000972 + x * 0.078108)));
  return 1 - 1 / (sum * sum * sum * sum);
}
