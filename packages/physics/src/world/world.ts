// The solver's working memory. Every function is handed it, and none keeps state at the top of its module: bundlers
// turn `const` there into `var`, and an engine must then check the value again at every use.

import type { BallId } from "@snooker/geometry";
import type { ShotEvent } from "../data/simulation";
import { type Boundary, Side } from "../table/boundary";
import { Model } from "../table/coefficients";
import { Strips } from "../table/strips";
import { ALL_BALLS, Ball, BALLS } from "./ball";

/**
 * The search in hand. It goes up to `limit`, and leaves the time of a contact in `found`. Both count from the start of
 * the shot. Numbers pass between large functions in objects like this, because an engine boxes a fractional argument.
 */
export class Search {
  limit = NaN;
  found = NaN;
}

/** How a ball lies to a wall or to the slate's edge. */
export class Facing {
  /** The time that was asked about, from the ball's last event. */
  after = NaN;
  /** The unit vector from the solid's nearest point to the ball's centre. */
  outX = NaN;
  outY = NaN;
  outZ = NaN;
  gap = NaN;
  /** The solid's coefficients, for an impact. */
  restitution = NaN;
  friction = NaN;
}

/** A place in plan, and how it lies to a fall. */
export class Brink {
  x = NaN;
  y = NaN;
  /** How far past the fall it is. Negative on the bed. */
  past = NaN;
  /** The unit vector from the fall's nearest point into the hole. */
  inX = NaN;
  inY = NaN;
  /** Its distance from the centre of the fall's arc, or Infinity where the fall is straight. */
  fromCentre = NaN;
}

/** The contact in hand, between balls a and b. */
export class Contact {
  /** The unit vector from a to b. */
  nx = NaN;
  ny = NaN;
  nz = NaN;
  closing = NaN;
  /** The speed at which they should part. */
  parting = NaN;
  /** The impulse along the normal. */
  push = NaN;
  /** The largest share of the slip that friction may apply as an impulse. */
  grip = NaN;
  /** What friction adds to b's velocity and takes from a's. */
  rubX = NaN;
  rubY = NaN;
  rubZ = NaN;
  /** What friction adds to the spin of both. */
  twistX = NaN;
  twistY = NaN;
  twistZ = NaN;
}

/** Derived: 22 × 21 / 2. */
const MOST_PAIRS = 231;

/** The pairs of balls that meet at one instant. */
export class Crowd {
  pairs = 0;
  /** For each pair: its balls' indices, the speed at which they should part, and the impulse so far. */
  readonly first = new Uint8Array(MOST_PAIRS);
  readonly second = new Uint8Array(MOST_PAIRS);
  readonly parting = new Float64Array(MOST_PAIRS);
  readonly push = new Float64Array(MOST_PAIRS);
  /** For each ball: its x, y and z at that instant, the pairs it is in, and what one round adds to its v and W. */
  readonly places = new Float64Array(3 * BALLS);
  readonly contacts = new Uint8Array(BALLS);
  readonly changes = new Float64Array(6 * BALLS);
}

/** What a referee has noticed of the shot so far. */
export class Seen {
  firstHit: BallId[] = [];
  /** Whether the first hit is over. Contacts of one instant all count until it is. */
  hasHit = false;
  /** In the order in which they left the bed, which does not depend on how long their drops were watched. */
  potted: Ball[] = [];
  forcedOff: BallId[] = [];
  cushion = false;
  pushed: Ball | undefined = undefined;
  /** When the tip leaves the cue ball. */
  tipLeaves = NaN;
  /** One bit for each ball that the cue ball was touching when it was struck. */
  touching = 0;
  jumped: Ball | undefined = undefined;
  /** The ball that the cue ball is above, and the cue ball's direction as it came over it. */
  under: Ball | undefined = undefined;
  headingX = NaN;
  headingY = NaN;
}

/** A shot that is being written down. */
export interface Recording {
  readonly events: ShotEvent[];
  /** The index of the ball that each of the world's `pieces` belongs to. */
  readonly owners: number[];
}

/** The balls, the table and the clock. It is loaded afresh for every shot. */
export class World {
  /** In the order of `BALL_IDS`. */
  readonly balls = Array.from({ length: BALLS }, (_, index) => new Ball(index));
  readonly cue = this.balls[0];
  /** The time of the event in hand. */
  now = NaN;
  /** One bit for each ball that has been disturbed since it was loaded. No other has events, or needs stopping. */
  disturbed = ALL_BALLS;
  /** One bit for each ball that is in play and not at rest. */
  moving = 0;
  /** The saved places that the balls were loaded from, if they were. */
  restored: readonly number[] | undefined = undefined;
  /** For each ball, the `Side`s of a box round the path of its centre, up to its next event. */
  readonly boxes = new Float64Array(BALLS * Side.Count);
  /** For each strip, one bit for each ball that started before it. */
  readonly strips = new Int32Array(Strips.Lists);
  readonly model = new Model();

  readonly search = new Search();
  readonly facing = new Facing();
  readonly brink = new Brink();
  readonly contact = new Contact();
  readonly crowd = new Crowd();
  readonly seen = new Seen();
  recording: Recording | undefined = undefined;
  /** Room for the recording's pieces, in order of time. */
  pieces = new Float64Array(0);

  constructor(public boundary: Boundary) {}
}

/** The index of the lowest bit that is set. Clear it with `bits &= bits - 1` to go on to the next. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** The index of the highest bit that is set. */
export function highestBit(bits: number): number {
  return 31 - Math.clz32(bits);
}
