import { type BallId, type Params, type Shot, tournamentTable } from "@snooker/geometry";
import { type Figure, figure } from "../reference/figure";
import { apart, bearing, DEGREE, length, level, vector, ZERO } from "../reference/vector";
import { ballSpeed, simulate, simulateFrom, type Simulation, strike } from "../src";
import { after, ballAt, cushionShot, cutShot, type Delivery } from "./experiments";
import published from "./fixtures/published.json";
import { withEndMassRatio } from "./tables";

/** The names that the sources use. Angles are in degrees, and `a` and `b` are the tip's side and height. */
export type Inputs = Delivery &
  Readonly<Record<"cut" | "incidence" | "omegaZ" | "a" | "b" | "elevation" | "radius" | "bounce", number>> &
  Partial<Record<"ballSpeed" | "ballOverCueMass" | "ballOverEndMass" | "eBall" | "eBed" | "eTip", number>> & {
    readonly muSlide?: number;
    readonly muRoll?: number;
    /** "fit" is the table's speed law. */
    readonly muBall?: number | "fit";
    readonly squirt?: false;
  };

export interface PublishedCase {
  readonly id: string;
  readonly kind: keyof typeof EXPERIMENTS;
  readonly basis: string;
  readonly source: string;
  /** Each kind has only the inputs that its experiment reads. */
  readonly inputs: Inputs;
  readonly expected: Readonly<Record<string, number>>;
  readonly tolerance: Readonly<Record<string, number>>;
}

export const PUBLISHED = published.cases as unknown as readonly PublishedCase[];

/** What passing a case of each kind shows. */
export const STANDINGS = {
  "Theory or simulation": "The solver follows the published equations",
  "Data that the model was fitted to, or returns": "The constants were carried over, and the fit holds",
  "Independent measurements": "Its collisions are near those on a real table",
} as const;

/** The cloth's constants are the `roll` and `spin` figures themselves, and the cushion was fitted to `rebound`. */
export function standingOf({ id, basis }: PublishedCase): keyof typeof STANDINGS {
  if (!basis.includes("measurement")) return "Theory or simulation";
  return /^(roll|spin|rebound)/.test(id) ? "Data that the model was fitted to, or returns" : "Independent measurements";
}

/** The points that Mathavan et al. (2009) plot, of rebound against approach speed. */
export const MEASURED_REBOUNDS = PUBLISHED.filter(({ id }) => /^rebound-\d/.test(id));

/** What an experiment can report, each worked out only if it is asked for. */
type Outputs = Record<string, () => number>;

const table = tournamentTable;
const START = { x: -1.5, y: 0 };

function paramsOf(inputs: Inputs): Partial<Params> {
  const params = {
    slideFriction: inputs.muSlide,
    rollFriction: inputs.muRoll,
    ballRestitution: inputs.eBall,
    ballFriction: inputs.muBall === "fit" ? undefined : inputs.muBall,
    bedRestitution: inputs.eBed,
    tipRestitution: inputs.eTip,
    cueMass: inputs.ballOverCueMass && table.params.ballMass / inputs.ballOverCueMass,
    squirt: inputs.squirt === false ? 0 : undefined,
  };
  return Object.fromEntries(Object.entries(params).filter(([, value]) => value !== undefined));
}

function shotOf({ ballSpeed: speed = 1, a, b, elevation }: Inputs): Shot {
  return { angle: 0, speed, tip: { side: a, height: b }, elevation: elevation * DEGREE };
}

function launch(speed: number, top: number, params: Partial<Params>): Simulation {
  return simulateFrom({ cue: ballAt(START, vector(1, 0), { speed, top, side: 0 }, table) }, { params });
}

const EXPERIMENTS = {
  slide(inputs: Inputs): Outputs {
    const { time, position, velocity } = after(launch(inputs.speed, inputs.top, paramsOf(inputs)), "roll", "cue");
    return { time: () => time, distance: () => position.x - START.x, rollSpeed: () => velocity.x };
  },

  roll(inputs: Inputs): Outputs {
    const { time, position } = after(launch(inputs.speed, 1, paramsOf(inputs)), "cushion", "cue");
    return { deceleration: () => (2 * (inputs.speed * time - (position.x - START.x))) / time ** 2 };
  },

  spin({ omegaZ }: Inputs): Outputs {
    const cue = { position: vector(0, 0, table.ballRadius), velocity: ZERO, spin: vector(0, 0, omegaZ) };
    return { stopTime: () => simulateFrom({ cue }).duration };
  },

  collision(inputs: Inputs): Outputs {
    const params = paramsOf(inputs);
    const shot = cutShot(inputs, inputs.cut, { params });
    const [cue, red] = [after(shot, "ball", "cue"), after(shot, "ball", "red-1")];
    return {
      throw: () => inputs.cut - bearing(red.velocity),
      cueOffTangent: () => bearing(cue.velocity) - (inputs.cut - 90),
      separation: () => bearing(red.velocity) - bearing(cue.velocity),
      spinTransfer: () => (-red.spin.z * table.ballRadius) / (inputs.side * inputs.speed),
      cueSpeed: () => length(after(shot, "roll", "cue").velocity),
      objectSpeed: () => length(after(shot, "roll", "red-1").velocity),
      cueAngle: () => -bearing(after(shot, "roll", "cue").velocity),
      objectAngle: () => bearing(after(shot, "roll", "red-1").velocity),
      travelRatio: () => {
        // The source has no cushions. Doubling gravity halves both distances, so that they fit on the table.
        const short = cutShot(inputs, inputs.cut, { params: { ...params, gravity: 2 * table.params.gravity } });
        const travel = (id: BallId): number =>
          apart(after(short, "stop", id).position, after(short, "ball", id).position);
        return travel("red-1") / travel("cue");
      },
    };
  },

  cushion(inputs: Inputs): Outputs {
    const shot = cushionShot(inputs, inputs.incidence);
    const { velocity } = after(shot, "cushion", "cue");
    return {
      speed: () => length(velocity),
      angle: () => -bearing(velocity),
      rollSpeed: () => length(after(shot, "roll", "cue").velocity),
    };
  },

  strike(inputs: Inputs): Outputs {
    const shot = shotOf(inputs);
    const options = {
      table: inputs.ballOverEndMass ? withEndMassRatio(inputs.ballOverEndMass) : table,
      params: paramsOf(inputs),
    };
    const { velocity, spin } = strike(shot, options);
    return {
      top: () => (spin.y * table.ballRadius) / length(velocity),
      squirt: () => bearing(velocity),
      speedRatio: () => ballSpeed(1, { side: inputs.a, height: inputs.b }, options),
      finalAngle: () => -bearing(after(simulate({ cue: START }, shot, options), "roll", "cue").velocity),
    };
  },

  bounce(inputs: Inputs): Outputs {
    const shot = simulate({ cue: START }, shotOf(inputs), { params: paramsOf(inputs) });
    // The first bounce comes at the strike.
    const { position, velocity, spin } = after(shot, "bed", "cue", inputs.bounce);
    return {
      speed: () => length(velocity),
      // The source's ball is a pool ball. A ball's size changes its spin in rad/s, but not the speed of its rim.
      backspin: () => (-spin.y * table.ballRadius) / inputs.radius,
      climb: () => Math.atan2(velocity.z, length(level(velocity))) / DEGREE,
      hop: () => apart(after(shot, "bed", "cue", inputs.bounce + 1).position, position),
    };
  },
};

/** Repeats a published case through the solver's public functions. */
export function reproduce({ kind, inputs, expected, tolerance }: PublishedCase): Figure[] {
  const outputs = EXPERIMENTS[kind](inputs);
  return Object.keys(expected).map((name) => figure(name, outputs[name](), expected[name], tolerance[name]));
}
