// A ball coming down on something flat, after Alciatore, TP B.10.

import type { Model } from "../table/coefficients";
import { type Ball, SPIN_GAIN } from "../world/ball";
import type { World } from "../world/world";
import { LEAST_SEPARATION_ALOFT } from "./separation";

/** Derived: an impulse of 2/7 of the slip just stops a ball slipping on a fixed surface. */
export const GRIP = 2 / 7;

/** Bounces a ball off the bed. A rebound too weak to leave the cloth ends the bouncing. */
export function bounceOffBed(ball: Ball, { model, now }: World): void {
  const fall = -ball.vz;
  rubUnderside(ball, model, (1 + model.bedRestitution) * fall);
  const rebound = model.bedRestitution * fall;
  ball.vz = rebound < model.leastHop ? 0 : rebound;
  ball.z = 0;
  ball.lastOnBed = now;
}

/** Bounces a ball off the top of a cushion or rail. One that runs along there does so in hops of half a micrometre. */
export function bounceOffRail(ball: Ball, model: Model): void {
  const rebound = Math.max(LEAST_SEPARATION_ALOFT, -model.railRestitution * ball.vz);
  rubUnderside(ball, model, rebound - ball.vz);
  ball.vz = rebound;
}

function rubUnderside(ball: Ball, model: Model, push: number): void {
  const slipX = ball.vx - ball.wy;
  const slipY = ball.vy + ball.wx;
  const slip = Math.sqrt(slipX * slipX + slipY * slipY);
  const share = slip > 0 && push > 0 ? Math.min((model.slideFriction * push) / slip, GRIP) : 0;
  ball.vx -= share * slipX;
  ball.vy -= share * slipY;
  ball.wx -= SPIN_GAIN * share * slipY;
  ball.wy += SPIN_GAIN * share * slipX;
}
