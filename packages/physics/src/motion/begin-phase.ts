import type { Model } from "../table/coefficients";
import { type Ball, isAloft, Phase, SPIN_GAIN } from "../world/ball";

/** Tuned: a speed or a slip under a nanometre a second is rounding error. */
const STILL = 1e-9;

/** Tuned: a nanometre. A ball this near to the level of the rail has not yet passed it. */
export const LEVEL_TOLERANCE = 1e-9;

/** Works out what a ball does next from its state: its phase, its acceleration and when the phase ends. */
export function beginPhase(ball: Ball, model: Model): void {
  if (ball.z > 0 || ball.vz > 0) return beginFlight(ball, model);
  const slipX = ball.vx - ball.wy;
  const slipY = ball.vy + ball.wx;
  const slip = Math.sqrt(slipX * slipX + slipY * slipY);
  if (slip <= STILL) return beginRolling(ball, model);

  // The slip keeps its direction as it shrinks, so the path is a parabola.
  const drag = model.slideDrag / slip;
  ball.phase = Phase.Sliding;
  ball.ax = -drag * slipX;
  ball.ay = -drag * slipY;
  ball.az = 0;
  ball.until = ball.since + slip / ((1 + SPIN_GAIN) * model.slideDrag);
}

/** Sets a ball rolling. Call it only once the slip is gone, or it would add energy. */
export function beginRolling(ball: Ball, model: Model): void {
  const speed = Math.sqrt(ball.vx * ball.vx + ball.vy * ball.vy);
  if (speed <= STILL) return beginRest(ball);
  const drag = model.rollDrag / speed;
  ball.phase = Phase.Rolling;
  ball.wx = -ball.vy;
  ball.wy = ball.vx;
  ball.ax = -drag * ball.vx;
  ball.ay = -drag * ball.vy;
  ball.az = 0;
  ball.until = ball.since + speed / model.rollDrag;
}

/** Stops a ball where it is. Its side spin runs on. */
export function beginRest(ball: Ball): void {
  ball.phase = Phase.Resting;
  ball.vx = ball.vy = ball.vz = 0;
  ball.ax = ball.ay = ball.az = 0;
  ball.wx = ball.wy = 0;
  ball.until = Infinity;
}

/** A flight ends on the bed or, if it goes that high, on the way down through the level of the rail. */
function beginFlight(ball: Ball, { gravity, railHeight }: Model): void {
  if (!isAloft(ball)) ball.lastOnBed = ball.since;
  ball.phase = Phase.Flying;
  ball.ax = ball.ay = 0;
  ball.az = -gravity;
  const climb = Math.max(0, ball.vz);
  const peak = ball.z + (climb * climb) / (2 * gravity);
  const drop = peak > railHeight - LEVEL_TOLERANCE ? ball.z - railHeight : ball.z;
  const landingSpeed = Math.sqrt(Math.max(0, ball.vz * ball.vz + 2 * gravity * drop));
  ball.until = ball.since + Math.max(0, (ball.vz + landingSpeed) / gravity);
}

/** A drop ends when the ball's underside rises to the level of the bed, or else when its centre sinks to it. */
export function beginDrop(ball: Ball, { gravity, radius }: Model): void {
  if (!isAloft(ball)) ball.lastOnBed = ball.since;
  ball.phase = Phase.Dropping;
  ball.ax = ball.ay = 0;
  ball.az = -gravity;
  const squaredAtBed = ball.vz * ball.vz + 2 * gravity * ball.z;
  const time =
    ball.vz > 0 && squaredAtBed > 0
      ? (-2 * ball.z) / (ball.vz + Math.sqrt(squaredAtBed))
      : (ball.vz + Math.sqrt(Math.max(0, squaredAtBed + 2 * gravity * radius))) / gravity;
  ball.until = ball.since + Math.max(0, time);
}
