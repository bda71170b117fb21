import { SnookerError, type Layout, type Outcome, type Shot, type Table } from "@snooker/geometry";
import { describeValue, validateShot } from "@snooker/geometry/internal";
import { decide } from "./decide";
import type { AnyFrame, Frame, ScoreFrame } from "../model/frame";
import type { Decision, Move, Stroke } from "../model/move";
import { ruleOnStroke } from "./referee";
import type { Ruled } from "../model/ruling";
import { checked, rejectKeysOutside, stored } from "../model/checked";
import { assertFrame } from "../model/guards";
import { MoveSchema } from "../model/schemas";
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
  assertFrame(frame);
  return playChecked(frame, checkedMove(move), simulator);
}

/** A copy of a caller's move. Throws if it is not a move, or has a field that its kind does not. */
export function checkedMove(move: Move): Move {
  if (move?.kind === "stroke") {
    rejectKeysOutside(MoveSchema, move, "move");
    // These come before the schema, as their errors say more about a shot.
    validateShot(move.shot);
    if (move.intended !== undefined) validateShot(move.intended);
    return stored(MoveSchema, move, "move", "invalid-move") as Move;
  }
  const copy = checked(MoveSchema, move, "move", "invalid-move");
  if (copy.kind === "foul") validateFoulFields(copy);
  return copy as Move;
}

/** A foul is named or priced, and each way has its own fields. */
function validateFoulFields(foul: Record<string, unknown>): void {
  const has = (field: string): boolean => foul[field] !== undefined;
  const isSound = has("offence")
    ? !["points", "miss", "view", "reds"].some(has)
    : has("points") && !has("ball") && !has("nominated");
  if (isSound) return;
  const message =
    "A foul has either an `offence`, with any `ball` and `nominated`, or on a scoreboard `points`, with any `miss`, `view` and `reds`.";
  throw new SnookerError("invalid-move", message, { path: "move.offence" });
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
