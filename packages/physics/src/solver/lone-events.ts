// Events of one ball: the end of a phase, a cushion or jaw, a fall.

import { nearestPocket } from "@snooker/geometry";
import { surfaceAt } from "@snooker/geometry/internal";
import type { Boundary, Wall } from "../detect/boundary";
import { Next, nextKind, nextTarget, predict } from "../detect/predict";
import { faceWall, facing } from "../detect/wall-contact";
import { beginRest, beginRolling, LEVEL_TOLERANCE } from "../motion/begin-phase";
import { model } from "../motion/coefficients";
import { Phase, phase, vx, vy, vz, x, y, z } from "../motion/state";
import { recordEvent, recording, speedOf } from "../record/recorder";
import { bounceOffRail } from "../resolve/bounce";
import { reboundFromWall } from "../resolve/cushion-impact";
import { arrive, changeCourse, depart, flyOff, land, pot } from "./course";
import { seen } from "./witness";

/** Carries out a ball's next event, which involves no other ball. */
export function handleLoneEvent(ball: number, boundary: Boundary): void {
  arrive(ball);
  if (nextKind[ball] === Next.Wall) meetWall(ball, boundary.walls[nextTarget[ball]]);
  else if (nextKind[ball] === Next.Fall) pot(ball, boundary.mouths[nextTarget[ball]], boundary);
  else if (phase[ball] === Phase.Flying) comeDown(ball, boundary);
  else slowDown(ball);
  predict(ball, boundary);
}

function meetWall(ball: number, wall: Wall): void {
  facing.after = 0;
  faceWall(ball, wall);
  if (recording.on) {
    const closing = -(vx[ball] * facing.outX + vy[ball] * facing.outY + vz[ball] * facing.outZ);
    recordEvent(facing.outZ === 1 ? "rail" : wall.kind, ball, Math.max(0, closing));
  }
  seen.cushion = true;
  land(ball);
  reboundFromWall(ball);
  depart(ball);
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
    z[ball] = 0;
    land(ball);
    return depart(ball);
  }

  // The ball's underside is level with the rail. What lies under it decides.
  const place = { x: x[ball], y: y[ball] };
  const { table, mouths } = boundary;
  switch (surfaceAt(table, place)) {
    case "floor":
      return flyOff(ball, boundary);
    case "pocket":
      return pot(ball, mouths[table.pockets.indexOf(nearestPocket(table, place))], boundary);
    case "rail":
      if (recording.on) recordEvent("rail", ball, Math.abs(vz[ball]));
      seen.cushion = true;
      land(ball);
      z[ball] = model.railHeight;
      bounceOffRail(ball);
      break;
    case "bed":
      z[ball] = model.railHeight - 2 * LEVEL_TOLERANCE;
      vz[ball] = Math.min(0, vz[ball]);
  }
  depart(ball);
}
