import { BALL_IDS, type BallId, type Layout, type Point, type Shot } from "@snooker/geometry";
import { model } from "./motion/coefficients";
import { clock, CUE, vx, vy, vz, wx, wy, wz, x, y, z } from "./motion/state";
import { GRIP } from "./resolve/bounce";
import type { BallState, SimulateOptions } from "./data/simulation";
import { Goal, runStroke } from "./solver/start";
import { seen } from "./solver/witness";

/** A ball just after a contact. */
export interface Departure extends BallState {
  /** The velocity that it will have once it rolls, in m/s, if it meets nothing first. */
  readonly rollingVelocity: Point;
}

/** The cue ball's first contact with another ball. */
export interface FirstContact {
  /** The ball that was hit; of two at once, the earlier in `BALL_IDS`. */
  readonly ball: BallId;
  /** Seconds from the strike. */
  readonly time: number;
  /** Whether the cue ball met a cushion or jaw on the way. */
  readonly cushion: boolean;
  /** Its position is the ghost ball. */
  readonly cue: Departure;
  readonly object: Departure;
}

/**
 * Plays a shot only as far as the first ball hit, with the same bits as `simulate` and for a fraction of the work.
 * Use it to aim. Returns undefined if the cue ball hits nothing.
 */
export function firstContact(layout: Layout, shot: Shot, options: SimulateOptions = {}): FirstContact | undefined {
  runStroke(layout, shot, options, Goal.FirstHit);
  if (!seen.hasHit) return undefined;
  const [ball] = seen.firstHit;
  return {
    ball,
    time: clock.now,
    cushion: seen.cushion,
    cue: departure(CUE),
    object: departure(BALL_IDS.indexOf(ball)),
  };
}

function departure(ball: number): Departure {
  const { radius } = model;
  return {
    position: { x: x[ball], y: y[ball], z: z[ball] + radius },
    velocity: { x: vx[ball], y: vy[ball], z: vz[ball] },
    spin: { x: wx[ball] / radius, y: wy[ball] / radius, z: wz[ball] / radius },
    rollingVelocity: { x: vx[ball] - GRIP * (vx[ball] - wy[ball]), y: vy[ball] - GRIP * (vy[ball] + wx[ball]) },
  };
}
