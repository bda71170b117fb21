// From a caller's input to a solver that is ready to run, and the run itself.

import { type Layout, type Shot, SnookerError } from "@snooker/geometry";
import { validateShot } from "@snooker/geometry/internal";
import { predict } from "../detect/predict";
import { loadLayout } from "../input/load-layout";
import { loadStates, setMotion } from "../input/load-states";
import { type Setup, setUp } from "../input/set-up";
import { loadModel, model } from "../motion/coefficients";
import { BALLS, clock, CUE, Phase, phase } from "../motion/state";
import { recordEvent, recording, recordPiece, speedOf, startRecording } from "../record/recorder";
import type { BallStates, SimulateOptions } from "../data/simulation";
import { launch } from "../strike/strike";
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

/** Plays a stroke. The result is left in the solver's state. */
export function runStroke(layout: Layout, shot: Shot, options: SimulateOptions, goal: Goal): void {
  const setup = setUp(options);
  validateShot(shot);
  loadLayout(layout, setup.boundary);
  if (!playLoaded(shot, setup, goal)) throw tooManyEvents({ layout, shot }, setup);
}

/** Plays a checked shot on the loaded balls. Returns false if it takes too many events. */
export function playLoaded(shot: Shot, { boundary, params, maxEvents }: Setup, goal: Goal): boolean {
  loadModel(boundary.table, params);
  begin(goal, true);
  const struck = launch(shot, params, model.radius);
  setMotion(CUE, struck);
  if (recording.on) {
    for (let ball = CUE + 1; ball < BALLS; ball++) if (phase[ball] !== Phase.Absent) recordPiece(ball);
    recordEvent(struck.miscue ? "miscue" : "strike", CUE, speedOf(CUE));
  }
  depart(CUE, boundary);
  predict(CUE, boundary);
  return runEvents(boundary, maxEvents, goal === Goal.FirstHit, goal === Goal.TipContact ? TIP_CONTACT : Infinity);
}

/** Runs and records balls that are already moving. The result is left in the solver's state. */
export function runStates(states: BallStates, options: SimulateOptions): void {
  const setup = setUp(options);
  const { boundary } = setup;
  loadModel(boundary.table, setup.params);
  loadStates(states, boundary);
  begin(Goal.Recording, false);

  for (let ball = 0; ball < BALLS; ball++) if (phase[ball] !== Phase.Absent) depart(ball, boundary);
  for (let ball = 0; ball < BALLS; ball++) predict(ball, boundary);
  if (!runEvents(boundary, setup.maxEvents, false, Infinity)) throw tooManyEvents({ states }, setup);
}

function begin(goal: Goal, stroke: boolean): void {
  clock.now = 0;
  startWatching(stroke);
  if (goal === Goal.Recording) startRecording();
  else recording.on = false;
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
