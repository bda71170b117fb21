import { BALL_IDS, type BallId, type Layout, type Outcome, type Shot } from "@snooker/geometry";
import { validateShot } from "@snooker/geometry/internal";
import { loadLayout, restorePlaces, savePlaces } from "./input/load-layout";
import { setUp } from "./input/set-up";
import { finishRecording } from "./record/recorder";
import type { BallStates, SimulateOptions, Simulation } from "./data/simulation";
import { NOBODY } from "./solver/jump-watch";
import { readLayout } from "./solver/read-layout";
import { Goal, playLoaded, runStates, runStroke, tooManyEvents } from "./solver/start";
import { finishWatching, seen } from "./solver/witness";

/** Changes whenever any result's bits do. A match record holds it, to tell an old engine from a forged result. */
export const ENGINE_VERSION: string = "2";

/**
 * Plays a shot until every ball is at rest, and records it for `sample` and `positionAt`. The same input gives the
 * same bits in every JavaScript engine. Bad input throws a `SnookerError`.
 */
export function simulate(layout: Layout, shot: Shot, options: SimulateOptions = {}): Simulation {
  runStroke(layout, shot, options, Goal.Recording);
  return finishSimulation();
}

/** The outcome that `simulate` would give, to the bit, with nothing recorded. Use it to search. */
export function outcomeOf(layout: Layout, shot: Shot, options: SimulateOptions = {}): Outcome {
  runStroke(layout, shot, options, Goal.Outcome);
  return finishWatching();
}

/**
 * Checks a position once, and returns `outcomeOf` for it: the same bits, for less work a shot. Use it to try many
 * shots from one position. It keeps a copy of the layout, and any number of solvers may be in use at once.
 */
export function solverFor(layout: Layout, options: SimulateOptions = {}): (shot: Shot) => Outcome {
  const setup = setUp(options);
  loadLayout(layout, setup.boundary);
  const places = savePlaces();
  return (shot) => {
    validateShot(shot);
    restorePlaces(places);
    if (playLoaded(shot, setup, Goal.Outcome)) return finishWatching();
    restorePlaces(places);
    throw tooManyEvents({ layout: readLayout(), shot }, setup);
  };
}

/**
 * The ball that a stroke would push, or undefined if it is fair: the outcome's `pushed`. It plays only the millisecond
 * in which the tip is on the cue ball, so it is cheap enough to ask whenever the aim moves.
 */
export function wouldPush(layout: Layout, shot: Shot, options: SimulateOptions = {}): BallId | undefined {
  runStroke(layout, shot, options, Goal.TipContact);
  return seen.pushed === NOBODY ? undefined : BALL_IDS[seen.pushed];
}

/** As `simulate`, for any balls that are already moving, on the cloth or in the air. No cue ball is needed. */
export function simulateFrom(states: BallStates, options: SimulateOptions = {}): Simulation {
  runStates(states, options);
  return finishSimulation();
}

function finishSimulation(): Simulation {
  const { events, duration, paths } = finishRecording();
  return { outcome: finishWatching(), events, duration, paths };
}
