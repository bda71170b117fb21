// The steps that every kind of event shares: bringing a ball up to it, and sending the ball on its way afterwards.

import { BALL_IDS } from "@snooker/geometry";
import { isOverHole, mouthNear } from "../detect/past-fall";
import { forget } from "../detect/predict";
import { advance } from "../motion/advance";
import { beginDrop, beginPhase, LEVEL_TOLERANCE } from "../motion/begin-phase";
import { recordDrop, recordFallToFloor, recordStill } from "../record/drop";
import { recordEvent, recordPiece, speedOf } from "../record/recorder";
import { bounceOffBed } from "../resolve/bounce";
import type { Mouth } from "../table/boundary";
import { type Ball, isAloft, Phase } from "../world/ball";
import type { World } from "../world/world";
import { judgeLanding, watchFlight } from "./jump-watch";
import { seePot } from "./witness";

/**
 * Tuned: in seconds. A ball that has been held off the bed this long has settled. On the rail or on other balls it is
 * forced off (WPBSA S2 R14), and over a hole it is potted.
 */
const LONGEST_PERCH = 3;

/** Tuned: in m/s². A held ball hops faster as gravity grows, so past this its time is cut, and its hops stay as few. */
const STRONG_GRAVITY = 10;

/** Brings a ball up to its event. */
export function arrive(ball: Ball, world: World): void {
  if (ball.phase === Phase.Flying && ball === world.cue && !world.seen.hasHit) watchFlight(world);
  advance(ball, world);
}

/** Notes that a ball has met something other than a ball that it was above. */
export function land(ball: Ball, world: World): void {
  if (ball === world.cue && world.seen.under) judgeLanding(world.seen.under, world);
}

/** Sends a ball on after an impulse. One that was driven into the bed bounces at once. */
export function depart(ball: Ball, world: World): void {
  if (ball.z > 0 || (isAloft(ball) && isOverHole(ball, world))) {
    if (hasSettled(ball, world)) return settleOffBed(ball, world);
    if (ball.z > 0 || (ball.z === 0 && ball.vz > 0)) beginPhase(ball, world.model);
    else beginDrop(ball, world.model);
  } else {
    ball.z = 0;
    if (ball.vz < 0) {
      if (world.recording) recordEvent(world, "bed", ball, -ball.vz);
      bounceOffBed(ball, world);
    }
    beginPhase(ball, world.model);
  }
  changeCourse(ball, world);
}

function hasSettled(ball: Ball, { now, model }: World): boolean {
  const longest = LONGEST_PERCH * Math.min(1, STRONG_GRAVITY / model.gravity);
  return now - ball.lastOnBed > longest && Math.abs(ball.vz) < model.leastHop;
}

/** Takes a ball out of play that is held up off the bed, and will not come down. */
export function settleOffBed(ball: Ball, world: World): void {
  if (ball.z < world.model.railHeight - LEVEL_TOLERANCE && isOverHole(ball, world)) {
    return pot(ball, mouthNear(ball, world.boundary), world);
  }
  forceOff(ball, world);
  if (world.recording) recordStill(ball, world);
}

/** Publishes a ball's new phase. It must be predicted again before the next event. */
export function changeCourse(ball: Ball, world: World): void {
  forget(ball, world);
  if (world.recording) recordPiece(ball, world);
}

/** Takes a ball out of play, into a pocket. */
export function pot(ball: Ball, mouth: Mouth, world: World): void {
  remove(ball, world);
  seePot(ball, world.seen);
  if (!world.recording) return;
  recordEvent(world, "pot", ball, speedOf(ball), mouth.id);
  recordDrop(ball, mouth, world);
}

/** Takes a ball out of play, over the rail. */
export function flyOff(ball: Ball, world: World): void {
  forceOff(ball, world);
  if (world.recording) recordFallToFloor(ball, world);
}

function forceOff(ball: Ball, world: World): void {
  remove(ball, world);
  world.seen.forcedOff.push(BALL_IDS[ball.index]);
  if (world.recording) recordEvent(world, "forced-off", ball, speedOf(ball));
}

function remove(ball: Ball, world: World): void {
  land(ball, world);
  ball.phase = Phase.Absent;
  forget(ball, world);
}
