import { BALL_IDS, type BallId, isOnBed, type Layout, validateLayout } from "@snooker/geometry";
import { missingCueBall, TOUCHING, validateSpacing } from "@snooker/geometry/internal";
import { addToStrips, closeStrips, openStrips, startedNear } from "../detect/strips";
import { beginRest } from "../motion/begin-phase";
import { ALL_BALLS, type Ball, BALLS, Phase } from "../world/ball";
import { lowestBit, type World } from "../world/world";
import { BALL_INDEX } from "./ball-index";

/** Empties the table. Each ball is left at rest, ready to be placed. */
export function clearBalls(world: World): void {
  const { balls } = world;
  stopBalls(world);
  world.restored = undefined;
  for (let index = 0; index < balls.length; index++) balls[index].phase = Phase.Absent;
  openStrips(world);
}

function stopBalls(world: World): void {
  for (let left = world.disturbed; left !== 0; left &= left - 1) {
    const ball = world.balls[lowestBit(left)];
    ball.since = ball.lastOnBed = ball.z = ball.wz = 0;
    ball.course = 0;
    ball.nextTime = Infinity;
    beginRest(ball);
  }
  world.disturbed = world.moving = 0;
}

/** Puts a cleared ball on the cloth, at the place already in its `x` and `y`. Returns as `addToStrips` does. */
export function placeBall(ball: Ball, world: World): number {
  ball.phase = Phase.Resting;
  return addToStrips(ball, world);
}

/** Loads a layout, or throws as `validateLayout` does. That is slow, so it is asked only once a fault is certain. */
export function loadLayout(layout: Layout, world: World): void {
  const { table, openX, openY, openDiagonal } = world.boundary;
  if (typeof layout !== "object" || layout === null || Array.isArray(layout)) validateLayout(layout, { table });
  clearBalls(world);
  let next = 0;
  let crowded = 0;
  for (const id in layout) {
    const place = layout[id as BallId];
    // Most layouts list their balls in order, and comparing a name is quicker than looking it up.
    const index = next < BALLS && id === BALL_IDS[next] ? next : BALL_INDEX.get(id);
    if (index !== undefined && place === undefined) continue;
    if (index === undefined || !place || typeof place.x !== "number" || typeof place.y !== "number") {
      return validateLayout({ [id]: place }, { table });
    }
    const along = Math.abs(place.x);
    const across = Math.abs(place.y);
    const inTheOpen = along <= openX && across <= openY && along + across <= openDiagonal;
    if (!inTheOpen && !isOnBed(place, { table })) validateLayout({ [id]: place }, { table });
    const ball = world.balls[index];
    ball.x = place.x;
    ball.y = place.y;
    crowded |= placeBall(ball, world);
    next = index + 1;
  }
  if (world.cue.phase === Phase.Absent) throw missingCueBall();
  closeStrips(world);
  refuseOverlaps(crowded, world);
}

/** Throws `balls-overlap` if a ball that has a bit in `crowded` overlaps another. */
export function refuseOverlaps(crowded: number, world: World): void {
  const { balls } = world;
  const { table } = world.boundary;
  const least = 2 * table.ballRadius - TOUCHING;
  for (let rest = crowded; rest !== 0; rest &= rest - 1) {
    const a = lowestBit(rest);
    const { x, y, z } = balls[a];
    for (let near = startedNear(balls[a], least, world) & ~(1 << a); near !== 0; near &= near - 1) {
      const b = lowestBit(near);
      const dx = balls[b].x - x;
      const dy = balls[b].y - y;
      if (!(dx * dx + dy * dy < least * least)) continue;
      const dz = balls[b].z - z;
      validateSpacing(
        BALL_IDS[Math.min(a, b)],
        BALL_IDS[Math.max(a, b)],
        Math.sqrt(dx * dx + dy * dy + dz * dz),
        table,
      );
    }
  }
}

/** The loaded balls' places, as x and y for each. An absent ball's x is NaN. */
export function savePlaces({ balls }: World): number[] {
  const places: number[] = [];
  for (const { phase, x, y } of balls) places.push(phase === Phase.Absent ? NaN : x, y);
  return places;
}

/** Loads what `savePlaces` gave. If the last shot started from the same places, only the balls that it moved go back. */
export function restorePlaces(places: readonly number[], world: World): void {
  const misplaced = world.restored === places ? world.disturbed : ALL_BALLS;
  if (misplaced === ALL_BALLS) clearBalls(world);
  else stopBalls(world);
  world.restored = places;
  for (let left = misplaced; left !== 0; left &= left - 1) {
    const ball = world.balls[lowestBit(left)];
    ball.x = places[2 * ball.index];
    ball.y = places[2 * ball.index + 1];
    // Otherwise the ball has been stopped, and the strips still list it.
    if (misplaced === ALL_BALLS && !Number.isNaN(ball.x)) placeBall(ball, world);
  }
  if (misplaced === ALL_BALLS) closeStrips(world);
}
