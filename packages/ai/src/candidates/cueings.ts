// Speeds and tip positions, spread evenly over what a standard will use.

import { cos, exp, log } from "@snooker/geometry/internal";
import { cushionGap } from "../evaluate/survey";
import { gaussian } from "../skill/error";
import { halton } from "../skill/imagined-slips";
import { isFlawless } from "../skill/standards";
import type { Search } from "../context/search";
import { isPointed, type Idea } from "./plan";

/** Tuned: in m/s. No stroke is planned slower or faster. */
export const SPEEDS = { least: 0.12, most: 7 } as const;

/** Tuned: the share of strokes that are tried with side. */
const WITH_SIDE = 0.16;

/** Tuned: top is kept within this share of the miscue limit. That is a little more than sets the cue ball rolling at once. */
const MOST_TOP = 0.86;

/** Tuned: in metres. A cue ball this near a cushion may be struck higher still. */
const TIGHT = 0.1;

/** Tuned: the higher, the more of the strokes are tried with top. At 1, as many have screw. */
const TOP_BIAS = { usual: 1.15, rolling: 3.6 } as const;

/** Tuned: a character's liking for `spin` takes up to this much from that `bias`, and a dislike this share of the `offset`. */
const SPIN_LIKING = { bias: 0.4, offset: 0.35 } as const;

/**
 * Tuned: a variation's standard deviations: of the tip in radii, of the log of the speed, and in radians of a safety's
 * object ball or of a cue that is simply pointed. One of a plain stroke `addsSide` this often.
 */
const STEP = { side: 0.08, height: 0.08, pace: 0.09, heading: 0.085, aim: 0.007, addsSide: 0.22 } as const;

/** Where one stroke lies in the range of each choice, from 0 to 1, and the tip position that follows. */
export interface Draw {
  readonly pace: number;
  readonly line: number;
  readonly side: number;
  readonly height: number;
}

/**
 * `count` draws that cover the choices. The best strokes mostly have much top or much screw, so the draws crowd toward
 * both. `rolling` ones nearly all have top, as a rolling cue ball forgives errors best.
 */
export function draws(search: Search, count: number, rolling = false): Draw[] {
  const { random } = search;
  const [pace, height, line, side] = [random(), random(), random(), random()];
  const liking = search.standard.character?.spin ?? 0;
  const most = mostOffset(search) * (1 + SPIN_LIKING.offset * Math.min(0, liking));
  const topBias = rolling ? TOP_BIAS.rolling : TOP_BIAS.usual - SPIN_LIKING.bias * liking;
  return Array.from({ length: count }, (_, i) => {
    const share = halton(i, 7, side);
    const across = share < WITH_SIDE ? ((2 * share) / WITH_SIDE - 1) * most : 0;
    const even = halton(i, 3, height);
    const down = power(even, topBias);
    const up = cos(Math.PI * down) * Math.sqrt(most * most - across * across);
    return {
      pace: halton(i, 2, pace),
      line: halton(i, 5, line),
      side: across,
      height: Math.min(mostTop(search, across), up),
    };
  });
}

/** A share between 0 and 1, raised to a power. */
export function power(share: number, exponent: number): number {
  return exp(exponent * log(share));
}

/** The speed that is `share` of the way from `least` to `most`, by ratio. */
export function speedBetween(least: number, most: number, share: number): number {
  return Math.max(SPEEDS.least, Math.min(SPEEDS.most, least * exp(share * log(most / least))));
}

/** The furthest that the tip is put from the centre, in radii. It leaves room for error inside the miscue limit. */
export function mostOffset({ standard, frame: { table } }: Search): number {
  const limit = table.params.miscueLimit;
  return Math.max(0, Math.min(standard.spin * limit, limit - standard.tipError / table.ballRadius));
}

/** The most top that is played with this much side. Near a cushion, a higher tip keeps the cue more level. */
function mostTop({ frame: { layout, table } }: Search, side: number): number {
  const isTight = layout.cue && cushionGap(layout.cue.x, layout.cue.y, table) < TIGHT;
  const most = (isTight ? 1 : MOST_TOP) * table.params.miscueLimit;
  return Math.sqrt(Math.max(0, most * most - side * side));
}

/** A stroke near another. At a `size` of 1 it differs about as much as neighbouring draws do. */
export function variationOf(search: Search, idea: Idea, size: number): Idea {
  const step = (scale: number): number => size * scale * gaussian(search.random);
  const { plan } = idea;
  const most = mostOffset(search);
  const side = idea.side === 0 && search.random() >= STEP.addsSide ? 0 : idea.side + step(STEP.side);
  const height = Math.min(mostTop(search, side), idea.height + step(STEP.height));
  const inward = Math.min(1, most / Math.sqrt(side * side + height * height + 1e-12));
  // A player who can miss aims a direct pot at the middle of the pocket.
  const isCentred = plan.kind === "pot" && !isFlawless(search.standard);
  const turn = plan.potting ? (isCentred ? 0 : plan.potting.margin / 3) : isPointed(plan) ? STEP.aim : STEP.heading;
  return {
    ...idea,
    heading: idea.heading + step(turn),
    speed: Math.max(SPEEDS.least, Math.min(SPEEDS.most, idea.speed * exp(step(STEP.pace)))),
    side: side * inward,
    height: height * inward,
  };
}
