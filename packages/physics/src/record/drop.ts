// How a ball leaves the picture. It is already out of play, so this is for the eye and the ear alone: it runs only
// while recording, and borrows the ball's own state.

import type { Point, Well } from "@snooker/geometry";
import { cos, sin } from "@snooker/geometry/internal";
import { findWallContact } from "../detect/wall-contact";
import { beginRest } from "../motion/begin-phase";
import { type Mouth, PocketWalls, type Wall } from "../table/boundary";
import type { Model } from "../table/coefficients";
import { type Ball, Phase } from "../world/ball";
import type { World } from "../world/world";
import { recordEvent, recordPiece, speedOf } from "./recorder";

/** Tuned: in radians. A ball turns over an edge in steps of this size, each drawn as a parabola. */
const TIP_STEP = 0.2;

/** Records a potted ball meeting the leather and landing in the net. */
export function recordDrop(ball: Ball, { id, well, firstJaw }: Mouth, world: World): void {
  const { model } = world;
  const jaws = world.boundary.walls.slice(firstJaw + PocketWalls.Faces, firstJaw + PocketWalls.All);

  // It flies on until it meets a jaw or the back of the pocket, or is under the bed.
  letFall(ball, model);
  const underBed = timeToFallTo(ball, model, -2 * model.radius);
  const flight = timeToJaws(ball, jaws, Math.min(underBed, timeToLeather(ball, well, model)), world);
  travel(world, ball, flight);
  if (flight < underBed) recordEvent(world, "leather", ball, speedOf(ball), id);

  // The leather kills its pace, and the net gathers it to the middle.
  ball.vz = Math.min(0, ball.vz);
  const time = timeToFallTo(ball, model, -well.depth);
  if (time > 0) {
    ball.vx = (2 * (well.centre.x - ball.x)) / time;
    ball.vy = (2 * (well.centre.y - ball.y)) / time;
    ball.ax = -ball.vx / time;
    ball.ay = -ball.vy / time;
    travel(world, ball, time);
  }
  recordEvent(world, "net", ball, speedOf(ball), id);
  recordStill(ball, world);
}

/** Records a ball that has cleared the rail falling to the floor. */
export function recordFallToFloor(ball: Ball, world: World): void {
  const { model } = world;
  const { table } = world.boundary;
  const overSide = Math.abs(ball.y) - table.width / 2 > Math.abs(ball.x) - table.length / 2;
  const outward = overSide ? { x: 0, y: Math.sign(ball.y) } : { x: Math.sign(ball.x), y: 0 };
  if (-ball.vz < model.leastHop) tipOver(ball, outward, world);
  letFall(ball, model);
  travel(world, ball, timeToFallTo(ball, model, -table.height));
  recordEvent(world, "floor", ball, -ball.vz);
  recordStill(ball, world);
}

/** Records a ball that is out of play staying where it is. */
export function recordStill(ball: Ball, world: World): void {
  beginRest(ball);
  ball.wz = 0;
  ball.phase = Phase.Absent;
  recordPiece(ball, world);
}

/** Rolls a slow ball round the rail's outer edge, until it is going too fast for gravity to hold it there. */
function tipOver(ball: Ball, over: Point, world: World): void {
  const { radius, gravity } = world.model;
  if (speedOf(ball) * speedOf(ball) >= gravity * radius) return;
  const entry = Math.max(0, ball.vx * over.x + ball.vy * over.y);
  const drift = ball.vy * over.x - ball.vx * over.y;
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
    ball.ax = gain * over.x;
    ball.ay = gain * over.y;
    ball.az = (2 * (radius * (nextUpward - upward) + speed * forward * time)) / (time * time);
    travel(world, ball, time);
    [speed, forward, upward] = [nextSpeed, nextForward, nextUpward];
    ball.vx = speed * upward * over.x - drift * over.y;
    ball.vy = speed * upward * over.y + drift * over.x;
    ball.vz = -speed * forward;
  }
}

function letFall(ball: Ball, model: Model): void {
  ball.ax = ball.ay = 0;
  ball.az = -model.gravity;
}

/** Records the ball's present course, and follows it for a time. */
function travel(world: World, ball: Ball, time: number): void {
  recordPiece(ball, world);
  ball.since += time;
  ball.x += (ball.vx + 0.5 * ball.ax * time) * time;
  ball.y += (ball.vy + 0.5 * ball.ay * time) * time;
  ball.z += (ball.vz + 0.5 * ball.az * time) * time;
  ball.vx += ball.ax * time;
  ball.vy += ball.ay * time;
  ball.vz += ball.az * time;
}

function timeToFallTo(ball: Ball, model: Model, level: number): number {
  const drop = Math.max(0, ball.z - level);
  return (ball.vz + Math.sqrt(ball.vz * ball.vz + 2 * model.gravity * drop)) / model.gravity;
}

/** How long until the ball touches one of the jaws, up to `longest`. */
function timeToJaws(ball: Ball, jaws: readonly Wall[], longest: number, world: World): number {
  const { search } = world;
  let time = longest;
  for (const jaw of jaws) {
    search.limit = ball.since + time;
    if (findWallContact(ball, jaw, world)) time = search.found - ball.since;
  }
  return time;
}

/** How long until the ball touches the far side of the well, or passes its middle if it is running wide. */
function timeToLeather(ball: Ball, { centre, radius }: Well, model: Model): number {
  const speed = Math.sqrt(ball.vx * ball.vx + ball.vy * ball.vy);
  if (speed === 0) return Infinity;
  const ahead = ((centre.x - ball.x) * ball.vx + (centre.y - ball.y) * ball.vy) / speed;
  const aside = ((centre.x - ball.x) * ball.vy - (centre.y - ball.y) * ball.vx) / speed;
  const room = radius - model.radius;
  return Math.max(0, ahead + Math.sqrt(Math.max(0, room * room - aside * aside))) / speed;
}
