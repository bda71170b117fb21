import { type BallId, ballsOf, type Layout, type Table, type Vector3 } from "@snooker/geometry";
import type { Ball } from "../reference/ball";
import { LEAST_PARTING } from "../reference/impacts";
import { FRAME, LAWS, type Laws, march, marchShot, type Model, type Run } from "../reference/march";
import { apart, cross, length, scale, UP, vector, ZERO } from "../reference/vector";
import { sample, simulate, simulateFrom, type Simulation } from "../src";
import type { Scene } from "./scene";

/** The worst differences between the solver and the reference model, over every ball of one stroke. */
export interface Difference {
  /** Between resting places, in metres. */
  readonly rest: number;
  /** Between positions in any frame, in metres. It covers the balls that are potted. */
  readonly path: number;
  /** Between velocities in any frame, as a share of the reference's speed. */
  readonly speed: number;
  /** Between angular velocities, likewise. */
  readonly spin: number;
}

export const TOLERANCE: Difference = { rest: 0.001, path: 0.001, speed: 0.005, spin: 0.005 };
export const MEASURES = Object.keys(TOLERANCE) as (keyof Difference)[];

/** Slower motion than this, in m/s, is judged as a share of this: a share of nothing would be no measure. */
const CREEP = 0.001;

/** The solver takes a gap of this many metres for a contact. */
const CONTACT_PRECISION = 1e-10;

/** A difference under this many metres need not shrink: an ordinary stroke magnifies that gap so far. */
const SETTLED = 1e-8;

/** The solver may misplace a falling ball by this many metres, as it passes the height of the rail. */
const RAIL_PRECISION = 2e-9;

/**
 * Derived: a ball goes round the slate's edge in hops, and each turns its velocity by twice the least speed of parting.
 * The two models' hops fall out of step, so over the hole only what exceeds this many m/s is a difference.
 */
const HOP = 2 * LEAST_PARTING.inAir;

export interface Comparison {
  readonly scene: Scene;
  /** One for each step, in the order given. */
  readonly differences: readonly Difference[];
  /** In words. Empty if the comparison passes. */
  readonly faults: readonly string[];
}

/**
 * Plays a scene on the solver, and on the reference model at each of `steps` seconds, from coarse to fine. They must
 * agree at the finest, and the difference must fall at least in proportion to the step.
 */
export function compare(scene: Scene, steps: readonly number[], laws: Laws = LAWS): Comparison {
  const { table } = scene;
  const simulation = solve(scene);
  const runs = steps.map((step) => marchScene(scene, { table, laws, step }));
  const differences = runs.map((run) => differenceOf(simulation, run, table.ballRadius));
  const last = steps.length - 1;
  const [run, finest] = [runs[last], differences[last]];

  const faults = MEASURES.filter((key) => !(finest[key] <= TOLERANCE[key])).map(
    (key) => `${key} differs by ${finest[key].toPrecision(2)}`,
  );
  // No step brings the hops back together, so the difference must shrink only up to the first of them.
  const [coarse, fine] = [runs[0], run].map(({ frames }) => {
    const early = { frames: frames.slice(0, framesBeforeEdge(run)), impacts: [], atRest: [] };
    return differenceOf(simulation, early, table.ballRadius).path;
  });
  const excess = fine - Math.max(SETTLED, (coarse * steps[last]) / steps[0]);
  if (!(excess <= 0 || excess <= sensitivity(scene, run, { table, laws, step: steps[last] }))) {
    faults.push("the difference does not shrink with the step");
  }
  const [solved, marched] = [solvedEnding(simulation), marchedEnding(run)];
  if (solved !== marched) faults.push(`the solver has "${solved}" and the reference "${marched}"`);
  const met = run.impacts.reduce((count, { kind }) => count + Number(kind === scene.meets[count]), 0);
  if (met < scene.meets.length) faults.push(`the stroke lacks its ${scene.meets[met]} contact`);
  const left = run.atRest.map(({ id }) => id).join();
  if (scene.leaves && left !== scene.leaves.join()) faults.push(`the stroke leaves "${left}" on the bed`);
  return { scene, differences, faults };
}

function solve({ table, layout, shot }: Scene): Simulation {
  if (!("rolling" in shot)) return simulate(layout, shot, { table });
  const states = rollingBalls(layout, shot.rolling, table).map(({ id, position, velocity, rim }) => [
    id,
    { position, velocity, spin: scale(rim, 1 / table.ballRadius) },
  ]);
  return simulateFrom(Object.fromEntries(states), { table });
}

function marchScene({ layout, shot }: Scene, model: Model): Run {
  return "rolling" in shot
    ? march(rollingBalls(layout, shot.rolling, model.table), model)
    : marchShot(layout, shot, model);
}

function rollingBalls(layout: Layout, velocities: Partial<Record<BallId, Vector3>>, { ballRadius }: Table): Ball[] {
  return ballsOf(layout).map(([id, { x, y }]) => {
    const velocity = velocities[id] ?? ZERO;
    return { id, position: vector(x, y, ballRadius), velocity, rim: cross(UP, velocity) };
  });
}

/**
 * How far the reference's own paths move, in metres, when it misplaces a falling ball or meets things early, as the
 * solver may. No step can remove that much. It matters only where a ball meets something small and round, or a point.
 */
function sensitivity(scene: Scene, run: Run, model: Model): number {
  const { table } = scene;
  const level = table.rail.height + table.ballRadius;
  const travel: Laws["travel"] = (ball, seconds) => {
    const next = model.laws.travel(ball, seconds, table);
    const passes = ball.position.z > level && next.position.z <= level;
    return passes ? { ...next, position: { ...next.position, z: next.position.z - RAIL_PRECISION } } : next;
  };
  const models = [
    { ...model, laws: { ...model.laws, travel } },
    { ...model, table: { ...table, ballRadius: table.ballRadius + CONTACT_PRECISION } },
  ];
  const balls = run.frames.slice(0, framesBeforeEdge(run)).flat();
  const shifts = models.map((each) => {
    const moved = marchScene(scene, each).frames.flat();
    return balls.reduce((most, ball, i) => Math.max(most, apart(ball.position, (moved[i] ?? ball).position)), 0);
  });
  return shifts[0] + shifts[1];
}

/** How many frames pass before any ball touches the slate's edge. */
function framesBeforeEdge({ impacts }: Run): number {
  return Math.ceil((impacts.find(({ kind }) => kind === "edge")?.time ?? Infinity) / FRAME);
}

function differenceOf(simulation: Simulation, run: Run, radius: number): Difference {
  const { frames, atRest } = run;
  const hopsFrom = framesBeforeEdge(run);
  let [rest, path, speed, spin] = [0, 0, 0, 0];
  frames.forEach((balls, frame) => {
    const states = sample(simulation, frame * FRAME);
    for (const { id, position, velocity, rim, hole } of balls) {
      const state = states[id];
      path = Math.max(path, state ? apart(state.position, position) : Infinity);
      if (!state) continue;
      const allowed = hole && frame >= hopsFrom ? HOP : 0;
      const share = (got: Vector3, expected: Vector3): number =>
        (apart(got, expected) - allowed) / Math.max(CREEP, length(expected));
      speed = Math.max(speed, share(state.velocity, velocity));
      spin = Math.max(spin, share(scale(state.spin, radius), rim));
    }
  });
  for (const { id, position } of atRest) {
    const place = simulation.outcome.layout[id];
    rest = Math.max(rest, place ? apart(vector(place.x, place.y, radius), position) : Infinity);
  }
  return { rest, path, speed, spin };
}

/** Which balls left play, in order, and where. */
function solvedEnding({ events }: Simulation): string {
  return describe(events.map(({ kind, pocket, balls }) => ({ kind, pocket, id: balls[0] })));
}

function marchedEnding({ impacts }: Run): string {
  return describe(impacts.map(({ kind, pocket, balls }) => ({ kind, pocket, id: balls[0].id })));
}

function describe(events: readonly { kind: string; id: BallId; pocket?: string }[]): string {
  const exits = events.filter(({ kind }) => kind === "pot" || kind === "forced-off");
  return exits.map(({ id, pocket }) => (pocket ? `${id} in ${pocket}` : `${id} forced off`)).join(", ");
}
