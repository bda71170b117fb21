// A ball's orientation is the integral of its spin, which has no closed form once the spin's axis moves. Within a
// piece the spin is linear in time, so its axis turns slowly however fast the ball does. Each step is therefore taken
// in a frame that turns with the axis, and may span many revolutions.

import type { BallId } from "@snooker/geometry";
import { cos, sin } from "@snooker/geometry/internal";
import { BALL_INDEX } from "../input/ball-index";
import type { Simulation } from "../data/simulation";
import { Column } from "../data/paths";
import { spinAt } from "./sample";

/** Any object with x, y, z and w to write a rotation into, such as a three.js `Quaternion`. */
export interface MutableQuaternion {
  x: number;
  y: number;
  z: number;
  w: number;
}

/** Tuned: in one step, the spin changes by at most this share of itself. */
const STEP = 0.1;
/** Tuned: a spin whose square is under this many times its rate of change is too slow for its axis to matter. */
const SLOW = 0.2;

// Scratch space, written afresh by every call.
const turned = { x: 0, y: 0, z: 0, w: 1 };
/** In rad/s, and its rate of change. */
const spin = { x: 0, y: 0, z: 0 };
const gain = { x: 0, y: 0, z: 0 };

/**
 * Writes how one ball has turned since the strike into `out`, as a unit quaternion in the table's axes, and allocates
 * nothing. Multiply it onto the left of the orientation that the ball started with. Times may come in any order.
 * Returns false, leaving `out` alone, if the ball was not in the shot.
 */
export function orientationAt(simulation: Simulation, id: BallId, time: number, out: MutableQuaternion): boolean {
  if (!spinAt(simulation, id, time, spin)) return false;
  const { pieces, firstPiece } = simulation.paths;
  const ball = BALL_INDEX.get(id) as number;
  const end = firstPiece[ball + 1] * Column.Count;
  const until = Math.min(time, simulation.duration);
  turned.x = turned.y = turned.z = 0;
  turned.w = 1;
  for (let at = firstPiece[ball] * Column.Count; at < end && pieces[at + Column.Start] < until; at += Column.Count) {
    const next = at + Column.Count < end ? pieces[at + Column.Count + Column.Start] : until;
    followPiece(pieces, at, Math.min(next, until) - pieces[at + Column.Start]);
  }
  out.x = turned.x;
  out.y = turned.y;
  out.z = turned.z;
  out.w = turned.w;
  return true;
}

/** Side spin dies at a steady rate and then stays dead, which makes two stretches of a piece. */
function followPiece(pieces: Float64Array, at: number, span: number): void {
  const decay = pieces[at + Column.SpinDecay];
  spin.x = pieces[at + Column.SpinX];
  spin.y = pieces[at + Column.SpinY];
  spin.z = pieces[at + Column.SpinZ];
  gain.x = pieces[at + Column.Turn] * pieces[at + Column.AccelerationY];
  gain.y = -pieces[at + Column.Turn] * pieces[at + Column.AccelerationX];
  gain.z = -Math.sign(spin.z) * decay;
  const withSide = gain.z === 0 ? span : Math.min(span, Math.abs(spin.z) / decay);
  follow(withSide);
  spin.z = gain.z = 0;
  follow(span - withSide);
}

/** Turns the ball for this many seconds of a spin that changes steadily. */
function follow(span: number): void {
  const change = size(gain.x, gain.y, gain.z);
  for (let left = span; left > 0;) {
    const rate = size(spin.x, spin.y, spin.z);
    const veer = size(
      spin.y * gain.z - spin.z * gain.y,
      spin.z * gain.x - spin.x * gain.z,
      spin.x * gain.y - spin.y * gain.x,
    );
    const isAxisFixed = veer <= 1e-9 * rate * change;
    const least = Math.sqrt(SLOW * change);
    const step = isAxisFixed ? left : Math.min(left, (STEP * Math.max(rate, least)) / change);
    if (isAxisFixed || rate < least) {
      const half = step / 2;
      turnBy((spin.x + gain.x * half) * step, (spin.y + gain.y * half) * step, (spin.z + gain.z * half) * step);
    } else {
      turnWithAxis(step, rate);
    }
    spin.x += gain.x * step;
    spin.y += gain.y * step;
    spin.z += gain.z * step;
    left -= step;
  }
}

/** One step in the frame that carries the spin's axis, and then that frame's own turn. */
function turnWithAxis(step: number, rate: number): void {
  const endX = spin.x + gain.x * step;
  const endY = spin.y + gain.y * step;
  const endZ = spin.z + gain.z * step;
  const endRate = size(endX, endY, endZ);
  // Simpson's rule gives the angle turned. This is it for each rad/s of the spin at the start.
  const along = (step * (rate + 2 * size(spin.x + endX, spin.y + endY, spin.z + endZ) + endRate)) / (6 * rate);
  // The frame's turn: its cosine, and its sine along its axis.
  const scale = 1 / (rate * endRate);
  const cosine = (spin.x * endX + spin.y * endY + spin.z * endZ) * scale;
  const x = (spin.y * endZ - spin.z * endY) * scale;
  const y = (spin.z * endX - spin.x * endZ) * scale;
  const z = (spin.x * endY - spin.y * endX) * scale;
  // So small an angle is its sine times this, to a millionth.
  const stretch = 3 / (2 + cosine);
  turnBy(spin.x * along - x * stretch, spin.y * along - y * stretch, spin.z * along - z * stretch);
  turnBy(x * stretch, y * stretch, z * stretch);
}

/** Turns the ball about a vector, by its length in radians. */
function turnBy(aboutX: number, aboutY: number, aboutZ: number): void {
  const angle = size(aboutX, aboutY, aboutZ);
  if (angle === 0) return;
  const share = sin(angle / 2) / angle;
  const a = aboutX * share;
  const b = aboutY * share;
  const c = aboutZ * share;
  const d = cos(angle / 2);
  const { x, y, z, w } = turned;
  turned.x = d * x + a * w + b * z - c * y;
  turned.y = d * y + b * w + c * x - a * z;
  turned.z = d * z + c * w + a * y - b * x;
  turned.w = d * w - a * x - b * y - c * z;
}

function size(x: number, y: number, z: number): number {
  return Math.sqrt(x * x + y * y + z * z);
}
