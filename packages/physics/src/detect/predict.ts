// Each ball holds its own next event, and the solver scans them for the earliest: with 22 balls that beats a heap.
// A ball looks again at its event, whether or not that came true. So nobody need search its path any further ahead.

import { PocketWalls, Side } from "../table/boundary";
import { type Ball, Next, Phase } from "../world/ball";
import { lowestBit, type World } from "../world/world";
import { findBallContact } from "./ball-contact";
import { findFallCrossing } from "./fall-crossing";
import { findEdgeContact, findLeatherContact, mouthNear } from "./past-fall";
import { findWallContact } from "./wall-contact";

/** Tuned: events within this many seconds are one instant. At full speed a ball moves about a nanometre in it. */
export const INSTANT = 1e-10;

/** Takes a ball out of every search, until it is predicted again. */
export function forget(ball: Ball, world: World): void {
  ball.course = (ball.course + 1) & 0xfffffff;
  ball.nextTime = Infinity;
  world.boxes[ball.index * Side.Count + Side.MinX] = Infinity;
  world.disturbed |= 1 << ball.index;
}

/** Enters a resting ball in the searches. At the start of a shot it need not search: whatever moves will find it. */
export function boxAtRest({ index, x, y }: Ball, { boxes }: World): void {
  const at = index * Side.Count;
  boxes[at + Side.MinX] = boxes[at + Side.MaxX] = x;
  boxes[at + Side.MinY] = boxes[at + Side.MaxY] = y;
}

/** Finds a ball's next event. A ball that has just stopped must still look out for the moving ones. */
export function predict(ball: Ball, world: World): void {
  if (ball.phase === Phase.Absent) return;
  ball.nextKind = Next.PhaseEnd;
  ball.nextTime = ball.until;
  if (ball.phase === Phase.Resting) {
    boxAtRest(ball, world);
  } else if (ball.phase === Phase.Dropping) {
    predictDrop(ball, world);
  } else {
    boxPath(ball, world);
    const { boxes, boundary } = world;
    const at = ball.index * Side.Count;
    const furthestX = Math.max(boxes[at + Side.MaxX], -boxes[at + Side.MinX]);
    const furthestY = Math.max(boxes[at + Side.MaxY], -boxes[at + Side.MinY]);
    if (furthestX > boundary.openX || furthestY > boundary.openY || furthestX + furthestY > boundary.openDiagonal) {
      predictBoundary(ball, world);
    }
  }
  predictBalls(ball, world);
}

/** A parabola stays inside the triangle of its ends and its Bézier control point, even when screw reverses it. */
function boxPath({ index, since, nextTime, x, y, vx, vy, ax, ay }: Ball, { boxes }: World): void {
  const t = nextTime - since;
  const controlX = x + 0.5 * vx * t;
  const controlY = y + 0.5 * vy * t;
  const endX = x + (vx + 0.5 * ax * t) * t;
  const endY = y + (vy + 0.5 * ay * t) * t;
  const at = index * Side.Count;
  boxes[at + Side.MinX] = Math.min(x, controlX, endX);
  boxes[at + Side.MaxX] = Math.max(x, controlX, endX);
  boxes[at + Side.MinY] = Math.min(y, controlY, endY);
  boxes[at + Side.MaxY] = Math.max(y, controlY, endY);
}

/** Whether a ball's box overlaps that of one of some solids. */
function mayReach({ index }: Ball, { boxes }: World, solidBoxes: Float64Array, solid: number): boolean {
  const own = index * Side.Count;
  const at = solid * Side.Count;
  return (
    solidBoxes[at + Side.MinY] <= boxes[own + Side.MaxY] &&
    solidBoxes[at + Side.MaxY] >= boxes[own + Side.MinY] &&
    solidBoxes[at + Side.MinX] <= boxes[own + Side.MaxX] &&
    solidBoxes[at + Side.MaxX] >= boxes[own + Side.MinX]
  );
}

/** Makes the contact just found the ball's next event. */
function accept(ball: Ball, kind: Next, target: number, world: World): void {
  ball.nextTime = world.search.found;
  ball.nextKind = kind;
  ball.nextTarget = target;
  if (ball.phase !== Phase.Resting) boxPath(ball, world);
}

/** Cushions go first: a long roll nearly always meets one, and its shorter box then misses most of the pockets. */
function predictBoundary(ball: Ball, world: World): void {
  const { cushions, mouths, mouthBoxes } = world.boundary;
  predictWalls(ball, 0, cushions, world);
  for (let index = 0; index < mouths.length; index++) {
    if (!mayReach(ball, world, mouthBoxes, index)) continue;
    const mouth = mouths[index];
    // The fall goes before the jaws, since a ball that drops is spared the search of what lies beyond it.
    world.search.limit = ball.nextTime;
    if (ball.phase === Phase.Flying) {
      if (findLeatherContact(ball, mouth, world)) accept(ball, Next.Leather, index, world);
      predictWalls(ball, mouth.firstJaw, mouth.firstJaw + PocketWalls.Upright, world);
    } else {
      if (findFallCrossing(ball, mouth, world.search)) accept(ball, Next.Fall, index, world);
      predictWalls(ball, mouth.firstJaw, mouth.firstJaw + PocketWalls.Jaws, world);
    }
  }
}

/** A dropping ball stays in its own pocket. The edge is searched last, because that search is the slowest. */
function predictDrop(ball: Ball, world: World): void {
  const mouth = mouthNear(ball, world.boundary);
  world.search.limit = ball.nextTime;
  if (findLeatherContact(ball, mouth, world)) accept(ball, Next.Leather, mouth.index, world);
  else boxPath(ball, world);
  predictWalls(ball, mouth.firstJaw + PocketWalls.Upright, mouth.firstJaw + PocketWalls.All, world);
  world.search.limit = ball.nextTime;
  if (findEdgeContact(ball, mouth, world)) accept(ball, Next.Edge, mouth.index, world);
}

function predictWalls(ball: Ball, from: number, to: number, world: World): void {
  const { walls, wallBoxes } = world.boundary;
  for (let wall = from; wall < to; wall++) {
    if (!mayReach(ball, world, wallBoxes, wall)) continue;
    world.search.limit = ball.nextTime;
    if (findWallContact(ball, walls[wall], world)) accept(ball, Next.Wall, wall, world);
  }
}

function predictBalls(ball: Ball, world: World): void {
  const { balls, search } = world;
  const resting = ball.phase === Phase.Resting;
  for (let near = ballsNear(ball, world); near !== 0; near &= near - 1) {
    const other = balls[lowestBit(near)];
    if (resting && other.phase === Phase.Resting) continue;
    search.limit = Math.min(ball.nextTime, other.nextTime) + INSTANT;
    if (!findBallContact(ball, other, world)) continue;
    if (search.found < ball.nextTime - INSTANT) {
      accept(ball, Next.Ball, other.index, world);
      ball.targetCourse = other.course;
      ball.meetsSeveral = false;
    } else {
      ball.meetsSeveral = true;
    }
  }
}

/** One bit for each other ball whose box comes within reach of this one's. */
function ballsNear({ index }: Ball, { boxes, model }: World): number {
  // The margin keeps balls that are exactly touching inside each other's boxes.
  const reach = 2.000001 * model.radius;
  const left = boxes[index * Side.Count + Side.MinX] - reach;
  const right = boxes[index * Side.Count + Side.MaxX] + reach;
  const bottom = boxes[index * Side.Count + Side.MinY] - reach;
  const top = boxes[index * Side.Count + Side.MaxY] + reach;
  let near = 0;
  for (let at = 0, bit = 1; at < boxes.length; at += Side.Count, bit <<= 1) {
    if (boxes[at + Side.MinX] > right || boxes[at + Side.MaxX] < left) continue;
    if (boxes[at + Side.MinY] <= top && boxes[at + Side.MaxY] >= bottom) near |= bit;
  }
  return near & ~(1 << index);
}
