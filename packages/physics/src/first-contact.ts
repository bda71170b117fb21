import { BALL_IDS, type BallId, type Layout, type Point, type Shot } from "@snooker/geometry";
import type { BallState, SimulateOptions } from "./data/simulation";
import { GRIP } from "./resolve/bounce";
import { Goal, runStroke } from "./solver/start";
import type { Model } from "./table/coefficients";
import type { Ball } from "./world/ball";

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
  const { seen, balls, cue, model, now } = runStroke(layout, shot, options, Goal.FirstHit);
  if (!seen.hasHit) return undefined;
  const [ball] = seen.firstHit;
  return {
    ball,
    time: now,
    cushion: seen.cushion,
    cue: departure(cue, model),
    object: departure(balls[BALL_IDS.indexOf(ball)], model),
  };
}

function departure(ball: Ball, { radius }: Model): Departure {
  return {
    position: { x: ball.x, y: ball.y, z: ball.z + radius },
    velocity: { x: ball.vx, y: ball.vy, z: ball.vz },
    spin: { x: ball.wx / radius, y: ball.wy / radius, z: ball.wz / radius },
    rollingVelocity: { x: ball.vx - GRIP * (ball.vx - ball.wy), y: ball.vy - GRIP * (ball.vy + ball.wx) },
  };
}
