import { model } from "./coefficients";
import { ax, ay, az, clock, Phase, phase, since, SPIN_GAIN, vx, vy, vz, wx, wy, wz, x, y, z } from "./state";

/** How the cloth turns a ball as it accelerates it: dWx/dt = turn · ay and dWy/dt = −turn · ax. */
export function clothTurn(ball: number): number {
  return phase[ball] === Phase.Sliding ? SPIN_GAIN : -1;
}

/** Brings one ball up to the clock. No event of that ball may fall before it. */
export function advance(ball: number): void {
  // Acceleration is constant between events, so this is exact for any dt.
  const dt = clock.now - since[ball];
  if (dt === 0) return;
  since[ball] = clock.now;
  const dvx = ax[ball] * dt;
  const dvy = ay[ball] * dt;
  x[ball] += (vx[ball] + 0.5 * dvx) * dt;
  y[ball] += (vy[ball] + 0.5 * dvy) * dt;
  vx[ball] += dvx;
  vy[ball] += dvy;

  if (phase[ball] >= Phase.Flying) {
    z[ball] += (vz[ball] + 0.5 * az[ball] * dt) * dt;
    vz[ball] += az[ball] * dt;
    return;
  }
  const turn = clothTurn(ball);
  wx[ball] += turn * dvy;
  wy[ball] -= turn * dvx;
  wz[ball] = decayed(wz[ball], model.spinDrag * dt);
}

/** Side spin after it has lost `loss`. It stops at zero. */
export function decayed(spin: number, loss: number): number {
  return spin > loss ? spin - loss : spin < -loss ? spin + loss : 0;
}

/** A ball's x at the clock, without advancing it. */
export function xNow(ball: number): number {
  const dt = clock.now - since[ball];
  return x[ball] + (vx[ball] + 0.5 * ax[ball] * dt) * dt;
}

/** A ball's y at the clock, without advancing it. */
export function yNow(ball: number): number {
  const dt = clock.now - since[ball];
  return y[ball] + (vy[ball] + 0.5 * ay[ball] * dt) * dt;
}

/** A ball's z at the clock, without advancing it. */
export function zNow(ball: number): number {
  const dt = clock.now - since[ball];
  return z[ball] + (vz[ball] + 0.5 * az[ball] * dt) * dt;
}

/** A ball's energy for each kilogram at the clock, without advancing it. Its height counts while it is above the bed. */
export function energyNow(ball: number): number {
  const dt = clock.now - since[ball];
  const onCloth = phase[ball] < Phase.Flying;
  const turn = onCloth ? clothTurn(ball) * dt : 0;
  const speedX = vx[ball] + ax[ball] * dt;
  const speedY = vy[ball] + ay[ball] * dt;
  const speedZ = vz[ball] + az[ball] * dt;
  const spinX = wx[ball] + turn * ay[ball];
  const spinY = wy[ball] - turn * ax[ball];
  const spinZ = onCloth ? decayed(wz[ball], model.spinDrag * dt) : wz[ball];
  const travel = speedX * speedX + speedY * speedY + speedZ * speedZ;
  const spin = spinX * spinX + spinY * spinY + spinZ * spinZ;
  return (travel + spin / SPIN_GAIN) / 2 + model.gravity * Math.max(0, zNow(ball));
}
