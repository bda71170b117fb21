import { BALL_IDS, type BallId, SnookerError } from "@snooker/geometry";
import { describeValue, validateBallIds } from "@snooker/geometry/internal";
import { BALL_INDEX } from "../input/ball-index";
import { decayed } from "../motion/advance";
import type { BallStates, Simulation } from "../data/simulation";
import { Column, findPiece } from "../data/paths";

/** Any object with x, y and z to write into, such as a three.js `Vector3`. */
export interface MutableVector3 {
  x: number;
  y: number;
  z: number;
}

/**
 * Every ball in play at a time, in seconds from the strike. It is exact at any time; at an event's own time it gives
 * the state just after. Times before 0 or after `duration` give the first or last state. A ball that has been potted
 * or forced off is left out.
 */
export function sample(simulation: Simulation, time: number): BallStates {
  const { pieces } = simulation.paths;
  const states: BallStates = {};
  for (const id of BALL_IDS) {
    const at = pieceOf(simulation, id, time);
    if (at < 0 || pieces[at + Column.InPlay] === 0) continue;
    const t = elapsed(simulation, at, time);
    const velocity = {
      x: pieces[at + Column.VelocityX] + pieces[at + Column.AccelerationX] * t,
      y: pieces[at + Column.VelocityY] + pieces[at + Column.AccelerationY] * t,
      z: pieces[at + Column.VelocityZ] + pieces[at + Column.AccelerationZ] * t,
    };
    const state = { position: { x: 0, y: 0, z: 0 }, velocity, spin: { x: 0, y: 0, z: 0 } };
    writePosition(pieces, at, t, state.position);
    writeSpin(pieces, at, t, state.spin);
    states[id] = state;
  }
  return states;
}

/**
 * Writes the centre of one ball at a time into `out`, in metres, and allocates nothing. It follows a potted ball down
 * into the net, and one forced off down to the floor. Returns false, leaving `out` alone, if the ball was not in the shot.
 */
export function positionAt(simulation: Simulation, id: BallId, time: number, out: MutableVector3): boolean {
  const at = pieceOf(simulation, id, time);
  if (at >= 0) writePosition(simulation.paths.pieces, at, elapsed(simulation, at, time), out);
  return at >= 0;
}

/** As `positionAt`, for the ball's angular velocity in rad/s. */
export function spinAt(simulation: Simulation, id: BallId, time: number, out: MutableVector3): boolean {
  const at = pieceOf(simulation, id, time);
  if (at >= 0) writeSpin(simulation.paths.pieces, at, elapsed(simulation, at, time), out);
  return at >= 0;
}

function pieceOf({ paths }: Simulation, id: BallId, time: number): number {
  if (typeof time !== "number" || Number.isNaN(time)) {
    throw new SnookerError("not-finite", `The time is ${describeValue(time)}. Give seconds from the strike.`, { time });
  }
  const ball = BALL_INDEX.get(id);
  if (ball === undefined) validateBallIds({ [id]: true });
  return findPiece(paths, ball as number, Math.max(0, time));
}

/** The time since a piece began. The last one goes on a second past the end, so that rounding leaves no spin. */
function elapsed({ paths, duration }: Simulation, at: number, time: number): number {
  return Math.max(0, time < duration ? time : duration + 1) - paths.pieces[at + Column.Start];
}

function writePosition(pieces: Float64Array, at: number, t: number, out: MutableVector3): void {
  out.x = pieces[at + Column.X] + (pieces[at + Column.VelocityX] + 0.5 * pieces[at + Column.AccelerationX] * t) * t;
  out.y = pieces[at + Column.Y] + (pieces[at + Column.VelocityY] + 0.5 * pieces[at + Column.AccelerationY] * t) * t;
  out.z = pieces[at + Column.Z] + (pieces[at + Column.VelocityZ] + 0.5 * pieces[at + Column.AccelerationZ] * t) * t;
}

function writeSpin(pieces: Float64Array, at: number, t: number, out: MutableVector3): void {
  const turn = pieces[at + Column.Turn] * t;
  out.x = pieces[at + Column.SpinX] + turn * pieces[at + Column.AccelerationY];
  out.y = pieces[at + Column.SpinY] - turn * pieces[at + Column.AccelerationX];
  out.z = decayed(pieces[at + Column.SpinZ], pieces[at + Column.SpinDecay] * t);
}
