// From a caller's input to a solver that is ready to run, and the run itself.

import { type Layout, type Shot, SnookerError, tournamentTable } from "@snooker/geometry";
import { describeValue, validateShot } from "@snooker/geometry/internal";
import { type Boundary, boundaryOf } from "../detect/boundary";
import { predict } from "../detect/predict";
import { loadLayout } from "../input/load-layout";
import { loadStates, setMotion } from "../input/load-states";
import { resolveParams } from "../input/params";
import { loadModel, model } from "../motion/coefficients";
import { BALLS, clock, CUE, Phase, phase } from "../motion/state";
import { recordEvent, recording, recordPiece, speedOf, startRecording } from "../record/recorder";
import type { BallStates, SimulateOptions } from "../simulation";
import { launch } from "../strike/strike";
import { depart } from "./course";
import { runEvents } from "./event-loop";
import { startWatching } from "./witness";

/** Tuned: many times the longest shot that fuzzing has found, and a fraction of a second's work. */
const MAX_EVENTS = 500_000;

/** How much of a shot is wanted. */
export const enum Goal {
  FirstHit,
  Outcome,
  Recording,
}

/** Plays a stroke. The result is left in the solver's state. */
export function runStroke(layout: Layout, shot: Shot, options: SimulateOptions, goal: Goal): void {
  const { table = tournamentTable } = options;
  const boundary = boundaryOf(table);
  const params = resolveParams(table, options.params);
  validateShot(shot);
  loadModel(table, params);
  loadLayout(layout, boundary);
  begin(goal, true);

  const struck = launch(shot, params, model.radius);
  setMotion(CUE, struck);
  if (recording.on) {
    for (let ball = CUE + 1; ball < BALLS; ball++) if (phase[ball] !== Phase.Absent) recordPiece(ball);
    recordEvent(struck.miscue ? "miscue" : "strike", CUE, speedOf(CUE));
  }
  depart(CUE);
  predict(CUE, boundary);
  if (!runEvents(boundary, eventLimit(options), goal === Goal.FirstHit)) {
    throw tooManyEvents({ layout, shot }, options, boundary);
  }
}

/** Runs and records balls that are already moving. The result is left in the solver's state. */
export function runStates(states: BallStates, options: SimulateOptions): void {
  const { table = tournamentTable } = options;
  const boundary = boundaryOf(table);
  loadModel(table, resolveParams(table, options.params));
  loadStates(states, boundary);
  begin(Goal.Recording, false);

  for (let ball = 0; ball < BALLS; ball++) if (phase[ball] !== Phase.Absent) depart(ball);
  for (let ball = 0; ball < BALLS; ball++) predict(ball, boundary);
  if (!runEvents(boundary, eventLimit(options), false)) throw tooManyEvents({ states }, options, boundary);
}

function begin(goal: Goal, stroke: boolean): void {
  clock.now = 0;
  startWatching(stroke);
  if (goal === Goal.Recording) startRecording();
  else recording.on = false;
}

function eventLimit({ maxEvents = MAX_EVENTS }: SimulateOptions): number {
  if (Number.isInteger(maxEvents) && maxEvents > 0) return maxEvents;
  const message = `maxEvents is ${describeValue(maxEvents)}. Give a whole number above 0.`;
  throw new SnookerError("invalid-option", message, { maxEvents });
}

function tooManyEvents(input: object, options: SimulateOptions, { table }: Boundary): SnookerError {
  const shot = { ...input, table: table.id, params: options.params };
  return new SnookerError(
    "too-many-events",
    `The balls were still moving after ${eventLimit(options)} events. If maxEvents and the coefficients are the ` +
      `usual ones, this is a fault in the engine: please report it with this shot. ${JSON.stringify(shot)}`,
    shot,
  );
}
