import { model } from "./coefficients";
import { ax, ay, az, lastOnBed, Phase, phase, since, SPIN_GAIN, until, vx, vy, vz, wx, wy, z } from "./state";

/** Tuned: a speed or a slip under a nanometre a second is rounding error. */
const STILL = 1e-9;

/** Tuned: a nanometre. A ball this near to the level of the rail has not yet passed it. */
export const LEVEL_TOLERANCE = 1e-9;

/** Works out what a ball does next from its state: its phase, its acceleration and when the phase ends. */
export function beginPhase(ball: number): void {
  if (z[ball] > 0 || vz[ball] > 0) return beginFlight(ball);
  const slipX = vx[ball] - wy[ball];
  const slipY = vy[ball] + wx[ball];
  const slip = Math.sqrt(slipX * slipX + slipY * slipY);
  if (slip <= STILL) return beginRolling(ball);

  // The slip keeps its direction as it shrinks, so the path is a parabola.
  const drag = model.slideDrag / slip;
  phase[ball] = Phase.Sliding;
  ax[ball] = -drag * slipX;
  ay[ball] = -drag * slipY;
  az[ball] = 0;
  until[ball] = since[ball] + slip / ((1 + SPIN_GAIN) * model.slideDrag);
}

/** Sets a ball rolling. Call it only once the slip is gone, or it would add energy. */
export function beginRolling(ball: number): void {
  const speed = Math.sqrt(vx[ball] * vx[ball] + vy[ball] * vy[ball]);
  if (speed <= STILL) return beginRest(ball);
  const drag = model.rollDrag / speed;
  phase[ball] = Phase.Rolling;
  wx[ball] = -vy[ball];
  wy[ball] = vx[ball];
  ax[ball] = -drag * vx[ball];
  ay[ball] = -drag * vy[ball];
  az[ball] = 0;
  until[ball] = since[ball] + speed / model.rollDrag;
}

/** Stops a ball where it is. Its side spin runs on. */
export function beginRest(ball: number): void {
  phase[ball] = Phase.Resting;
  vx[ball] = vy[ball] = vz[ball] = 0;
  ax[ball] = ay[ball] = az[ball] = 0;
  wx[ball] = wy[ball] = 0;
  until[ball] = Infinity;
}

/** A flight ends on the bed or, if it goes that high, on the way down through the level of the rail. */
function beginFlight(ball: number): void {
  const { gravity, railHeight } = model;
  if (phase[ball] < Phase.Flying) lastOnBed[ball] = since[ball];
  phase[ball] = Phase.Flying;
  ax[ball] = ay[ball] = 0;
  az[ball] = -gravity;
  const climb = Math.max(0, vz[ball]);
  const peak = z[ball] + (climb * climb) / (2 * gravity);
  const drop = peak > railHeight - LEVEL_TOLERANCE ? z[ball] - railHeight : z[ball];
  const landingSpeed = Math.sqrt(Math.max(0, vz[ball] * vz[ball] + 2 * gravity * drop));
  until[ball] = since[ball] + Math.max(0, (vz[ball] + landingSpeed) / gravity);
}

/** A drop ends when the ball's underside rises to the level of the bed, or else when its centre sinks to it. */
export function beginDrop(ball: number): void {
  const { gravity, radius } = model;
  if (phase[ball] < Phase.Flying) lastOnBed[ball] = since[ball];
  phase[ball] = Phase.Dropping;
  ax[ball] = ay[ball] = 0;
  az[ball] = -gravity;
  const squaredAtBed = vz[ball] * vz[ball] + 2 * gravity * z[ball];
  const time =
    vz[ball] > 0 && squaredAtBed > 0
      ? (-2 * z[ball]) / (vz[ball] + Math.sqrt(squaredAtBed))
      : (vz[ball] + Math.sqrt(Math.max(0, squaredAtBed + 2 * gravity * radius))) / gravity;
  until[ball] = since[ball] + Math.max(0, time);
}
