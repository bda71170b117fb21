import type { Params, Table, Vector3 } from "@snooker/geometry";
import { type Ball, friction, GRIP, isOnCloth, kick, type Motion, surfaceVelocity, withClimb } from "./ball";
import { across, add, dot, DOWN, length, scale, subtract, unit } from "./vector";

/** Tuned: the least speed at which two things part, in m/s. Without it, spin drives a ball into endless bounces. */
export const LEAST_PARTING = { onCloth: 0.001, inAir: 0.003 };

/** Tuned: far more than a few contacts need to settle. */
const SWEEPS = 50;

/** Two touching balls, by their places in a list. */
export type Pair = readonly [number, number];

/** A free ball against a fixed surface that lies in the unit direction `toward`: Newton's restitution, and friction. */
export function rebound<T extends Motion>(ball: T, toward: Vector3, restitution: number, coefficient: number): T {
  return pressed(ball, toward, (1 + restitution) * dot(ball.velocity, toward), coefficient);
}

function pressed<T extends Motion>(ball: T, toward: Vector3, press: number, coefficient: number): T {
  const rub = friction(across(surfaceVelocity(ball, toward), toward), coefficient * press);
  return kick(ball, toward, add(scale(toward, -press), rub));
}

/** A ball comes down on a level surface at `height` (Alciatore, TP B.10). Too slow a rebound stays there. */
export function land(ball: Ball, height: number, restitution: number, { params, ballRadius }: Table): Ball {
  const next = rebound(ball, DOWN, restitution, params.slideFriction);
  const climb = next.velocity.z < params.leastHop ? 0 : next.velocity.z;
  return { ...withClimb(next, climb), position: { ...ball.position, z: height + ballRadius } };
}

/**
 * A ball meets the slate's edge as it meets the bed. Too slow a rebound is lost, but for the least speed of parting, so
 * a slow ball goes round the edge in hops of half a micrometre.
 */
export function edge(ball: Ball, toward: Vector3, { params }: Table): Ball {
  const closing = dot(ball.velocity, toward);
  const bounce = params.bedRestitution * closing;
  return pressed(
    ball,
    toward,
    closing + (bounce < params.leastHop ? LEAST_PARTING.inAir : bounce),
    params.slideFriction,
  );
}

/**
 * Every pair that meets at one instant, solved together (Alciatore, TP A.5 and A.14, for one pair). The pairs press
 * each other apart, and then friction acts on the slip that this leaves.
 */
export function collide(before: readonly Ball[], pairs: readonly Pair[], table: Table): Ball[] {
  const { params } = table;
  const balls = [...before];
  const relative = (a: number, b: number, normal: Vector3): Vector3 =>
    subtract(surfaceVelocity(balls[a], normal), surfaceVelocity(balls[b], scale(normal, -1)));
  const exchange = (a: number, b: number, normal: Vector3, impulse: Vector3): void => {
    balls[a] = kick(balls[a], normal, impulse);
    balls[b] = kick(balls[b], scale(normal, -1), scale(impulse, -1));
  };
  const contacts = pairs.map(([a, b]) => {
    const normal = unit(subtract(before[b].position, before[a].position));
    const onCloth = isOnCloth(before[a], table) && isOnCloth(before[b], table);
    const least = onCloth ? LEAST_PARTING.onCloth : LEAST_PARTING.inAir;
    const parting = Math.max(least, params.ballRestitution * dot(relative(a, b, normal), normal));
    return { a, b, normal, onCloth, parting, press: 0 };
  });

  // Each contact presses in turn, and never pulls, until all of them part as fast as they should.
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const contact of contacts) {
      const { a, b, normal, parting, press } = contact;
      const extra = Math.max(-press, (dot(relative(a, b, normal), normal) + parting) / 2);
      contact.press += extra;
      exchange(a, b, normal, scale(normal, -extra));
    }
  }
  const rubs = contacts.map(({ a, b, normal, press }) => {
    const slip = across(relative(a, b, normal), normal);
    // Both balls give way, and each is shared among its contacts. For one pair the cap is 1/7 of the slip.
    const shares = pairs.flat().filter((ball) => ball === a || ball === b).length;
    return friction(slip, ballFriction(length(slip), params) * press, GRIP / shares);
  });
  contacts.forEach(({ a, b, normal, onCloth }, i) => {
    exchange(a, b, normal, rubs[i]);
    if (onCloth) [balls[a], balls[b]] = [withClimb(balls[a], 0), withClimb(balls[b], 0)];
  });
  return balls;
}

function ballFriction(slip: number, { ballFriction: law }: Params): number {
  return typeof law === "number" ? law : law.base + law.amplitude * Math.exp(-law.decay * slip);
}
