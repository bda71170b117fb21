// Each ball holds its own next event, and the solver scans them for the earliest: with 22 balls that beats a heap.
// A ball looks again at its event, whether or not that came true. So nobody need search its path any further ahead.

import { model } from "../motion/coefficients";
import { ax, ay, BALLS, course, perBall, Phase, phase, since, until, vx, vy, x, y } from "../motion/state";
import { search } from "./approach";
import { findBallContact } from "./ball-contact";
import { type Boundary, PocketWalls, Side, type Wall } from "./boundary";
import { findFallCrossing } from "./fall-crossing";
import { findEdgeContact, findLeatherContact, mouthNear } from "./past-fall";
import { findWallContact } from "./wall-contact";

/** What a ball meets next. */
export const enum Next {
  PhaseEnd,
  Wall,
  Fall,
  Edge,
  Leather,
  Ball,
}

/** Tuned: events within this many seconds are one instant. At full speed a ball moves about a nanometre in it. */
export const INSTANT = 1e-10;

export const nextTime = /* @__PURE__ */ perBall();
export const nextKind = /* @__PURE__ */ new Uint8Array(BALLS);
/** The index of the wall, mouth or ball. */
export const nextTarget = /* @__PURE__ */ new Uint8Array(BALLS);
/** The other ball's course when the contact was predicted. */
export const targetCourse = /* @__PURE__ */ new Int32Array(BALLS);
/** Set when a ball will meet two others at once. */
export const meetsSeveral = /* @__PURE__ */ new Uint8Array(BALLS);

// A box round the path of each ball's centre, up to its next event.
const minX = /* @__PURE__ */ perBall();
const maxX = /* @__PURE__ */ perBall();
const minY = /* @__PURE__ */ perBall();
const maxY = /* @__PURE__ */ perBall();

/** Takes a ball out of every search, until it is predicted again. */
export function forget(ball: number): void {
  course[ball]++;
  nextTime[ball] = Infinity;
  minX[ball] = Infinity;
}

/** Enters a resting ball at the start of a shot. It need not search: whatever moves will find it. */
export function enterAtRest(ball: number): void {
  nextTime[ball] = Infinity;
  minX[ball] = maxX[ball] = x[ball];
  minY[ball] = maxY[ball] = y[ball];
}

/** Finds a ball's next event. A ball that has just stopped must still look out for the moving ones. */
export function predict(ball: number, boundary: Boundary): void {
  if (phase[ball] === Phase.Absent) return;
  nextKind[ball] = Next.PhaseEnd;
  if (phase[ball] === Phase.Resting) {
    enterAtRest(ball);
  } else if (phase[ball] === Phase.Dropping) {
    nextTime[ball] = until[ball];
    predictDrop(ball, boundary);
  } else {
    nextTime[ball] = until[ball];
    boxPath(ball);
    const furthestX = Math.max(maxX[ball], -minX[ball]);
    const furthestY = Math.max(maxY[ball], -minY[ball]);
    if (furthestX > boundary.openX || furthestY > boundary.openY || furthestX + furthestY > boundary.openDiagonal) {
      predictBoundary(ball, boundary);
    }
  }
  predictBalls(ball);
}

/** A parabola stays inside the triangle of its ends and its Bézier control point, even when screw reverses it. */
function boxPath(ball: number): void {
  const t = nextTime[ball] - since[ball];
  const controlX = x[ball] + 0.5 * vx[ball] * t;
  const controlY = y[ball] + 0.5 * vy[ball] * t;
  const endX = x[ball] + (vx[ball] + 0.5 * ax[ball] * t) * t;
  const endY = y[ball] + (vy[ball] + 0.5 * ay[ball] * t) * t;
  minX[ball] = Math.min(x[ball], controlX, endX);
  maxX[ball] = Math.max(x[ball], controlX, endX);
  minY[ball] = Math.min(y[ball], controlY, endY);
  maxY[ball] = Math.max(y[ball], controlY, endY);
}

function mayReach(ball: number, boxes: Float64Array, index: number): boolean {
  const at = index * Side.Count;
  return (
    boxes[at + Side.MinY] <= maxY[ball] &&
    boxes[at + Side.MaxY] >= minY[ball] &&
    boxes[at + Side.MinX] <= maxX[ball] &&
    boxes[at + Side.MaxX] >= minX[ball]
  );
}

/** Makes the contact just found the ball's next event. */
function accept(ball: number, kind: Next, target: number): void {
  nextTime[ball] = search.found;
  nextKind[ball] = kind;
  nextTarget[ball] = target;
  if (phase[ball] !== Phase.Resting) boxPath(ball);
}

/** Cushions go first: a long roll nearly always meets one, and its shorter box then misses most of the pockets. */
function predictBoundary(ball: number, { walls, wallBoxes, cushions, mouths, mouthBoxes }: Boundary): void {
  for (let wall = 0; wall < cushions; wall++) {
    if (mayReach(ball, wallBoxes, wall)) predictWall(ball, walls, wall);
  }
  for (let mouth = 0; mouth < mouths.length; mouth++) {
    if (!mayReach(ball, mouthBoxes, mouth)) continue;
    // The fall goes before the jaws, since a ball that drops is spared the search of what lies beyond it.
    search.limit = nextTime[ball];
    if (phase[ball] !== Phase.Flying) {
      if (findFallCrossing(ball, mouths[mouth])) accept(ball, Next.Fall, mouth);
    } else if (findLeatherContact(ball, mouths[mouth])) {
      accept(ball, Next.Leather, mouth);
    }
    const { firstJaw } = mouths[mouth];
    const end = firstJaw + (phase[ball] === Phase.Flying ? PocketWalls.Upright : PocketWalls.Jaws);
    for (let wall = firstJaw; wall < end; wall++) {
      if (mayReach(ball, wallBoxes, wall)) predictWall(ball, walls, wall);
    }
  }
}

/** A dropping ball stays in its own pocket. The edge is searched last, because that search is the slowest. */
function predictDrop(ball: number, boundary: Boundary): void {
  const mouth = mouthNear(ball, boundary);
  search.limit = nextTime[ball];
  if (findLeatherContact(ball, mouth)) accept(ball, Next.Leather, mouth.index);
  else boxPath(ball);
  for (let wall = mouth.firstJaw + PocketWalls.Upright; wall < mouth.firstJaw + PocketWalls.All; wall++) {
    if (mayReach(ball, boundary.wallBoxes, wall)) predictWall(ball, boundary.walls, wall);
  }
  search.limit = nextTime[ball];
  if (findEdgeContact(ball, mouth)) accept(ball, Next.Edge, mouth.index);
}

function predictWall(ball: number, walls: readonly Wall[], wall: number): void {
  search.limit = nextTime[ball];
  if (findWallContact(ball, walls[wall])) accept(ball, Next.Wall, wall);
}

function predictBalls(ball: number): void {
  // The margin keeps balls that are exactly touching inside each other's boxes.
  const reach = 2.000001 * model.radius;
  const left = minX[ball] - reach;
  const right = maxX[ball] + reach;
  const bottom = minY[ball] - reach;
  const top = maxY[ball] + reach;
  const resting = phase[ball] === Phase.Resting;
  for (let other = 0; other < BALLS; other++) {
    if (minX[other] > right || maxX[other] < left || minY[other] > top || maxY[other] < bottom) continue;
    if (other === ball || (resting && phase[other] === Phase.Resting)) continue;
    search.limit = Math.min(nextTime[ball], nextTime[other]) + INSTANT;
    if (!findBallContact(ball, other)) continue;
    if (search.found < nextTime[ball] - INSTANT) {
      accept(ball, Next.Ball, other);
      targetCourse[ball] = course[other];
      meetsSeveral[ball] = 0;
    } else {
      meetsSeveral[ball] = 1;
    }
  }
}
