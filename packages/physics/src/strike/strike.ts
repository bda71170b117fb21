// The tip meeting the ball, after Alciatore, TP A.12, A.19, A.30 and A.31.

import { type Params, type Shot, SnookerError, type Tip, type Vector3 } from "@snooker/geometry";
import { cos, describeValue, sin, validateShot } from "@snooker/geometry/internal";
import { setUp } from "../input/set-up";
import { SPIN_GAIN } from "../world/ball";
import type { SimulateOptions } from "../data/simulation";

/** The cue ball as it leaves the tip, before the bed acts on it. */
export interface Launch {
  /** In m/s. */
  readonly velocity: Vector3;
  /** In rad/s. */
  readonly spin: Vector3;
  /** Whether the tip was past the miscue limit, and slipped. */
  readonly miscue: boolean;
}

/** Tuned: in ball radii. It lets a tip placed on the miscue limit grip, however its offset was rounded. */
const LIMIT_SLACK = 1e-9;

/** What a shot does to the cue ball at the instant of the strike, squirt and miscue included. */
export function strike(shot: Shot, options: SimulateOptions = {}): Launch {
  const { boundary, params } = setUp(options);
  validateShot(shot);
  return launch(shot, params, boundary.table.ballRadius);
}

/** `strike`, for input that has been checked. */
export function launch(shot: Shot, params: Params, radius: number): Launch {
  const side = shot.tip?.side ?? 0;
  const height = shot.tip?.height ?? 0;
  const offset = Math.sqrt(side * side + height * height);
  const miscue = offset > params.miscueLimit + LIMIT_SLACK;

  // A tip that grips drives the ball along the cue, with the whole offset as its lever.
  let forward = shot.speed;
  let outward = 0;
  let lever = shot.speed;
  if (miscue) {
    // One that slips can only push along the edge of its cone of friction, about the line to the ball's centre.
    const facing = Math.sqrt(1 - offset * offset);
    const coneSine = Math.min(
      offset,
      params.miscueFriction / Math.sqrt(1 + params.miscueFriction * params.miscueFriction),
    );
    const coneCosine = Math.sqrt(1 - coneSine * coneSine);
    const speed = shot.speed * params.miscueEfficiency * facing;
    forward = speed * (facing * coneCosine + offset * coneSine);
    outward = (speed * (facing * coneSine - offset * coneCosine)) / offset;
    lever = (speed * coneSine) / offset;
  }

  // Squirt turns the whole stroke away from the side that was struck.
  const tangent = miscue || side === 0 ? 0 : squirtTangent(side, params);
  const scale = 1 / Math.sqrt(1 + tangent * tangent);
  const aimX = cos(shot.angle);
  const aimY = sin(shot.angle);
  const hx = (aimX - tangent * aimY) * scale;
  const hy = (aimY + tangent * aimX) * scale;
  const dip = sin(shot.elevation ?? 0);
  const level = cos(shot.elevation ?? 0);

  // Along the cue is (h · level, −dip); to its right is (hy, −hx, 0); its top is (h · dip, level).
  const ahead = forward * level + outward * height * dip;
  const right = outward * side;
  const turn = (SPIN_GAIN * lever) / radius;
  return {
    velocity: { x: ahead * hx + right * hy, y: ahead * hy - right * hx, z: outward * height * level - forward * dip },
    spin: {
      x: turn * (side * dip * hx - height * hy),
      y: turn * (side * dip * hy + height * hx),
      z: turn * side * level,
    },
    miscue,
  };
}

/** TP A.31, with the shaft's end mass replaced by the angle that it gives at the miscue limit. */
function squirtTangent(side: number, { squirt, miscueLimit }: Params): number {
  const atLimit = sin(squirt) / cos(squirt);
  const limitTerm = miscueLimit * Math.sqrt(1 - miscueLimit * miscueLimit);
  return (
    (atLimit * side * Math.sqrt(1 - side * side)) / (limitTerm + atLimit * (miscueLimit * miscueLimit - side * side))
  );
}

/**
 * The cue ball's speed, in m/s, from a cue moving at `cueSpeed` m/s: a `Shot`'s `speed`. The further the tip is from
 * the centre, the more of the cue's energy goes into spin.
 */
export function ballSpeed(cueSpeed: number, tip: Tip = { side: 0, height: 0 }, options: SimulateOptions = {}): number {
  if (!(Number.isFinite(cueSpeed) && cueSpeed >= 0)) {
    const message = `The cue's speed is ${describeValue(cueSpeed)}. Give a number of m/s, zero or more.`;
    throw new SnookerError(Number.isFinite(cueSpeed) ? "speed-out-of-range" : "not-finite", message, { cueSpeed });
  }
  validateShot({ angle: 0, speed: 1, tip });
  const { tipRestitution, ballMass, cueMass } = setUp(options).params;
  const spinShare = SPIN_GAIN * (tip.side * tip.side + tip.height * tip.height);
  return (cueSpeed * (1 + tipRestitution)) / (1 + ballMass / cueMass + spinShare);
}
