import { BALL_IDS, type BallId, MAX_SPEED, SnookerError, validateLayout, type Vector3 } from "@snooker/geometry";
import { describeValue, surfaceAt, TOUCHING, validateBallIds } from "@snooker/geometry/internal";
import type { BallState, BallStates } from "../data/simulation";
import { faceEdge, mouthNear } from "../detect/past-fall";
import { closeStrips } from "../detect/strips";
import { faceWall } from "../detect/wall-contact";
import { LEVEL_TOLERANCE } from "../motion/begin-phase";
import type { Model } from "../table/coefficients";
import { type Ball, Phase, SPIN_GAIN } from "../world/ball";
import type { World } from "../world/world";
import { clearBalls, placeBall, refuseOverlaps } from "./load-layout";

/** Tuned: in m/s. Spin can add to a ball's pace, so a state from the middle of a shot may be faster than any stroke. */
const FASTEST = 2 * MAX_SPEED;

/** Tuned: in metres. Further from the table than the hardest jump shot goes. */
const FURTHEST = 20;

/** Loads balls that are already moving, or throws with the reason. */
export function loadStates(states: BallStates, world: World): void {
  const { model, boundary } = world;
  validateBallIds(states);
  clearBalls(world);
  let crowded = 0;
  BALL_IDS.forEach((id, index) => {
    const ball = world.balls[index];
    const state = states[id];
    if (state === undefined) return;
    validateMotion(id, state, model);
    ball.x = state.position.x;
    ball.y = state.position.y;
    crowded |= placeBall(ball, world);
    world.disturbed |= 1 << index;
    const height = state.position.z - model.radius;
    const overHole = height < model.railHeight && surfaceAt(boundary.table, state.position) === "pocket";
    ball.z = overHole || height > LEVEL_TOLERANCE ? height : 0;
    if (overHole) ball.phase = Phase.Dropping;
    validatePosition(id, ball, state.position, world);
    setMotion(ball, state, model);
  });
  closeStrips(world);
  refuseOverlaps(crowded, world);
}

/** Gives a ball a velocity and a spin. */
export function setMotion(ball: Ball, { velocity, spin }: Pick<BallState, "velocity" | "spin">, model: Model): void {
  ball.vx = velocity.x;
  ball.vy = velocity.y;
  ball.vz = velocity.z;
  ball.wx = spin.x * model.radius;
  ball.wy = spin.y * model.radius;
  ball.wz = spin.z * model.radius;
}

function validateMotion(ball: BallId, state: BallState, model: Model): void {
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

function validatePosition(id: BallId, ball: Ball, position: Vector3, world: World): void {
  const { boundary, model, facing } = world;
  const { table, walls } = boundary;
  const refuse = (code: string, reason: string): never => {
    const message = `${id} is at (${position.x}, ${position.y}, ${position.z}), ${reason}.`;
    throw new SnookerError(code, message, { ball: id, position });
  };
  if (size(position) > FURTHEST) refuse("wrong-units", "which looks like millimetres. Positions are in metres");
  if (ball.phase === Phase.Dropping) {
    faceEdge(ball, mouthNear(ball, boundary), world);
    if (position.z < -TOUCHING || facing.gap < -TOUCHING) {
      refuse("ball-off-table", "which is down a pocket, or in the slate's edge. Raise it, or leave it out");
    }
  } else {
    if (position.z < model.radius - TOUCHING) {
      refuse("ball-off-table", `which is in the bed. On the cloth, z is the ball's radius, ${model.radius}`);
    }
    if (ball.z === 0) return validateLayout({ [id]: position }, { table });
  }
  if (ball.z >= model.railHeight - LEVEL_TOLERANCE) return;
  facing.after = 0;
  const inWall = walls.some((wall) => {
    const upright = wall.bottom < 0 && wall.top > 0;
    if (upright === ball.z < 0) return false;
    faceWall(ball, wall, world);
    return !(facing.gap >= -TOUCHING);
  });
  if (inWall || (ball.phase !== Phase.Dropping && surfaceAt(table, position) !== "bed")) {
    refuse("ball-off-table", "which is in a cushion or off the table. Put it over the bed, or above the rail");
  }
}

function size(vector: Vector3): number {
  return Math.sqrt(vector.x * vector.x + vector.y * vector.y + vector.z * vector.z);
}
