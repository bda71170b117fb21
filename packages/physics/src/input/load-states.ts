import { BALL_IDS, type BallId, MAX_SPEED, SnookerError, validateLayout, type Vector3 } from "@snooker/geometry";
import { describeValue, surfaceAt, TOUCHING, validateBallIds } from "@snooker/geometry/internal";
import type { Boundary } from "../detect/boundary";
import { faceEdge, mouthNear } from "../detect/past-fall";
import { faceWall, facing } from "../detect/wall-contact";
import { LEVEL_TOLERANCE } from "../motion/begin-phase";
import { model } from "../motion/coefficients";
import { Phase, phase, SPIN_GAIN, vx, vy, vz, wx, wy, wz, x, y, z } from "../motion/state";
import type { BallState, BallStates } from "../data/simulation";
import { clearBalls, placeBall, refuseOverlaps } from "./load-layout";

/** Tuned: in m/s. Spin can add to a ball's pace, so a state from the middle of a shot may be faster than any stroke. */
const FASTEST = 2 * MAX_SPEED;

/** Tuned: in metres. Further from the table than the hardest jump shot goes. */
const FURTHEST = 20;

/** Loads balls that are already moving, or throws with the reason. */
export function loadStates(states: BallStates, boundary: Boundary): void {
  validateBallIds(states);
  clearBalls();
  BALL_IDS.forEach((id, ball) => {
    const state = states[id];
    if (state === undefined) return;
    validateMotion(id, state);
    x[ball] = state.position.x;
    y[ball] = state.position.y;
    placeBall(ball);
    const height = state.position.z - model.radius;
    const overHole = height < model.railHeight && surfaceAt(boundary.table, state.position) === "pocket";
    z[ball] = overHole || height > LEVEL_TOLERANCE ? height : 0;
    if (overHole) phase[ball] = Phase.Dropping;
    validatePosition(id, ball, state.position, boundary);
    setMotion(ball, state);
  });
  refuseOverlaps(boundary.table);
}

/** Gives a ball a velocity and a spin. */
export function setMotion(ball: number, { velocity, spin }: Pick<BallState, "velocity" | "spin">): void {
  vx[ball] = velocity.x;
  vy[ball] = velocity.y;
  vz[ball] = velocity.z;
  wx[ball] = spin.x * model.radius;
  wy[ball] = spin.y * model.radius;
  wz[ball] = spin.z * model.radius;
}

function validateMotion(ball: BallId, state: BallState): void {
  for (const field of ["position", "velocity", "spin"] as const) {
    for (const axis of ["x", "y", "z"] as const) {
      const value = state?.[field]?.[axis];
      if (Number.isFinite(value)) continue;
      const remedy = "Give position, velocity and spin, each as a finite { x, y, z }.";
      throw new SnookerError("not-finite", `${ball}'s ${field}.${axis} is ${describeValue(value)}. ${remedy}`, {
        ball,
        value,
      });
    }
  }
  const limits = [
    ["speed", size(state.velocity), FASTEST, "m/s"],
    ["spin", size(state.spin), Math.ceil((SPIN_GAIN * FASTEST) / model.radius), "rad/s"],
  ] as const;
  for (const [name, value, limit, unit] of limits) {
    if (value <= limit) continue;
    const message = `${ball}'s ${name} is ${value}. Give it in ${unit}, at most ${limit}.`;
    throw new SnookerError(`${name}-out-of-range`, message, { ball, value });
  }
}

function validatePosition(id: BallId, ball: number, position: Vector3, boundary: Boundary): void {
  const { table, walls } = boundary;
  const refuse = (code: string, reason: string): never => {
    const message = `${id} is at (${position.x}, ${position.y}, ${position.z}), ${reason}.`;
    throw new SnookerError(code, message, { ball: id, position });
  };
  if (size(position) > FURTHEST) refuse("wrong-units", "which looks like millimetres. Positions are in metres");
  if (phase[ball] === Phase.Dropping) {
    faceEdge(ball, mouthNear(ball, boundary));
    if (position.z < -TOUCHING || facing.gap < -TOUCHING) {
      refuse("ball-off-table", "which is down a pocket, or in the slate's edge. Raise it, or leave it out");
    }
  } else {
    if (position.z < model.radius - TOUCHING) {
      refuse("ball-off-table", `which is in the bed. On the cloth, z is the ball's radius, ${model.radius}`);
    }
    if (z[ball] === 0) return validateLayout({ [id]: position }, { table });
  }
  if (z[ball] >= model.railHeight - LEVEL_TOLERANCE) return;
  facing.after = 0;
  const inWall = walls.some((wall) => {
    const upright = wall.bottom < 0 && wall.top > 0;
    if (upright === z[ball] < 0) return false;
    faceWall(ball, wall);
    return !(facing.gap >= -TOUCHING);
  });
  if (inWall || (phase[ball] !== Phase.Dropping && surfaceAt(table, position) !== "bed")) {
    refuse("ball-off-table", "which is in a cushion or off the table. Put it over the bed, or above the rail");
  }
}

function size(vector: Vector3): number {
  return Math.sqrt(vector.x * vector.x + vector.y * vector.y + vector.z * vector.z);
}
