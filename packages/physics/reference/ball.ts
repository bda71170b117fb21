import type { BallId, Pocket, Table, Vector3 } from "@snooker/geometry";
import { add, cross, dot, length, scale, unit, vector } from "./vector";

/** A ball's linear and angular motion. Impulses are per unit of its mass, so they are in m/s too. */
export interface Motion {
  readonly velocity: Vector3;
  /** Angular velocity times the radius. */
  readonly rim: Vector3;
}

export interface Ball extends Motion {
  readonly id: BallId;
  readonly position: Vector3;
  /** The pocket whose hole its centre is over. */
  readonly hole?: Pocket;
}

/** Derived: a solid sphere's moment of inertia, over mR². */
const INERTIA = 2 / 5;

/** Derived: the impulse along its surface that changes a point's slip by 1 m/s. It comes to 2/7. */
export const GRIP = 1 / (1 + 1 / INERTIA);

/** The velocity of the point on the surface that lies in the unit direction `toward` from the centre. */
export function surfaceVelocity({ velocity, rim }: Motion, toward: Vector3): Vector3 {
  return add(velocity, cross(rim, toward));
}

/** Newton's and Euler's laws, for an impulse on the point that lies in the unit direction `toward`. */
export function kick<T extends Motion>(ball: T, toward: Vector3, impulse: Vector3): T {
  return {
    ...ball,
    velocity: add(ball.velocity, impulse),
    rim: add(ball.rim, scale(cross(toward, impulse), 1 / INERTIA)),
  };
}

/** Coulomb's law: an impulse against the slip, of at most `limit`, that may stop the slip but never reverses it. */
export function friction(slip: Vector3, limit: number, grip = GRIP): Vector3 {
  return scale(unit(slip), -Math.min(limit, grip * length(slip)));
}

export function withClimb<T extends Motion>(ball: T, climb: number): T {
  return { ...ball, velocity: vector(ball.velocity.x, ball.velocity.y, climb) };
}

export function isOnCloth({ position, velocity, hole }: Ball, table: Table): boolean {
  return !hole && position.z === table.ballRadius && velocity.z === 0;
}

export function isStill(ball: Ball, table: Table): boolean {
  return isOnCloth(ball, table) && dot(ball.velocity, ball.velocity) + dot(ball.rim, ball.rim) === 0;
}

/** Kinetic energy and height above the cloth, in joules. */
export function energy({ position, velocity, rim }: Ball, { ballRadius, params }: Table): number {
  const kinetic = (dot(velocity, velocity) + INERTIA * dot(rim, rim)) / 2;
  return params.ballMass * (kinetic + params.gravity * (position.z - ballRadius));
}
