import type { Params, Table } from "@snooker/geometry";
import { type Ball, friction, isOnCloth, kick, surfaceVelocity, withClimb } from "./ball";
import { add, DOWN, length, scale, unit, vector } from "./vector";

/** One small step of a ball that meets nothing: the forces change its motion, and the trapezoid rule moves it. */
export function travel(ball: Ball, seconds: number, table: Table): Ball {
  const next = isOnCloth(ball, table)
    ? rubbedByCloth(ball, seconds, table)
    : withClimb(ball, ball.velocity.z - table.params.gravity * seconds);
  return { ...next, position: add(ball.position, scale(add(ball.velocity, next.velocity), seconds / 2)) };
}

function rubbedByCloth(ball: Ball, seconds: number, { params, ballRadius }: Table): Ball {
  const available = params.slideFriction * params.gravity * seconds;
  const impulse = friction(surfaceVelocity(ball, DOWN), available);
  const slid = kick(ball, DOWN, impulse);
  // Friction left over means that the slip has stopped, and the ball rolls for that share of the step.
  const spare = 1 - length(impulse) / available;
  const { velocity, rim } = spare > 1e-9 ? rolled(slid, spare * seconds, params) : slid;
  const side = Math.sign(rim.z) * Math.max(0, Math.abs(rim.z) - params.spinDecay * ballRadius * seconds);
  return { ...ball, velocity, rim: vector(rim.x, rim.y, side) };
}

function rolled(ball: Ball, seconds: number, { rollFriction, gravity }: Params): Ball {
  const velocity = scale(unit(ball.velocity), Math.max(0, length(ball.velocity) - rollFriction * gravity * seconds));
  return { ...ball, velocity, rim: vector(-velocity.y, velocity.x, ball.rim.z) };
}
