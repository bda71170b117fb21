import { type Ball, isAloft, Phase, SPIN_GAIN } from "../world/ball";
import type { World } from "../world/world";

/** How the cloth turns a ball as it accelerates it: dWx/dt = turn · ay and dWy/dt = −turn · ax. */
export function clothTurn(ball: Ball): number {
  return ball.phase === Phase.Sliding ? SPIN_GAIN : -1;
}

/** Brings one ball up to the clock. No event of that ball may fall before it. */
export function advance(ball: Ball, world: World): void {
  // Acceleration is constant between events, so this is exact for any dt.
  const dt = world.now - ball.since;
  if (dt === 0) return;
  ball.since = world.now;
  const dvx = ball.ax * dt;
  const dvy = ball.ay * dt;
  ball.x += (ball.vx + 0.5 * dvx) * dt;
  ball.y += (ball.vy + 0.5 * dvy) * dt;
  ball.vx += dvx;
  ball.vy += dvy;

  if (isAloft(ball)) {
    ball.z += (ball.vz + 0.5 * ball.az * dt) * dt;
    ball.vz += ball.az * dt;
    return;
  }
  const turn = clothTurn(ball);
  ball.wx += turn * dvy;
  ball.wy -= turn * dvx;
  ball.wz = decayed(ball.wz, world.model.spinDrag * dt);
}

/** Side spin after it has lost `loss`. It stops at zero. */
export function decayed(spin: number, loss: number): number {
  return spin > loss ? spin - loss : spin < -loss ? spin + loss : 0;
}

/** A ball's x at the clock, without advancing it. */
export function xNow(ball: Ball, world: World): number {
  const dt = world.now - ball.since;
  return ball.x + (ball.vx + 0.5 * ball.ax * dt) * dt;
}

/** A ball's y at the clock, without advancing it. */
export function yNow(ball: Ball, world: World): number {
  const dt = world.now - ball.since;
  return ball.y + (ball.vy + 0.5 * ball.ay * dt) * dt;
}

/** A ball's z at the clock, without advancing it. */
export function zNow(ball: Ball, world: World): number {
  const dt = world.now - ball.since;
  return ball.z + (ball.vz + 0.5 * ball.az * dt) * dt;
}

/** A ball's energy for each kilogram at the clock, without advancing it. Its height counts while it is above the bed. */
export function energyNow(ball: Ball, world: World): number {
  const dt = world.now - ball.since;
  const onCloth = !isAloft(ball);
  const turn = onCloth ? clothTurn(ball) * dt : 0;
  const speedX = ball.vx + ball.ax * dt;
  const speedY = ball.vy + ball.ay * dt;
  const speedZ = ball.vz + ball.az * dt;
  const spinX = ball.wx + turn * ball.ay;
  const spinY = ball.wy - turn * ball.ax;
  const spinZ = onCloth ? decayed(ball.wz, world.model.spinDrag * dt) : ball.wz;
  const travel = speedX * speedX + speedY * speedY + speedZ * speedZ;
  const spin = spinX * spinX + spinY * spinY + spinZ * spinZ;
  return (travel + spin / SPIN_GAIN) / 2 + world.model.gravity * Math.max(0, zNow(ball, world));
}
