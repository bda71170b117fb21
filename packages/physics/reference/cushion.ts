import type { Params, Table, Vector3 } from "@snooker/geometry";
import { type Ball, friction, isOnCloth, kick, type Motion, surfaceVelocity, withClimb } from "./ball";
import { LEAST_PARTING, rebound } from "./impacts";
import { across, add, dot, DOWN, scale, UP } from "./vector";

/** Tuned: the stepped cushion is squeezed in this many pushes, and lets go in as many. */
const PUSHES = 8;

/** Derived: enough for the integration to settle to a thousandth of the approach speed. */
const SLICES = 5000;

/** A jaw is a cushion with its own restitution, whose nose is the lower edge of the flat face. */
export function jaw(ball: Ball, toward: Vector3, table: Table): Ball {
  return cushion(ball, toward, {
    ...table,
    cushion: { ...table.cushion, noseHeight: table.cushion.faceBottom },
    params: { ...table.params, cushionRestitution: table.params.jawRestitution },
  });
}

/** A ball meets a cushion that lies in the unit direction `toward`. Over a hole, there is no bed to trap it against. */
export function cushion(ball: Ball, toward: Vector3, table: Table): Ball {
  const { params, ballRadius } = table;
  const sine = (table.cushion.noseHeight - ball.position.z) / ballRadius;
  const next =
    sine > 0 && !ball.hole
      ? withClimb(steppedCushion(withClimb(ball, 0), toward, sine, params), ball.velocity.z)
      : rebound(ball, toward, restitution(dot(ball.velocity, toward), params), params.cushionFriction);
  const least = isOnCloth(ball, table) ? LEAST_PARTING.onCloth : LEAST_PARTING.inAir;
  return withApproach(next, toward, Math.min(-least, dot(next.velocity, toward)));
}

/** A ball trapped between nose and bed, in eight rounds. `sine` is the nose's height above its centre, in radii. */
function steppedCushion<T extends Motion>(start: T, inward: Vector3, sine: number, params: Params): T {
  const { nose, cosine } = noseDirection(inward, sine);
  const returned = restitution(dot(start.velocity, inward), params) ** 2;
  let ball = start;
  let stored = 0;
  const push = (count: number): number => {
    const before = dot(ball.velocity, inward);
    const squeezing = count <= PUSHES;
    // The work comes back as the square of the count, so that the pushes are about equal.
    const share = ((count - PUSHES) ** 2 - (count - PUSHES - 1) ** 2) / PUSHES ** 2;
    const after = squeezing
      ? before * (1 - 1 / (PUSHES + 1 - count))
      : -Math.sqrt(before ** 2 + 2 * returned * stored * share);
    if (squeezing) stored += (before ** 2 - after ** 2) / 2;
    ball = withApproach(ball, inward, after);
    return before - after;
  };
  for (let count = 1; count < 2 * PUSHES; count += 2) {
    const press = (2 * push(count)) / cosine;
    ball = rubbed(ball, nose, press, params);
    push(count + 1);
  }
  return ball;
}

/**
 * The impact of Mathavan, Jackson and Parkin (2010), integrated over the nose's impulse in small slices. The stepped
 * cushion is a reduction of it, so this is that model's oracle.
 */
export function integratedCushion(start: Motion, inward: Vector3, sine: number, params: Params): Motion {
  const { nose, cosine } = noseDirection(inward, sine);
  const approach = dot(start.velocity, inward);
  const slice = (2 * approach) / SLICES;
  let ball = start;
  const workOfSlice = (): number => {
    const before = dot(ball.velocity, inward);
    ball = rubbed(withApproach(ball, inward, before - cosine * slice), nose, slice, params);
    return (cosine * slice * Math.abs(before + dot(ball.velocity, inward))) / 2;
  };
  let stored = 0;
  while (dot(ball.velocity, inward) > 0) stored += workOfSlice();
  let owed = stored * restitution(approach, params) ** 2;
  while (owed > 0) owed -= workOfSlice();
  return ball;
}

/** Friction at the nose under the impulse `press`, then at the bed, which carries all that the nose pushes down. */
function rubbed<T extends Motion>(ball: T, nose: Vector3, press: number, params: Params): T {
  const atNose = friction(across(surfaceVelocity(ball, nose), nose), params.cushionFriction * press);
  const held = withClimb(kick(ball, nose, atNose), 0);
  const load = Math.max(0, nose.z * press - atNose.z);
  return kick(held, DOWN, friction(surfaceVelocity(held, DOWN), params.slideFriction * load));
}

function noseDirection(inward: Vector3, sine: number): { nose: Vector3; cosine: number } {
  const cosine = Math.sqrt(1 - sine ** 2);
  return { nose: add(scale(inward, cosine), scale(UP, sine)), cosine };
}

function withApproach<T extends Motion>(ball: T, toward: Vector3, speed: number): T {
  return { ...ball, velocity: add(across(ball.velocity, toward), scale(toward, speed)) };
}

function restitution(approach: number, { cushionRestitution: law }: Params): number {
  if (typeof law === "number") return law;
  return Math.max(law.floor, law.peak - law.slope * Math.max(0, approach - law.knee));
}
