import { SnookerError, validateLayout } from "@snooker/geometry";
import { describeValue } from "@snooker/geometry/internal";
import type { AnyFrame, Frame } from "@snooker/rules";
import { standardOf, type Level, type Standard } from "./skill/standards";

/** Options of anything that needs only a standard of play. */
export interface LevelOptions {
  /** A level's name, or a `Standard` of your own. `"champion"` if left out. */
  readonly level?: Level | Standard;
}

/** What the opponent plays for. With `"maximum"` it takes blacks with the reds for as long as a maximum is on. */
export type Goal = "win" | "maximum";

/** Options of `chooseMove` and `analyse`. */
export interface ThinkOptions extends LevelOptions {
  /** Any finite number; 0 if left out. Give each move its own, or the same position always gets the same stroke. */
  readonly seed?: number;
  /** A hard cap on calls of the solver, from 50 to 10,000,000. 10,000 if left out; above that the search widens. */
  readonly maxSimulations?: number;
  /** `"win"` if left out. */
  readonly goal?: Goal;
}

/** `ThinkOptions`, checked and filled in. */
export interface Settings extends Required<Omit<ThinkOptions, "level">> {
  readonly standard: Standard;
}

/** Tuned: the limits and the default of `maxSimulations`. The most is some minutes of work. */
export const BUDGET = { least: 50, usual: 10_000, most: 10_000_000 } as const;

/** Throws `unknown-level`, `invalid-standard`, `invalid-budget` or `unknown-goal`. */
export function settingsOf(options: ThinkOptions): Settings {
  if (typeof options !== "object" || options === null) {
    const message = `The options are ${describeValue(options)}. Give an object, such as { level: "club" }.`;
    throw new SnookerError("invalid-option", message, { options });
  }
  const { level = "champion", seed = 0, maxSimulations = BUDGET.usual, goal = "win" } = options;
  if (!(Number.isInteger(maxSimulations) && maxSimulations >= BUDGET.least && maxSimulations <= BUDGET.most)) {
    const remedy = `Give a whole number from ${BUDGET.least} to ${BUDGET.most}.`;
    const message = `maxSimulations is ${describeValue(maxSimulations)}. ${remedy}`;
    throw new SnookerError("invalid-budget", message, { maxSimulations });
  }
  if (goal !== "win" && goal !== "maximum") {
    throw new SnookerError("unknown-goal", `The goal is ${describeValue(goal)}. Use "win" or "maximum".`, { goal });
  }
  return { standard: standardOf(level), seed, maxSimulations, goal };
}

/** Throws `invalid-frame` unless this is a frame of either kind. */
export function checkFrame(frame: AnyFrame): void {
  if (!Array.isArray(frame?.scores) || !Array.isArray(frame.colours) || (frame.layout && !frame.table)) {
    const message = `The frame is ${describeValue(frame)}, but not a frame. Make one with newFrame or frameFrom.`;
    throw new SnookerError("invalid-frame", message);
  }
  if (frame.layout) validateLayout(frame.layout, { table: frame.table });
}

/** Throws `invalid-frame`, `no-layout` or `frame-over` unless there is a move to choose. */
export function checkPlayable(frame: Frame): void {
  checkFrame(frame);
  if (!frame.layout) {
    const message = "A ScoreFrame has no positions to play from. Give a Frame, from newFrame or frameFrom.";
    throw new SnookerError("no-layout", message);
  }
  if (frame.over) {
    const message = `The frame is over, at ${frame.scores.join("–")}, so there is no move. Start one with newFrame.`;
    throw new SnookerError("frame-over", message, { scores: frame.scores });
  }
}
