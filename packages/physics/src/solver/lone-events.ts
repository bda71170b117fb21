// Events of one ball: the end of a phase, a cushion or jaw, and what it meets in a pocket.

import { surfaceAt } from "@snooker/geometry/internal";
import { faceEdge, isOverHole, mouthNear } from "../detect/past-fall";
import { predict } from "../detect/predict";
import { faceWall } from "../detect/wall-contact";
import { beginDrop, beginRest, beginRolling, LEVEL_TOLERANCE } from "../motion/begin-phase";
import { recordEvent, speedOf } from "../record/recorder";
import { bounceOffRail } from "../resolve/bounce";
import { closingOn, reboundFromEdge, reboundFromWall } from "../resolve/cushion-impact";
import { LEAST_SEPARATION_ALOFT } from "../resolve/separation";
import type { Mouth, Wall } from "../table/boundary";
import { type Ball, isAloft, Next, Phase } from "../world/ball";
import type { World } from "../world/world";
import { isCertainToDrop } from "./certain-drop";
import { arrive, changeCourse, depart, flyOff, land, pot } from "./course";

/** Tuned: in radians. A contact this near to square on a cushion is on its face, whatever the rounding. */
const SQUARE = 1e-9;

/** Carries out a ball's next event, which involves no other ball. */
export function handleLoneEvent(ball: Ball, world: World): void {
  const { boundary } = world;
  arrive(ball, world);
  const kind = ball.nextKind;
  if (kind === Next.Wall) meetWall(ball, boundary.walls[ball.nextTarget], world);
  else if (kind === Next.Fall) crossFall(ball, boundary.mouths[ball.nextTarget], world);
  else if (kind === Next.Edge) meetEdge(ball, boundary.mouths[ball.nextTarget], world);
  else if (kind === Next.Leather) pot(ball, boundary.mouths[ball.nextTarget], world);
  else if (ball.phase === Phase.Flying) comeDown(ball, world);
  else if (ball.phase === Phase.Dropping) endDrop(ball, world);
  else slowDown(ball, world);
  predict(ball, world);
}

function meetWall(ball: Ball, wall: Wall, world: World): void {
  const { facing, model } = world;
  facing.after = 0;
  faceWall(ball, wall, world);
  if (wall.kind === "slate") return meetSlate(ball, world);
  // A cushion's end is also the point of a jaw, and counts as that.
  const isJaw = wall.kind === "jaw" || Math.abs(facing.outX * wall.alongX + facing.outY * wall.alongY) > SQUARE;
  if (world.recording) {
    const kind = facing.outZ === 1 ? "rail" : isJaw ? "jaw" : "cushion";
    recordEvent(world, kind, ball, Math.max(0, closingOn(ball, facing)));
  }
  world.seen.cushion = true;
  land(ball, world);
  const overHole = isAloft(ball) && (ball.phase === Phase.Dropping || isOverHole(ball, world));
  reboundFromWall(ball, isJaw ? model.jaw : model.cushion, overHole, world);
  depart(ball, world);
}

function crossFall(ball: Ball, mouth: Mouth, world: World): void {
  ball.lastOnBed = world.now;
  if (!world.recording && isCertainToDrop(ball, mouth, world)) return pot(ball, mouth, world);
  beginDrop(ball, world.model);
  changeCourse(ball, world);
}

function meetEdge(ball: Ball, mouth: Mouth, world: World): void {
  faceEdge(ball, mouth, world);
  meetSlate(ball, world);
}

function meetSlate(ball: Ball, world: World): void {
  // The steps of a pivot are not impacts.
  if (world.recording && closingOn(ball, world.facing) > 2 * LEAST_SEPARATION_ALOFT) {
    recordEvent(world, "bed", ball, closingOn(ball, world.facing));
  }
  land(ball, world);
  reboundFromEdge(ball, world);
  depart(ball, world);
}

function endDrop(ball: Ball, world: World): void {
  if (ball.z < -world.model.radius / 2) return pot(ball, mouthNear(ball, world.boundary), world);
  ball.z = 0;
  depart(ball, world);
}

/** The next phase is set outright. Inferring it from what is left of the slip would trust rounding error. */
function slowDown(ball: Ball, world: World): void {
  if (ball.phase === Phase.Sliding) beginRolling(ball, world.model);
  else beginRest(ball);
  if (world.recording) recordEvent(world, ball.phase === Phase.Resting ? "stop" : "roll", ball, speedOf(ball));
  changeCourse(ball, world);
}

function comeDown(ball: Ball, world: World): void {
  const { model, boundary } = world;
  if (ball.z < model.railHeight / 2) {
    // A flight too short for the clock to measure must end too.
    ball.z = 0;
    ball.vz = Math.min(0, ball.vz);
    land(ball, world);
    return depart(ball, world);
  }

  // The ball's underside is level with the rail. What lies under it decides.
  switch (surfaceAt(boundary.table, { x: ball.x, y: ball.y })) {
    case "floor":
      return flyOff(ball, world);
    case "rail":
      if (world.recording) recordEvent(world, "rail", ball, Math.abs(ball.vz));
      world.seen.cushion = true;
      land(ball, world);
      ball.z = model.railHeight;
      bounceOffRail(ball, model);
      break;
    case "pocket":
    case "bed":
      ball.z = model.railHeight - 2 * LEVEL_TOLERANCE;
      ball.vz = Math.min(0, ball.vz);
  }
  depart(ball, world);
}
