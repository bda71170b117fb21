import { SnookerError, type Layout, type Outcome, type Shot, type Table } from "@snooker/geometry";
import { describeValue, validateShot } from "@snooker/geometry/internal";
import { decide } from "./decide";
import type { AnyFrame, Frame, ScoreFrame } from "./frame";
import type { Decision, Move, Stroke } from "./move";
import { ruleOnStroke } from "./referee";
import type { Ruled } from "./ruling";
import { checked, MoveSchema } from "./schemas";
import { addressFrame } from "./validate-stroke";

/** The least that a simulator returns. */
export interface Simulated {
  readonly outcome: Outcome;
}

/** Any function shaped like `simulate` of @snooker/physics. */
export type Simulator<S extends Simulated = Simulated> = (
  layout: Layout,
  shot: Shot,
  options: { readonly table: Table },
) => S;

/** A move's result. Only a stroke has a `simulation`. */
export interface Played<S, F extends AnyFrame = Frame> extends Ruled<F> {
  readonly simulation: S;
}

/**
 * Makes one move: a stroke is simulated and then refereed, and any other move needs no simulator. An illegal move
 * throws, with the reason; the frame given is never changed.
 */
export function play<S extends Simulated>(frame: Frame, move: Stroke, simulator: Simulator<S>): Played<S>;
export function play<S extends Simulated>(frame: Frame, move: Move, simulator: Simulator<S>): Played<S | undefined>;
export function play<F extends Frame | ScoreFrame>(frame: F, move: Decision): Played<undefined, F>;
export function play(frame: AnyFrame, move: Move, simulator?: Simulator): Played<Simulated | undefined, AnyFrame> {
  return playChecked(frame, checkedMove(move), simulator);
}

/** A copy of a caller's move, with nothing else in it. Throws if it is not a move. */
export function checkedMove(move: Move): Move {
  if (move?.kind === "stroke") validateShot(move.shot);
  return checked(MoveSchema, move, "move", "invalid-move");
}

/** `play`, for a move that `checkedMove` has passed. */
export function playChecked(
  frame: AnyFrame,
  move: Move,
  simulator: Simulator | undefined,
): Played<Simulated | undefined, AnyFrame> {
  if (move.kind !== "stroke") return { ...decide(frame, move), simulation: undefined };
  const { nominated, from, elapsed, shotTime } = move;
  const options = { nominated, from, elapsed, shotTime, ...move.calls };
  const addressed = addressFrame(frame, options);
  const { layout, table } = addressed;
  if (!layout || !table) {
    const message = "A ScoreFrame has no positions to simulate. Tell `referee` what the stroke did.";
    throw new SnookerError("no-layout", message);
  }
  assertSimulator(simulator);
  const simulation = simulator(layout, move.shot, { table });
  return { ...ruleOnStroke(addressed, simulation?.outcome, options), simulation };
}

/** Throws `missing-simulator` unless this is a function. */
export function assertSimulator(simulator: Simulator | undefined): asserts simulator is Simulator {
  if (typeof simulator === "function") return;
  const message = `The simulator is ${describeValue(simulator)}. Pass \`simulate\` from @snooker/physics.`;
  throw new SnookerError("missing-simulator", message);
}
