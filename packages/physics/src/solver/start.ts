// From a caller's input to a solver that is ready to run, and the run itself.

import { type Layout, type Shot, SnookerError } from "@snooker/geometry";
import { validateShot } from "@snooker/geometry/internal";
import type { BallStates, SimulateOptions } from "../data/simulation";
import { predict } from "../detect/predict";
import { loadLayout } from "../input/load-layout";
import { loadStates, setMotion } from "../input/load-states";
import { type Setup, setUp } from "../input/set-up";
import { recordEvent, recordPiece, speedOf, startRecording } from "../record/recorder";
import { launch } from "../strike/strike";
import { loadModel } from "../table/coefficients";
import { Phase } from "../world/ball";
import { World } from "../world/world";
import { depart } from "./course";
import { runEvents } from "./event-loop";
import { startWatching, TIP_CONTACT } from "./witness";

/** How much of a shot is wanted. */
export const enum Goal {
  TipContact,
  FirstHit,
  Outcome,
  Recording,
}

/**
 * Making a world costs more than a shot does, so every call borrows this one. That is safe, because each loads it
 * afresh and reads its result before returning.
 */
const shared: { world?: World } = {};

/** A world to load balls into, with the table and the coefficients of a setup. */
export function worldFor({ boundary, params }: Setup): World {
  const world = (shared.world ??= new World(boundary));
  if (world.model.params !== params || world.boundary !== boundary) loadModel(world.model, boundary.table, params);
  world.boundary = boundary;
  return world;
}

/** Plays a stroke, and returns the world as that leaves it. */
export function runStroke(layout: Layout, shot: Shot, options: SimulateOptions, goal: Goal): World {
  const setup = setUp(options);
  validateShot(shot);
  const world = worldFor(setup);
  loadLayout(layout, world);
  if (playLoaded(shot, setup, goal, world)) return world;
  throw tooManyEvents({ layout, shot }, setup);
}

/** Plays a checked shot on the loaded balls. Returns false if it takes too many events. */
export function playLoaded(shot: Shot, { params, maxEvents }: Setup, goal: Goal, world: World): boolean {
  const { cue, model } = world;
  begin(goal, true, world);
  const struck = launch(shot, params, model.radius);
  world.disturbed |= 1 << cue.index;
  setMotion(cue, struck, model);
  if (world.recording) {
    for (const ball of world.balls) if (ball !== cue && ball.phase !== Phase.Absent) recordPiece(ball, world);
    recordEvent(world, struck.miscue ? "miscue" : "strike", cue, speedOf(cue));
  }
  depart(cue, world);
  predict(cue, world);
  return runEvents(world, maxEvents, goal === Goal.FirstHit, goal === Goal.TipContact ? TIP_CONTACT : Infinity);
}

/** Runs and records balls that are already moving, and returns the world as that leaves it. */
export function runStates(states: BallStates, options: SimulateOptions): World {
  const setup = setUp(options);
  const world = worldFor(setup);
  loadStates(states, world);
  begin(Goal.Recording, false, world);

  for (const ball of world.balls) if (ball.phase !== Phase.Absent) depart(ball, world);
  for (const ball of world.balls) predict(ball, world);
  if (runEvents(world, setup.maxEvents, false, Infinity)) return world;
  throw tooManyEvents({ states }, setup);
}

function begin(goal: Goal, stroke: boolean, world: World): void {
  world.now = 0;
  startWatching(stroke, world);
  if (goal === Goal.Recording) startRecording(world);
  else world.recording = undefined;
}

/** The error for a shot that reached the bound on work. It carries what is needed to play the shot again. */
export function tooManyEvents(input: object, { boundary, overrides, maxEvents }: Setup): SnookerError {
  const shot = { ...input, table: boundary.table.id, params: overrides };
  return new SnookerError(
    "too-many-events",
    `The balls were still moving after ${maxEvents} events. If maxEvents and the coefficients are the ` +
      `usual ones, this is a fault in the engine: please report it with this shot. ${JSON.stringify(shot)}`,
    shot,
  );
}
