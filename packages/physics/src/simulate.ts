import { BALL_IDS, type BallId, type Layout, type Outcome, type Shot } from "@snooker/geometry";
import { validateShot } from "@snooker/geometry/internal";
import type { BallStates, SimulateOptions, Simulation } from "./data/simulation";
import { loadLayout, restorePlaces, savePlaces } from "./input/load-layout";
import { setUp } from "./input/set-up";
import { finishRecording } from "./record/recorder";
import { readLayout } from "./solver/read-layout";
import { Goal, playLoaded, runStates, runStroke, tooManyEvents, worldFor } from "./solver/start";
import { finishWatching } from "./solver/witness";
import type { World } from "./world/world";

/** Changes whenever any result's bits do. A match record holds it, to tell an old engine from a forged result. */
export const ENGINE_VERSION: string = "2";

/**
 * Plays a shot until every ball is at rest, and records it for `sample` and `positionAt`. The same input gives the
 * same bits in every JavaScript engine. Bad input throws a `SnookerError`.
 */
export function simulate(layout: Layout, shot: Shot, options: SimulateOptions = {}): Simulation {
  return finishSimulation(runStroke(layout, shot, options, Goal.Recording));
}

/** The outcome that `simulate` would give, to the bit, with nothing recorded. Use it to search. */
export function outcomeOf(layout: Layout, shot: Shot, options: SimulateOptions = {}): Outcome {
  return finishWatching(runStroke(layout, shot, options, Goal.Outcome));
}

/**
 * Checks a position once, and returns `outcomeOf` for it: the same bits, for less work a shot. Use it to try many
 * shots from one position. It keeps a copy of the layout, and any number of solvers may be in use at once.
 */
export function solverFor(layout: Layout, options: SimulateOptions = {}): (shot: Shot) => Outcome {
  const setup = setUp(options);
  const checked = worldFor(setup);
  loadLayout(layout, checked);
  const places = savePlaces(checked);
  return (shot) => {
    validateShot(shot);
    const world = worldFor(setup);
    restorePlaces(places, world);
    if (playLoaded(shot, setup, Goal.Outcome, world)) return finishWatching(world);
    restorePlaces(places, world);
    throw tooManyEvents({ layout: readLayout(world), shot }, setup);
  };
}

/**
 * The ball that a stroke would push, or undefined if it is fair: the outcome's `pushed`. It plays only the millisecond
 * in which the tip is on the cue ball, so it is cheap enough to ask whenever the aim moves.
 */
export function wouldPush(layout: Layout, shot: Shot, options: SimulateOptions = {}): BallId | undefined {
  const { pushed } = runStroke(layout, shot, options, Goal.TipContact).seen;
  return pushed && BALL_IDS[pushed.index];
}

/** As `simulate`, for any balls that are already moving, on the cloth or in the air. No cue ball is needed. */
export function simulateFrom(states: BallStates, options: SimulateOptions = {}): Simulation {
  return finishSimulation(runStates(states, options));
}

function finishSimulation(world: World): Simulation {
  const { events, duration, paths } = finishRecording(world);
  return { outcome: finishWatching(world), events, duration, paths };
}
