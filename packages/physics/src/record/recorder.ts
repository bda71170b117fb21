// Writes down what the solver does. It only ever reads the solver's state, so recording cannot change a result.

import { BALL_IDS, type PocketId } from "@snooker/geometry";
import { clothTurn } from "../motion/advance";
import { model } from "../motion/coefficients";
import { ax, ay, az, BALLS, Phase, phase, since, vx, vy, vz, wx, wy, wz, x, y, z } from "../motion/state";
import type { EventKind, ShotEvent, Simulation } from "../data/simulation";
import { Column } from "../data/paths";

/** Tuned: room for the pieces of all but the longest shots. */
const USUAL_PIECES = 2048;

const usualRows = /* @__PURE__ */ new Float64Array(USUAL_PIECES * Column.Count);
const pieceCount = /* @__PURE__ */ new Int32Array(BALLS);

/** The shot being recorded. Callers test `on` first, so that an unrecorded shot pays for nothing. */
export const recording = {
  on: false,
  events: [] as ShotEvent[],
  /** The pieces in order of time, and whose each is. */
  rows: usualRows,
  owners: [] as number[],
};

/** Starts a recording. */
export function startRecording(): void {
  recording.on = true;
  recording.events = [];
  recording.owners = [];
  for (let ball = 0; ball < BALLS; ball++) pieceCount[ball] = 0;
}

/** Notes a ball's new course. */
export function recordPiece(ball: number): void {
  const at = (recording.owners.push(ball) - 1) * Column.Count;
  if (at === recording.rows.length) {
    const longer = new Float64Array(2 * at);
    longer.set(recording.rows);
    recording.rows = longer;
  }
  pieceCount[ball]++;
  const { rows } = recording;
  const perRadius = 1 / model.radius;
  const onCloth = phase[ball] < Phase.Flying && phase[ball] !== Phase.Absent;
  rows[at + Column.Start] = since[ball];
  rows[at + Column.X] = x[ball];
  rows[at + Column.Y] = y[ball];
  rows[at + Column.Z] = z[ball] + model.radius;
  rows[at + Column.VelocityX] = vx[ball];
  rows[at + Column.VelocityY] = vy[ball];
  rows[at + Column.VelocityZ] = vz[ball];
  rows[at + Column.AccelerationX] = ax[ball];
  rows[at + Column.AccelerationY] = ay[ball];
  rows[at + Column.AccelerationZ] = az[ball];
  rows[at + Column.SpinX] = wx[ball] * perRadius;
  rows[at + Column.SpinY] = wy[ball] * perRadius;
  rows[at + Column.SpinZ] = wz[ball] * perRadius;
  rows[at + Column.Turn] = onCloth ? clothTurn(ball) * perRadius : 0;
  rows[at + Column.SpinDecay] = onCloth ? model.spinDrag * perRadius : 0;
  rows[at + Column.InPlay] = phase[ball] === Phase.Absent ? 0 : 1;
}

/** A ball's own speed. */
export function speedOf(ball: number): number {
  return Math.sqrt(vx[ball] * vx[ball] + vy[ball] * vy[ball] + vz[ball] * vz[ball]);
}

/** Notes something that happened to one ball, at the time and place of its stored state. */
export function recordEvent(kind: EventKind, ball: number, speed: number, pocket?: PocketId): void {
  const time = since[ball];
  const balls = [BALL_IDS[ball]];
  const position = { x: x[ball], y: y[ball], z: z[ball] + model.radius };
  insert(pocket ? { kind, time, balls, position, speed, pocket } : { kind, time, balls, position, speed });
}

/** Notes two balls meeting. */
export function recordBallContact(a: number, b: number, speed: number): void {
  const position = { x: (x[a] + x[b]) / 2, y: (y[a] + y[b]) / 2, z: (z[a] + z[b]) / 2 + model.radius };
  insert({
    kind: "ball",
    time: since[a],
    balls: [BALL_IDS[Math.min(a, b)], BALL_IDS[Math.max(a, b)]],
    position,
    speed,
  });
}

/** A drop is recorded whole when it starts, so a later call may be for an earlier time. */
function insert(event: ShotEvent): void {
  const { events } = recording;
  let at = events.length;
  for (; at > 0 && events[at - 1].time > event.time; at--) events[at] = events[at - 1];
  events[at] = event;
}

/** Hands the recording over, with the pieces sorted by ball. */
export function finishRecording(): Omit<Simulation, "outcome"> {
  const { events, rows, owners } = recording;
  const firstPiece = [0];
  let duration = 0;
  for (let ball = 0; ball < BALLS; ball++) {
    firstPiece.push(firstPiece[ball] + pieceCount[ball]);
    if (pieceCount[ball] > 0) duration = Math.max(duration, since[ball] + Math.abs(wz[ball]) / model.spinDrag);
  }
  const pieces = new Float64Array(owners.length * Column.Count);
  for (let piece = 0; piece < owners.length; piece++) {
    const ball = owners[piece];
    const to = (firstPiece[ball + 1] - pieceCount[ball]--) * Column.Count;
    for (let column = 0; column < Column.Count; column++) pieces[to + column] = rows[piece * Column.Count + column];
  }
  recording.rows = usualRows;
  return { events, duration, paths: { pieces, firstPiece } };
}
