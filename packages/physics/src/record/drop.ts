// How a ball leaves the picture. It is already out of play, so this is for the eye and the ear alone: it runs only
// while recording, and borrows the ball's own slots in the solver's arrays.

import { type Point, type Table, type Well } from "@snooker/geometry";
import { cos, sin } from "@snooker/geometry/internal";
import { search } from "../detect/approach";
import { type Boundary, type Mouth, PocketWalls, type Wall } from "../detect/boundary";
import { findWallContact } from "../detect/wall-contact";
import { beginRest } from "../motion/begin-phase";
import { model } from "../motion/coefficients";
import { ax, ay, az, Phase, phase, since, vx, vy, vz, wz, x, y, z } from "../motion/state";
import { recordEvent, recordPiece, speedOf } from "./recorder";

/** Tuned: in radians. A ball turns over an edge in steps of this size, each drawn as a parabola. */
const TIP_STEP = 0.2;

/** Records a potted ball meeting the leather and landing in the net. */
export function recordDrop(ball: number, { id, well, firstJaw }: Mouth, { walls }: Boundary): void {
  const jaws = walls.slice(firstJaw + PocketWalls.Faces, firstJaw + PocketWalls.All);

  // It flies on until it meets a jaw or the back of the pocket, or is under the bed.
  letFall(ball);
  const underBed = timeToFallTo(ball, -2 * model.radius);
  const flight = timeToJaws(ball, jaws, Math.min(underBed, timeToLeather(ball, well)));
  travel(ball, flight);
  if (flight < underBed) recordEvent("leather", ball, speedOf(ball), id);

  // The leather kills its pace, and the net gathers it to the middle.
  vz[ball] = Math.min(0, vz[ball]);
  const time = timeToFallTo(ball, -well.depth);
  if (time > 0) {
    vx[ball] = (2 * (well.centre.x - x[ball])) / time;
    vy[ball] = (2 * (well.centre.y - y[ball])) / time;
    ax[ball] = -vx[ball] / time;
    ay[ball] = -vy[ball] / time;
    travel(ball, time);
  }
  recordEvent("net", ball, speedOf(ball), id);
  recordStill(ball);
}

/** Records a ball that has cleared the rail falling to the floor. */
export function recordFallToFloor(ball: number, table: Table): void {
  const overSide = Math.abs(y[ball]) - table.width / 2 > Math.abs(x[ball]) - table.length / 2;
  const outward = overSide ? { x: 0, y: Math.sign(y[ball]) } : { x: Math.sign(x[ball]), y: 0 };
  if (-vz[ball] < model.leastHop) tipOver(ball, outward);
  letFall(ball);
  travel(ball, timeToFallTo(ball, -table.height));
  recordEvent("floor", ball, -vz[ball]);
  recordStill(ball);
}

/** Records a ball that is out of play staying where it is. */
export function recordStill(ball: number): void {
  beginRest(ball);
  wz[ball] = 0;
  phase[ball] = Phase.Absent;
  recordPiece(ball);
}

/** Rolls a slow ball round the rail's outer edge, until it is going too fast for gravity to hold it there. */
function tipOver(ball: number, over: Point): void {
  const { radius, gravity } = model;
  if (speedOf(ball) * speedOf(ball) >= gravity * radius) return;
  const entry = Math.max(0, vx[ball] * over.x + vy[ball] * over.y);
  const drift = vy[ball] * over.x - vx[ball] * over.y;
  let speed = entry;
  let forward = 0;
  let upward = 1;

  for (let angle = TIP_STEP; speed * speed < gravity * radius * upward; angle += TIP_STEP) {
    const nextForward = sin(angle);
    const nextUpward = cos(angle);
    // A rolling ball puts 5/7 of the energy that it gains into speed.
    const nextSpeed = Math.sqrt(entry * entry + (10 / 7) * gravity * radius * (1 - nextUpward));
    const time = (2 * radius * TIP_STEP) / (speed + nextSpeed);
    const gain = (2 * (radius * (nextForward - forward) - speed * upward * time)) / (time * time);
    ax[ball] = gain * over.x;
    ay[ball] = gain * over.y;
    az[ball] = (2 * (radius * (nextUpward - upward) + speed * forward * time)) / (time * time);
    travel(ball, time);
    [speed, forward, upward] = [nextSpeed, nextForward, nextUpward];
    vx[ball] = speed * upward * over.x - drift * over.y;
    vy[ball] = speed * upward * over.y + drift * over.x;
    vz[ball] = -speed * forward;
  }
}

function letFall(ball: number): void {
  ax[ball] = ay[ball] = 0;
  az[ball] = -model.gravity;
}

/** Records the ball's present course, and follows it for a time. */
function travel(ball: number, time: number): void {
  recordPiece(ball);
  since[ball] += time;
  x[ball] += (vx[ball] + 0.5 * ax[ball] * time) * time;
  y[ball] += (vy[ball] + 0.5 * ay[ball] * time) * time;
  z[ball] += (vz[ball] + 0.5 * az[ball] * time) * time;
  vx[ball] += ax[ball] * time;
  vy[ball] += ay[ball] * time;
  vz[ball] += az[ball] * time;
}

function timeToFallTo(ball: number, level: number): number {
  const drop = Math.max(0, z[ball] - level);
  return (vz[ball] + Math.sqrt(vz[ball] * vz[ball] + 2 * model.gravity * drop)) / model.gravity;
}

/** How long until the ball touches one of the jaws, up to `longest`. */
function timeToJaws(ball: number, jaws: readonly Wall[], longest: number): number {
  let time = longest;
  for (const jaw of jaws) {
    search.limit = since[ball] + time;
    if (findWallContact(ball, jaw)) time = search.found - since[ball];
  }
  return time;
}

/** How long until the ball touches the far side of the well, or passes its middle if it is running wide. */
function timeToLeather(ball: number, { centre, radius }: Well): number {
  const speed = Math.sqrt(vx[ball] * vx[ball] + vy[ball] * vy[ball]);
  if (speed === 0) return Infinity;
  const ahead = ((centre.x - x[ball]) * vx[ball] + (centre.y - y[ball]) * vy[ball]) / speed;
  const aside = ((centre.x - x[ball]) * vy[ball] - (centre.y - y[ball]) * vx[ball]) / speed;
  const room = radius - model.radius;
  return Math.max(0, ahead + Math.sqrt(Math.max(0, room * room - aside * aside))) / speed;
}
