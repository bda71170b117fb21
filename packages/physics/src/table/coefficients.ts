import type { Params, RestitutionLaw, Table } from "@snooker/geometry";
import { Strips } from "./strips";

/** A cushion or a jaw: the height at which it touches a ball on the bed, and its restitution. */
export class Rubber {
  noseHeight = NaN;
  peak = NaN;
  knee = NaN;
  slope = NaN;
  floor = NaN;
}

/** A table's numbers, flat and in the form that the equations use. */
export class Model {
  /** What it was filled from. */
  params: Params | undefined = undefined;
  radius = NaN;
  /** How finely the table is cut into strips. None is narrower than a ball. */
  stripsPerMetre = NaN;
  railHeight = NaN;
  gravity = NaN;
  slideFriction = NaN;
  /** Decelerations, in m/s². The last is of W = Rω. */
  slideDrag = NaN;
  rollDrag = NaN;
  spinDrag = NaN;
  ballRestitution = NaN;
  ballFrictionBase = NaN;
  ballFrictionAmplitude = NaN;
  ballFrictionDecay = NaN;
  readonly cushion = new Rubber();
  readonly jaw = new Rubber();
  cushionFriction = NaN;
  bedRestitution = NaN;
  railRestitution = NaN;
  leastHop = NaN;
}

/** Fills a model for one shot. */
export function loadModel(model: Model, table: Table, params: Params): void {
  const { gravity, ballFriction } = params;
  model.params = params;
  model.radius = table.ballRadius;
  model.stripsPerMetre = Math.min(Strips.OnX / table.length, 1 / (2 * table.ballRadius));
  model.cushion.noseHeight = table.cushion.noseHeight;
  // A cushion's nose height goes with the rebounds that were fitted to it. A jaw is touched where it is drawn.
  model.jaw.noseHeight = table.cushion.faceBottom;
  model.railHeight = table.rail.height;
  model.gravity = gravity;
  model.slideFriction = params.slideFriction;
  model.slideDrag = params.slideFriction * gravity;
  model.rollDrag = params.rollFriction * gravity;
  model.spinDrag = params.spinDecay * table.ballRadius;
  model.ballRestitution = params.ballRestitution;
  model.cushionFriction = params.cushionFriction;
  model.bedRestitution = params.bedRestitution;
  model.railRestitution = params.railRestitution;
  model.leastHop = params.leastHop;

  const fixedFriction = typeof ballFriction === "number";
  model.ballFrictionBase = fixedFriction ? ballFriction : ballFriction.base;
  model.ballFrictionAmplitude = fixedFriction ? 0 : ballFriction.amplitude;
  model.ballFrictionDecay = fixedFriction ? 0 : ballFriction.decay;

  loadRestitution(model.cushion, params.cushionRestitution);
  loadRestitution(model.jaw, params.jawRestitution);
}

function loadRestitution(law: Rubber, given: number | RestitutionLaw): void {
  const fixed = typeof given === "number";
  law.peak = fixed ? given : given.peak;
  law.knee = fixed ? 0 : given.knee;
  law.slope = fixed ? 0 : given.slope;
  law.floor = fixed ? 0 : given.floor;
}
