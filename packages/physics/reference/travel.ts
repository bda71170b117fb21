import type { Params, Pocket, Table, Vector3 } from "@snooker/geometry";
import { type Ball, friction, isOnCloth, kick, surfaceVelocity, withClimb } from "./ball";
import { rebound } from "./impacts";
import { ON_EDGE, slateEdges } from "./pocket";
import { add, apart, dot, DOWN, length, scale, subtract, unit, vector } from "./vector";

/** Tuned: a ball that leaves the slate's edge more slowly than this, in m/s, has not yet left it. */
const LEAVING = 1e-7;

/** One small step of a ball that meets nothing: the forces change its motion, and the trapezoid rule moves it. */
export function travel(ball: Ball, seconds: number, table: Table): Ball {
  const riding = ball.hole && overEdge(ball, ball.hole, seconds, table);
  if (riding) return riding;
  const next = isOnCloth(ball, table)
    ? rubbedByCloth(ball, seconds, table)
    : withClimb(ball, ball.velocity.z - table.params.gravity * seconds);
  return { ...next, position: add(ball.position, scale(add(ball.velocity, next.velocity), seconds / 2)) };
}

/**
 * One step of a ball that rests on the slate's edge, or nothing if it is in free flight. In each half of the step
 * gravity acts, and then the edge gives just the push that keeps the ball out of it, with friction. It never pulls.
 */
function overEdge(ball: Ball, hole: Pocket, seconds: number, { params, ballRadius }: Table): Ball | undefined {
  const toEdge = (centre: Vector3, which: number): Vector3 => unit(subtract(slateEdges(centre, hole)[which], centre));
  const which = slateEdges(ball.position, hole).findIndex(
    (point, i) =>
      apart(point, ball.position) <= ballRadius + ON_EDGE && dot(ball.velocity, toEdge(ball.position, i)) > -LEAVING,
  );
  if (which < 0) return undefined;
  const halfStep = (from: Ball, toward: Vector3): { next: Ball; pressed: boolean } => {
    const fallen = withClimb(from, from.velocity.z - (params.gravity * seconds) / 2);
    const pressed = dot(fallen.velocity, toward) > 0;
    return { next: pressed ? rebound(fallen, toward, 0, params.slideFriction) : fallen, pressed };
  };
  const first = halfStep(ball, toEdge(add(ball.position, scale(ball.velocity, seconds / 2)), which));
  if (!first.pressed) return undefined;
  const moved = add(ball.position, scale(first.next.velocity, seconds));
  const toward = toEdge(moved, which);
  const position = subtract(slateEdges(moved, hole)[which], scale(toward, ballRadius));
  return halfStep({ ...first.next, position }, toward).next;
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
