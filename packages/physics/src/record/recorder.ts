// Writes down what the solver does. It only ever reads the solver's state, so recording cannot change a result.

import { BALL_IDS, type PocketId } from "@snooker/geometry";
import { Column } from "../data/paths";
import type { EventKind, ShotEvent, Simulation } from "../data/simulation";
import { clothTurn } from "../motion/advance";
import { type Ball, isAloft, Phase } from "../world/ball";
import type { Recording, World } from "../world/world";

/** Tuned: room for the pieces of all but the longest shots. */
const USUAL_PIECES = 2048;

/** Starts a recording. Callers of the rest test `world.recording` first, so that an unrecorded shot pays for nothing. */
export function startRecording(world: World): void {
  world.recording = { events: [], owners: [] };
  // This also gives back the room that a very long shot took.
  const usual = USUAL_PIECES * Column.Count;
  if (world.pieces.length !== usual) world.pieces = new Float64Array(usual);
}

/** Notes a ball's new course. */
export function recordPiece(ball: Ball, world: World): void {
  const at = ((world.recording as Recording).owners.push(ball.index) - 1) * Column.Count;
  if (at === world.pieces.length) {
    const longer = new Float64Array(2 * at);
    longer.set(world.pieces);
    world.pieces = longer;
  }
  const { pieces: rows, model } = world;
  const perRadius = 1 / model.radius;
  const onCloth = !isAloft(ball) && ball.phase !== Phase.Absent;
  rows[at + Column.Start] = ball.since;
  rows[at + Column.X] = ball.x;
  rows[at + Column.Y] = ball.y;
  rows[at + Column.Z] = ball.z + model.radius;
  rows[at + Column.VelocityX] = ball.vx;
  rows[at + Column.VelocityY] = ball.vy;
  rows[at + Column.VelocityZ] = ball.vz;
  rows[at + Column.AccelerationX] = ball.ax;
  rows[at + Column.AccelerationY] = ball.ay;
  rows[at + Column.AccelerationZ] = ball.az;
  rows[at + Column.SpinX] = ball.wx * perRadius;
  rows[at + Column.SpinY] = ball.wy * perRadius;
  rows[at + Column.SpinZ] = ball.wz * perRadius;
  rows[at + Column.Turn] = onCloth ? clothTurn(ball) * perRadius : 0;
  rows[at + Column.SpinDecay] = onCloth ? model.spinDrag * perRadius : 0;
  rows[at + Column.InPlay] = ball.phase === Phase.Absent ? 0 : 1;
}

/** A ball's own speed. */
export function speedOf(ball: Ball): number {
  return Math.sqrt(ball.vx * ball.vx + ball.vy * ball.vy + ball.vz * ball.vz);
}

/** Notes something that happened to one ball, at the time and place of its stored state. */
export function recordEvent(world: World, kind: EventKind, ball: Ball, speed: number, pocket?: PocketId): void {
  const time = ball.since;
  const balls = [BALL_IDS[ball.index]];
  const position = { x: ball.x, y: ball.y, z: ball.z + world.model.radius };
  insert(world, pocket ? { kind, time, balls, position, speed, pocket } : { kind, time, balls, position, speed });
}

/** Notes two balls meeting. */
export function recordBallContact(world: World, a: Ball, b: Ball, speed: number): void {
  const position = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, z: (a.z + b.z) / 2 + world.model.radius };
  insert(world, {
    kind: "ball",
    time: a.since,
    balls: [BALL_IDS[Math.min(a.index, b.index)], BALL_IDS[Math.max(a.index, b.index)]],
    position,
    speed,
  });
}

/** A drop is recorded whole when it starts, so a later call may be for an earlier time. */
function insert({ recording }: World, event: ShotEvent): void {
  const { events } = recording as Recording;
  let at = events.length;
  for (; at > 0 && events[at - 1].time > event.time; at--) events[at] = events[at - 1];
  events[at] = event;
}

/** Hands the recording over, with the pieces sorted by ball. */
export function finishRecording({ recording, pieces: rows, balls, model }: World): Omit<Simulation, "outcome"> {
  const { events, owners } = recording as Recording;
  const left = balls.map(() => 0);
  for (const owner of owners) left[owner]++;
  const firstPiece = [0];
  let duration = 0;
  for (const { index, since, wz } of balls) {
    firstPiece.push(firstPiece[index] + left[index]);
    if (left[index] > 0) duration = Math.max(duration, since + Math.abs(wz) / model.spinDrag);
  }
  const pieces = new Float64Array(owners.length * Column.Count);
  for (let piece = 0; piece < owners.length; piece++) {
    const owner = owners[piece];
    const to = (firstPiece[owner + 1] - left[owner]--) * Column.Count;
    for (let column = 0; column < Column.Count; column++) pieces[to + column] = rows[piece * Column.Count + column];
  }
  return { events, duration, paths: { pieces, firstPiece } };
}
