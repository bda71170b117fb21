import type { BallId, Layout, Params, Shot, Table, Vector3 } from "@snooker/geometry";
import { type Ball, energy, surfaceVelocity } from "./ball";
import { integratedCushion } from "./cushion";
import { type Figure, figure } from "./figure";
import { LEAST_PARTING } from "./impacts";
import { FRAME, type Laws, march, marchShot, type Model, type Run, withParams } from "./march";
import { add, apart, bearing, cross, DEGREE, DOWN, length, scale, turn, UP, vector, ZERO } from "./vector";

type Reading = Pick<Figure, "got" | "expected" | "tolerance">;

const STEP = 0.001;
const FORWARD = vector(1, 0);
const IDEAL = { ballRestitution: 1, ballFriction: 0 };

const near = (got: number, expected: number, tolerance: number): Reading => ({ got, expected, tolerance });
const tuned = (model: Model, params: Partial<Params>): Model => ({
  ...model,
  table: withParams(model.table, params),
});

/** A ball on the cloth. `top` and `side` are rim speeds as shares of its speed. */
function moving(
  { table }: Model,
  velocity: Vector3,
  top = 0,
  side = 0,
  id: BallId = "cue",
  at = vector(-1.5, 0),
): Ball {
  const rim = add(scale(cross(UP, velocity), top), scale(UP, side * length(velocity)));
  return { id, position: vector(at.x, at.y, table.ballRadius), velocity, rim };
}

/** A ball alone, stepped until its slip stops. Rolling resistance is off, so the last step does not slow it. */
function slideOut(start: Ball, model: Model): { ball: Ball; seconds: number } {
  const { table, laws } = tuned(model, { rollFriction: 0 });
  const step = 1e-4;
  let [ball, seconds] = [start, 0];
  for (; length(surfaceVelocity(ball, DOWN)) > 1e-9 && seconds < 2; seconds += step) {
    ball = laws.travel(ball, step, table);
  }
  return { ball, seconds };
}

/** The cue ball, moving along +x, and a red `cut` degrees to its left, just after they meet. */
function cutShot(model: Model, speed: number, cut: number, top = 0, side = 0): Ball[] {
  const cue = moving(model, scale(FORWARD, speed), top, side);
  const place = add(cue.position, turn(scale(FORWARD, 2 * model.table.ballRadius), cut * DEGREE));
  return model.laws.collide([cue, moving(model, ZERO, 0, 0, "red-1", place)], [[0, 1]], model.table);
}

/** A ball just after it meets a cushion that lies toward +y. */
function offCushion(model: Model, velocity: Vector3, top: number, side: number): Ball {
  return model.laws.cushion(moving(model, velocity, top, side), vector(0, 1), model.table);
}

/** A ball at each of its contacts, after it rolls square over a middle's fall. The last is as it is potted. */
function overEdge(model: Model, speed: number): Ball[] {
  const { x, y } = model.table.pockets[4].fall.nearest;
  const start = moving(model, vector(0, speed), 1, 0, "cue", vector(x, y - 1e-9));
  return march([start], { ...model, step: 1e-4 }).impacts.map(({ balls }) => balls[0]);
}

const alone = (model: Model, shot: Shot): Run => marchShot({ cue: { x: -1.5, y: 0 } }, shot, model);

/** A hard stroke with side and top into a cluster, with the cue raised so that the balls hop. */
function scatter(model: Model, mirror = 1): Run {
  const layout: Layout = {
    cue: { x: 0.3, y: -0.2 * mirror },
    "red-1": { x: 0.9, y: 0 },
    "red-2": { x: 0.96, y: 0.035 * mirror },
    "red-3": { x: 0.97, y: -0.03 * mirror },
  };
  const shot = { angle: 0.3 * mirror, speed: 3, tip: { side: 0.3 * mirror, height: 0.3 }, elevation: 0.25 };
  return marchShot(layout, shot, model);
}

/** The most energy that any one step or impact of the scatter adds, in joules. */
function greatestGain(model: Model): number {
  const { laws, table } = model;
  const total = (balls: Ball | readonly Ball[]): number =>
    [balls].flat().reduce((sum, ball) => sum + energy(ball, table), 0);
  let greatest = -Infinity;
  const audited =
    <In extends Ball | readonly Ball[], Rest extends unknown[], Out extends In>(
      law: (balls: In, ...rest: Rest) => Out,
    ) =>
    (before: In, ...rest: Rest): Out => {
      const after = law(before, ...rest);
      greatest = Math.max(greatest, total(after) - total(before));
      return after;
    };
  const [travel, collide] = [audited(laws.travel), audited(laws.collide)];
  scatter({ ...model, laws: { ...laws, travel, collide, cushion: audited(laws.cushion), land: audited(laws.land) } });
  return greatest;
}

/** Each check is stated for the tournament table. */
const CHECKS = {
  "a stunned ball rolls at 5/7 of its launch speed": (model) =>
    near(slideOut(moving(model, FORWARD), model).ball.velocity.x, 5 / 7, 1e-9),

  "it slides 12v²/49μg metres": (model) => {
    const { slideFriction, gravity } = model.table.params;
    const start = moving(model, vector(2, 0));
    const distance = apart(slideOut(start, model).ball.position, start.position);
    return near(distance, (12 * 4) / (49 * slideFriction * gravity), 2e-4);
  },

  "it slides for 2v/7μg seconds": (model) => {
    const { slideFriction, gravity } = model.table.params;
    return near(slideOut(moving(model, FORWARD), model).seconds, 2 / (7 * slideFriction * gravity), 1e-4);
  },

  "screw of 2.5 times its speed stops a ball dead": (model) =>
    near(length(slideOut(moving(model, FORWARD, -2.5), model).ball.velocity), 0, 1e-9),

  "a rolling ball stops after v²/2μg metres": (model) => {
    const { rollFriction, gravity } = model.table.params;
    const start = moving(model, vector(0.7, 0), 1);
    const [end] = march([start], model).atRest;
    return near(apart(end.position, start.position), 0.49 / (2 * rollFriction * gravity), 1e-6);
  },

  "side spin of 44 rad/s lasts 2 s (Mathavan et al. 2014)": (model) => {
    const spinning = { ...moving(model, ZERO), rim: scale(UP, 44 * model.table.ballRadius) };
    return near(march([spinning], model).frames.length * FRAME, 2, 1.5 * FRAME);
  },

  "a tip 0.4 radii above centre rolls the ball at once": ({ laws, table }) => {
    const ball = laws.strike({ angle: 1, speed: 2, tip: { side: 0, height: 0.4 } }, table.params);
    return near(length(surfaceVelocity(ball, DOWN)), 0, 1e-12);
  },

  "right-hand side squirts the ball 2.0° left (TP A.31)": ({ laws, table }) =>
    near(bearing(laws.strike({ angle: 0, speed: 2, tip: { side: 0.5, height: 0 } }, table.params).velocity), 2, 0.05),

  "a raised cue swerves the ball by atan(a sin θ / (cos θ + b)) (TP A.19)": (model) => {
    const shot = { angle: 0, speed: 1.2, tip: { side: 0.4, height: -0.2 }, elevation: 0.5 };
    const [ball] = alone(tuned(model, { squirt: 0 }), shot).frames[1 / FRAME];
    return near(-bearing(ball.velocity) * DEGREE, Math.atan2(0.4 * Math.sin(0.5), Math.cos(0.5) - 0.2), 1e-9);
  },

  "a jump lasts 2ev sin θ / g seconds": (model) => {
    const { bedRestitution, gravity } = model.table.params;
    const [, landing] = alone(model, { angle: 0, speed: 2, elevation: 0.8 }).impacts;
    return near(landing.time, (2 * bedRestitution * 2 * Math.sin(0.8)) / gravity, 1e-9);
  },

  "ideal balls part at 90° after a stun": (model) => {
    const [cue, red] = cutShot(tuned(model, IDEAL), 1, 40);
    return near(bearing(red.velocity) - bearing(cue.velocity), 90, 1e-9);
  },

  "real balls part at 83.259° (TP A.5)": (model) => {
    const [cue, red] = cutShot(tuned(model, { ballFriction: 0.06 }), 1, 30);
    return near(bearing(red.velocity) - bearing(cue.velocity), 83.259, 5e-4);
  },

  "a rolling half-ball hit turns the cue ball 33.67° (TP 3.3)": (model) =>
    near(-bearing(slideOut(cutShot(tuned(model, IDEAL), 1, 30, 1)[0], model).ball.velocity), 33.67, 0.005),

  "a collision keeps momentum": (model) => {
    const [cue, red] = cutShot(model, 2, 35, 0.5, -0.8);
    return near(apart(add(cue.velocity, red.velocity), vector(2, 0)), 0, 1e-12);
  },

  "a collision keeps angular momentum about the vertical": (model) => {
    const moment = ({ position, velocity, rim }: Ball): number =>
      cross(position, velocity).z + 0.4 * model.table.ballRadius * rim.z;
    const [cue, red] = cutShot(model, 2, 35, 0.5, -0.8);
    return near(moment(cue) + moment(red), moment(moving(model, vector(2, 0), 0.5, -0.8)), 1e-12);
  },

  "gearing side cancels throw (TP A.26)": (model) =>
    near(bearing(cutShot(model, 1.5, 30, 0, 0.5)[1].velocity), 30, 1e-9),

  "at most 5/14 of the side passes to the object ball (TP A.27)": (model) =>
    near(cutShot(model, 0.4, 0, 0, 0.25)[1].rim.z / 0.1, -5 / 14, 1e-9),

  "an ideal ball that splits two evenly comes back at 1/5 of its speed": (model) => {
    const cue = moving(model, FORWARD);
    const red = (id: BallId, cut: number): Ball =>
      moving(model, ZERO, 0, 0, id, add(cue.position, turn(scale(FORWARD, 2 * model.table.ballRadius), cut * DEGREE)));
    const [first] = march([cue, red("red-1", 30), red("red-2", -30)], tuned(model, IDEAL)).impacts;
    return near(apart(first.balls[0].velocity, vector(-0.2, 0)), 0, 1e-6);
  },

  "a rolling ball leaves a cushion at 0.91 of its speed (Mathavan et al. 2009)": (model) =>
    near(-offCushion(model, vector(0, 1), 1, 0).velocity.y, 0.91, 0.015),

  "the integrated cushion gives its authors' 0.912 (Mathavan et al. 2010)": (model) => {
    const ball = integratedCushion(moving(model, vector(0, 1), 1), vector(0, 1), 0.4, model.table.params);
    return near(-ball.velocity.y, 0.912, 0.003);
  },

  "the stepped cushion gives its worked example": (model) => {
    const { velocity, rim } = offCushion(model, vector(Math.SQRT1_2, Math.SQRT1_2), 1, 1);
    return near(apart(velocity, vector(0.68613, -0.65095)) + apart(rim, vector(-0.13554, 0.68613, 1.04807)), 0, 2e-5);
  },

  "no rebound from a cushion gains energy": (model) => {
    const spins = [-2, -1, 0, 1, 2];
    const gains = [5, 25, 45, 65, 90].flatMap((incidence) => {
      const velocity = turn(FORWARD, incidence * DEGREE);
      const gain = (top: number, side: number): number =>
        energy(offCushion(model, velocity, top, side), model.table) -
        energy(moving(model, velocity, top, side), model.table);
      return spins.flatMap((top) => spins.map((side) => gain(top, side)));
    });
    return near(Math.max(0, ...gains), 0, 0);
  },

  "a ball rolled down each pocket's axis drops in that pocket": (model) => {
    const dropped = model.table.pockets.filter(({ id, origin, axis }) => {
      const from = vector(origin.x - 0.3 * axis.x, origin.y - 0.3 * axis.y);
      const { impacts } = march([moving(model, vector(axis.x, axis.y), 1, 0, "cue", from)], model);
      return impacts.map(({ kind, pocket }) => pocket ?? kind).join() === `fall,${id}`;
    });
    return near(dropped.length, 6, 0);
  },

  "a ball that rolls over an edge from rest has v² = 10gh/7 when it has sunk by h": (model) => {
    const { ballRadius, params } = model.table;
    const ball = overEdge(tuned(model, { slideFriction: 1 }), 0.001).find(
      ({ position }) => position.z < 0.85 * ballRadius,
    );
    const expected = Math.sqrt((10 / 7) * params.gravity * (ballRadius - (ball?.position.z ?? NaN)));
    return near(length(ball?.velocity ?? ZERO), expected, LEAST_PARTING.inAir);
  },

  "with no friction it leaves the edge at cos θ = 2/3, and so with a level speed of √(gR cos³θ)": (model) => {
    const { ballRadius, params } = model.table;
    const [potted] = overEdge(tuned(model, { slideFriction: 1e-9 }), 0.001).slice(-1);
    return near(potted.velocity.y, Math.sqrt(params.gravity * ballRadius * (2 / 3) ** 3), LEAST_PARTING.inAir);
  },

  "one that is faster than √(gR) flies straight off": (model) => {
    const speed = 1.01 * Math.sqrt(model.table.params.gravity * model.table.ballRadius);
    return near(overEdge(model, speed).slice(-1)[0].velocity.y, speed, 1e-6);
  },

  "no impact in a middle's jaws adds more energy than the least speed of parting": (model) => {
    const { table } = model;
    const from = (aside: number): Vector3 => vector(aside - 0.1, table.width / 2 - 0.1);
    const gains = [0.4, 0.8, 1.6, 3].flatMap((speed) =>
      [-0.02, 0, 0.02].flatMap((aside) => {
        const ball = moving(model, turn(vector(speed, 0), 45 * DEGREE), 1, 0, "cue", from(aside));
        const energies = march([ball], model).impacts.map(({ balls }) => energy(balls[0], table));
        return energies.slice(1).map((each, i) => each - energies[i]);
      }),
    );
    return near(Math.max(0, ...gains), 0, (table.params.ballMass * LEAST_PARTING.inAir ** 2) / 2 + 1e-12);
  },

  "energy never rises in a scatter of four balls": (model) => near(greatestGain(model), 0, 1e-12),

  "no two balls overlap in it": (model) => {
    const distances = scatter(model).frames.flatMap((balls) =>
      balls.flatMap((a, i) => balls.slice(i + 1).map((b) => apart(a.position, b.position))),
    );
    return near(Math.max(0, 2 * model.table.ballRadius - Math.min(...distances)), 0, 1e-9);
  },

  "its mirror image gives the mirrored result": (model) => {
    const mirrored = scatter(model, -1).atRest.map(({ position }) => ({ ...position, y: -position.y }));
    const misses = scatter(model).atRest.map(({ position }, i) => apart(position, mirrored[i] ?? ZERO));
    return near(Math.max(...misses), 0, 1e-6);
  },
} satisfies Record<string, (model: Model) => Reading>;

export type CheckName = keyof typeof CHECKS;
export const CHECK_NAMES = Object.keys(CHECKS) as CheckName[];

/** Puts one question to the model, which runs on the tournament table with these laws. */
export function runCheck(name: CheckName, table: Table, laws: Laws): Figure {
  const { got, expected, tolerance } = CHECKS[name]({ table, laws, step: STEP });
  return figure(name, got, expected, tolerance);
}
