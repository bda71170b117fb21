import { model } from "../motion/coefficients";
import { ax, ay, az, since, vx, vy, vz, x, y, z } from "../motion/state";
import { isContact, search, timeToPlane } from "./approach";
import type { Wall } from "./boundary";

/** The unit vector from a wall's nearest point to a ball's centre, and the gap between them. */
export const facing = { outX: NaN, outY: NaN, outZ: NaN, gap: NaN, after: NaN };

/** Fills `facing` for where a ball will be `facing.after` seconds after its last event. */
export function faceWall(ball: number, wall: Wall): void {
  const t = facing.after;
  const px = x[ball] + (vx[ball] + 0.5 * ax[ball] * t) * t - wall.middleX;
  const py = y[ball] + (vy[ball] + 0.5 * ay[ball] * t) * t - wall.middleY;
  const height = z[ball] + (vz[ball] + 0.5 * az[ball] * t) * t + model.radius;
  const above = height > wall.top ? height - wall.top : height < wall.bottom ? height - wall.bottom : 0;
  const along = Math.max(-wall.halfLength, Math.min(wall.halfLength, px * wall.alongX + py * wall.alongY));
  const dx = px - along * wall.alongX;
  const dy = py - along * wall.alongY;
  const fromSpine = Math.sqrt(dx * dx + dy * dy);
  let scale = 1 / fromSpine;
  let distance = fromSpine - wall.radius;
  facing.outZ = 0;
  if (above !== 0) {
    // The nearest point is on the wall's top or bottom, or on an edge of one.
    const across = Math.max(0, distance);
    distance = Math.sqrt(across * across + above * above);
    scale = across > 0 ? (scale * across) / distance : 0;
    facing.outZ = above / distance;
  }
  facing.outX = dx * scale;
  facing.outY = dy * scale;
  facing.gap = distance - model.radius;
}

/** Searches for a ball's next contact with a cushion or jaw. */
export function findWallContact(ball: number, wall: Wall): boolean {
  const span = search.limit - since[ball];
  for (let t = 0; t <= span;) {
    facing.after = t;
    faceWall(ball, wall);
    const { outX, outY, outZ, gap } = facing;
    const acceleration = ax[ball] * outX + ay[ball] * outY + az[ball] * outZ;
    const speed = vx[ball] * outX + vy[ball] * outY + vz[ball] * outZ + acceleration * t;
    if (isContact(gap, speed)) {
      search.found = since[ball] + t;
      return true;
    }
    t += timeToPlane(gap, speed, acceleration);
  }
  return false;
}
