// Events of one ball: the end of a phase, a cushion or jaw, and what it meets in a pocket.

import { surfaceAt } from "@snooker/geometry/internal";
import type { Boundary, Mouth, Wall } from "../detect/boundary";
import { faceEdge, isOverHole, mouthNear } from "../detect/past-fall";
import { Next, nextKind, nextTarget, predict } from "../detect/predict";
import { faceWall, facing } from "../detect/wall-contact";
import { beginDrop, beginRest, beginRolling, LEVEL_TOLERANCE } from "../motion/begin-phase";
import { model } from "../motion/coefficients";
import { clock, lastOnBed, Phase, phase, vz, x, y, z } from "../motion/state";
import { recordEvent, recording, speedOf } from "../record/recorder";
import { bounceOffRail } from "../resolve/bounce";
import { closingOnFacing, reboundFromEdge, reboundFromWall } from "../resolve/cushion-impact";
import { LEAST_SEPARATION_ALOFT } from "../resolve/separation";
import { isCertainToDrop } from "./certain-drop";
import { arrive, changeCourse, depart, flyOff, land, pot } from "./course";
import { seen } from "./witness";

/** Carries out a ball's next event, which involves no other ball. */
export function handleLoneEvent(ball: number, boundary: Boundary): void {
  arrive(ball);
  const kind = nextKind[ball];
  if (kind === Next.Wall) meetWall(ball, boundary.walls[nextTarget[ball]], boundary);
  else if (kind === Next.Fall) crossFall(ball, boundary.mouths[nextTarget[ball]], boundary);
  else if (kind === Next.Edge) meetEdge(ball, boundary.mouths[nextTarget[ball]], boundary);
  else if (kind === Next.Leather) pot(ball, boundary.mouths[nextTarget[ball]], boundary);
  else if (phase[ball] === Phase.Flying) comeDown(ball, boundary);
  else if (phase[ball] === Phase.Dropping) endDrop(ball, boundary);
  else slowDown(ball);
  predict(ball, boundary);
}

function meetWall(ball: number, wall: Wall, boundary: Boundary): void {
  facing.after = 0;
  faceWall(ball, wall);
  if (wall.kind === "slate") return meetSlate(ball, boundary);
  if (recording.on) recordEvent(facing.outZ === 1 ? "rail" : wall.kind, ball, Math.max(0, closingOnFacing(ball)));
  seen.cushion = true;
  land(ball);
  const overHole = phase[ball] >= Phase.Flying && (phase[ball] === Phase.Dropping || isOverHole(ball, boundary));
  reboundFromWall(ball, wall.kind === "jaw" ? model.jaw : model.cushion, overHole);
  depart(ball, boundary);
}

function crossFall(ball: number, mouth: Mouth, boundary: Boundary): void {
  lastOnBed[ball] = clock.now;
  if (!recording.on && isCertainToDrop(ball, mouth, boundary)) return pot(ball, mouth, boundary);
  beginDrop(ball);
  changeCourse(ball);
}

function meetEdge(ball: number, mouth: Mouth, boundary: Boundary): void {
  faceEdge(ball, mouth);
  meetSlate(ball, boundary);
}

function meetSlate(ball: number, boundary: Boundary): void {
  // The steps of a pivot are not impacts.
  if (recording.on && closingOnFacing(ball) > 2 * LEAST_SEPARATION_ALOFT) {
    recordEvent("bed", ball, closingOnFacing(ball));
  }
  land(ball);
  reboundFromEdge(ball);
  depart(ball, boundary);
}

function endDrop(ball: number, boundary: Boundary): void {
  if (z[ball] < -model.radius / 2) return pot(ball, mouthNear(ball, boundary), boundary);
  z[ball] = 0;
  depart(ball, boundary);
}

/** The next phase is set outright. Inferring it from what is left of the slip would trust rounding error. */
function slowDown(ball: number): void {
  if (phase[ball] === Phase.Sliding) beginRolling(ball);
  else beginRest(ball);
  if (recording.on) recordEvent(phase[ball] === Phase.Resting ? "stop" : "roll", ball, speedOf(ball));
  changeCourse(ball);
}

function comeDown(ball: number, boundary: Boundary): void {
  if (z[ball] < model.railHeight / 2) {
    // A flight too short for the clock to measure must end too.
    z[ball] = 0;
    vz[ball] = Math.min(0, vz[ball]);
    land(ball);
    return depart(ball, boundary);
  }

  // The ball's underside is level with the rail. What lies under it decides.
  switch (surfaceAt(boundary.table, { x: x[ball], y: y[ball] })) {
    case "floor":
      return flyOff(ball, boundary);
    case "rail":
      if (recording.on) recordEvent("rail", ball, Math.abs(vz[ball]));
      seen.cushion = true;
      land(ball);
      z[ball] = model.railHeight;
      bounceOffRail(ball);
      break;
    case "pocket":
    case "bed":
      z[ball] = model.railHeight - 2 * LEVEL_TOLERANCE;
      vz[ball] = Math.min(0, vz[ball]);
  }
  depart(ball, boundary);
}
