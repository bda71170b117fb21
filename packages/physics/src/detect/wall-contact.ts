import type { Wall } from "../table/boundary";
import type { Ball } from "../world/ball";
import type { World } from "../world/world";
import { isContact, timeToPlane } from "./approach";

/** Fills `facing` for where a ball will be `facing.after` seconds after its last event. */
export function faceWall(ball: Ball, wall: Wall, { facing, model }: World): void {
  const t = facing.after;
  const px = ball.x + (ball.vx + 0.5 * ball.ax * t) * t - wall.x;
  const py = ball.y + (ball.vy + 0.5 * ball.ay * t) * t - wall.y;
  const height = ball.z + (ball.vz + 0.5 * ball.az * t) * t + model.radius;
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
export function findWallContact(ball: Ball, wall: Wall, world: World): boolean {
  const { search, facing } = world;
  const span = search.limit - ball.since;
  for (let t = 0; t <= span;) {
    facing.after = t;
    faceWall(ball, wall, world);
    const { outX, outY, outZ, gap } = facing;
    const acceleration = ball.ax * outX + ball.ay * outY + ball.az * outZ;
    const speed = ball.vx * outX + ball.vy * outY + ball.vz * outZ + acceleration * t;
    if (isContact(gap, speed)) {
      search.found = ball.since + t;
      return true;
    }
    t += timeToPlane(gap, speed, acceleration);
  }
  return false;
}

/** `findWallContact` for a ball on the cloth and an upright wall, with the same bits. Nearly every search is one. */
export function findWallContactOnCloth(ball: Ball, wall: Wall, { search, model }: World): boolean {
  const { x, y, vx, vy, ax, ay } = ball;
  const { alongX, alongY, halfLength } = wall;
  const span = search.limit - ball.since;
  for (let t = 0; t <= span;) {
    const px = x + (vx + 0.5 * ax * t) * t - wall.x;
    const py = y + (vy + 0.5 * ay * t) * t - wall.y;
    const along = Math.max(-halfLength, Math.min(halfLength, px * alongX + py * alongY));
    const dx = px - along * alongX;
    const dy = py - along * alongY;
    const fromSpine = Math.sqrt(dx * dx + dy * dy);
    const outX = dx * (1 / fromSpine);
    const outY = dy * (1 / fromSpine);
    const gap = fromSpine - wall.radius - model.radius;
    const acceleration = ax * outX + ay * outY;
    const speed = vx * outX + vy * outY + acceleration * t;
    if (isContact(gap, speed)) {
      search.found = ball.since + t;
      return true;
    }
    t += timeToPlane(gap, speed, acceleration);
  }
  return false;
}
