// Each ball holds its own next event, and the solver scans them for the earliest: with 22 balls that beats a heap.
// A ball looks again at its event, whether or not that came true. So nobody need search its path any further ahead.

import { PocketWalls, Side, type Solids } from "../table/boundary";
import { type Ball, isAloft, Next, Phase } from "../world/ball";
import { lowestBit, type World } from "../world/world";
import { INSTANT } from "./approach";
import { findBallContact } from "./ball-contact";
import { findFallCrossing } from "./fall-crossing";
import { passesWall } from "./passing";
import { findEdgeContact, findLeatherContact, fliesClear, mouthNear } from "./past-fall";
import { mightTouch, mightTouchResting } from "./sift";
import { startedNearPath } from "./strips";
import { findWallContact, findWallContactOnCloth } from "./wall-contact";

/** Takes a ball out of every search, until it is predicted again. */
export function forget(ball: Ball, world: World): void {
  ball.course++;
  ball.nextTime = Infinity;
  world.boxes[ball.index * Side.Count + Side.MinX] = Infinity;
  const bit = 1 << ball.index;
  world.disturbed |= bit;
  world.moving = ball.phase > Phase.Resting ? world.moving | bit : world.moving & ~bit;
}

/** Enters a ball that has stopped in the searches. One that has never moved needs no box, as the strips list it. */
function boxAtRest({ index, x, y }: Ball, { boxes }: World): void {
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
    if (world.moving === 0) return;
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

/** One bit for each of some solids' boxes that a ball's own overlaps. Only those on the sides that it reaches can. */
function solidsNear(ball: Ball, solids: Solids, world: World): number {
  const { boxes } = world;
  const at = ball.index * Side.Count;
  const candidates =
    (-(boxes[at + Side.MinX] <= solids.left) & solids.onLeft) |
    (-(boxes[at + Side.MaxX] >= solids.right) & solids.onRight) |
    (-(boxes[at + Side.MinY] <= solids.bottom) & solids.onBottom) |
    (-(boxes[at + Side.MaxY] >= solids.top) & solids.onTop);
  return candidates === 0 ? 0 : boxesNear(ball, 0, solids.boxes, candidates, world);
}

/** Of the boxes that have a bit in `candidates`, those that come within `reach` of a ball's own. */
function boxesNear(ball: Ball, reach: number, others: Float64Array, candidates: number, { boxes }: World): number {
  const own = ball.index * Side.Count;
  const left = boxes[own + Side.MinX] - reach;
  const right = boxes[own + Side.MaxX] + reach;
  const bottom = boxes[own + Side.MinY] - reach;
  const top = boxes[own + Side.MaxY] + reach;
  let near = 0;
  for (let rest = candidates; rest !== 0; rest &= rest - 1) {
    const index = lowestBit(rest);
    const at = index * Side.Count;
    const gapX = Math.max(others[at + Side.MinX] - right, left - others[at + Side.MaxX]);
    const gapY = Math.max(others[at + Side.MinY] - top, bottom - others[at + Side.MaxY]);
    near |= +(Math.max(gapX, gapY) <= 0) << index;
  }
  return near;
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
  const { search, model } = world;
  const { walls, cushionBoxes, mouths, mouthBoxes } = world.boundary;
  for (let near = solidsNear(ball, cushionBoxes, world); near !== 0; near &= near - 1) {
    const wall = lowestBit(near);
    if (!passesWall(ball, walls[wall], model)) predictWall(ball, wall, world);
  }
  for (let near = solidsNear(ball, mouthBoxes, world); near !== 0; near &= near - 1) {
    const mouth = mouths[lowestBit(near)];
    const flying = ball.phase === Phase.Flying;
    // The fall goes before the jaws, since a ball that drops is spared the search of what lies beyond it.
    search.limit = ball.nextTime;
    if (flying ? findLeatherContact(ball, mouth, world) : findFallCrossing(ball, mouth, search)) {
      accept(ball, flying ? Next.Leather : Next.Fall, mouth.index, world);
    }
    const end = mouth.firstJaw + (flying ? PocketWalls.Upright : PocketWalls.Jaws);
    for (let wall = mouth.firstJaw; wall < end; wall++) {
      if (!passesWall(ball, walls[wall], model)) predictWall(ball, wall, world);
    }
  }
}

/** A dropping ball stays in its own pocket. */
function predictDrop(ball: Ball, world: World): void {
  const { search, model, boundary } = world;
  const mouth = mouthNear(ball, boundary);
  search.limit = ball.nextTime;
  if (findLeatherContact(ball, mouth, world)) accept(ball, Next.Leather, mouth.index, world);
  else boxPath(ball, world);
  search.limit = ball.nextTime;
  if (!fliesClear(ball, mouth, model) && findEdgeContact(ball, mouth, world)) {
    accept(ball, Next.Edge, mouth.index, world);
  }
  for (let near = solidsNear(ball, mouth.sideBoxes, world); near !== 0; near &= near - 1) {
    const wall = mouth.firstJaw + lowestBit(near);
    if (passesWall(ball, boundary.walls[wall], model)) continue;
    predictWall(ball, wall + PocketWalls.Upright, world);
    predictWall(ball, wall + PocketWalls.Faces, world);
  }
}

function predictWall(ball: Ball, wall: number, world: World): void {
  world.search.limit = ball.nextTime;
  const solid = world.boundary.walls[wall];
  if (isAloft(ball) ? findWallContact(ball, solid, world) : findWallContactOnCloth(ball, solid, world))
    accept(ball, Next.Wall, wall, world);
}

function predictBalls(ball: Ball, world: World): void {
  const { balls, search } = world;
  const resting = ball.phase === Phase.Resting;
  // The margin keeps balls that are exactly touching inside each other's boxes.
  const reach = 2.000001 * world.model.radius;
  const disturbed = resting ? world.moving : world.disturbed & ~(1 << ball.index);
  const overlapping = disturbed === 0 ? 0 : boxesNear(ball, reach, world.boxes, disturbed, world);
  let near = overlapping === 0 ? 0 : mightTouch(ball, overlapping, world);
  const untouched = resting ? 0 : startedNearPath(ball, reach, world) & ~world.disturbed;
  if (untouched !== 0) near |= mightTouchResting(ball, untouched, world);
  for (; near !== 0; near &= near - 1) {
    const other = balls[lowestBit(near)];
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
