// The steps that every kind of event shares: bringing a ball up to it, and sending the ball on its way afterwards.

import { BALL_IDS } from "@snooker/geometry";
import type { Boundary, Mouth } from "../detect/boundary";
import { isOverHole, mouthNear } from "../detect/past-fall";
import { forget } from "../detect/predict";
import { advance } from "../motion/advance";
import { beginDrop, beginPhase, LEVEL_TOLERANCE } from "../motion/begin-phase";
import { model } from "../motion/coefficients";
import { clock, CUE, lastOnBed, Phase, phase, vz, z } from "../motion/state";
import { recordDrop, recordFallToFloor, recordStill } from "../record/drop";
import { recordEvent, recording, recordPiece, speedOf } from "../record/recorder";
import { bounceOffBed } from "../resolve/bounce";
import { jump, judgeLanding, NOBODY, watchFlight } from "./jump-watch";
import { seen, seePot } from "./witness";

/**
 * Tuned: in seconds. A ball that has been held off the bed this long has settled. On the rail or on other balls it is
 * forced off (WPBSA S2 R14), and over a hole it is potted.
 */
const LONGEST_PERCH = 3;

/** Brings a ball up to its event. */
export function arrive(ball: number): void {
  if (ball === CUE && phase[CUE] === Phase.Flying && !seen.hasHit) watchFlight();
  advance(ball);
}

/** Notes that a ball has met something other than a ball that it was above. */
export function land(ball: number): void {
  if (ball === CUE && jump.above !== NOBODY) judgeLanding();
}

/** Sends a ball on after an impulse. One that was driven into the bed bounces at once. */
export function depart(ball: number, boundary: Boundary): void {
  const wasAloft = phase[ball] >= Phase.Flying;
  if (z[ball] > 0 || (wasAloft && isOverHole(ball, boundary))) {
    if (clock.now - lastOnBed[ball] > LONGEST_PERCH && Math.abs(vz[ball]) < model.leastHop) {
      return settleOffBed(ball, boundary);
    }
    if (z[ball] > 0 || (z[ball] === 0 && vz[ball] > 0)) beginPhase(ball);
    else beginDrop(ball);
  } else {
    z[ball] = 0;
    if (vz[ball] < 0) {
      if (recording.on) recordEvent("bed", ball, -vz[ball]);
      bounceOffBed(ball);
    }
    beginPhase(ball);
  }
  changeCourse(ball);
}

/** Takes a ball out of play that is held up off the bed, and will not come down. */
export function settleOffBed(ball: number, boundary: Boundary): void {
  if (z[ball] < model.railHeight - LEVEL_TOLERANCE && isOverHole(ball, boundary)) {
    return pot(ball, mouthNear(ball, boundary), boundary);
  }
  forceOff(ball);
  if (recording.on) recordStill(ball);
}

/** Publishes a ball's new phase. It must be predicted again before the next event. */
export function changeCourse(ball: number): void {
  forget(ball);
  if (recording.on) recordPiece(ball);
}

/** Takes a ball out of play, into a pocket. */
export function pot(ball: number, mouth: Mouth, boundary: Boundary): void {
  remove(ball);
  seePot(ball);
  if (!recording.on) return;
  recordEvent("pot", ball, speedOf(ball), mouth.id);
  recordDrop(ball, mouth, boundary);
}

/** Takes a ball out of play, over the rail. */
export function flyOff(ball: number, { table }: Boundary): void {
  forceOff(ball);
  if (recording.on) recordFallToFloor(ball, table);
}

function forceOff(ball: number): void {
  remove(ball);
  seen.forcedOff.push(BALL_IDS[ball]);
  if (recording.on) recordEvent("forced-off", ball, speedOf(ball));
}

function remove(ball: number): void {
  land(ball);
  phase[ball] = Phase.Absent;
  forget(ball);
}
