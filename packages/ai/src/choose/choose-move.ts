import type { Frame, Move } from "@snooker/rules";
import { settingsOf, type ThinkOptions } from "../context/options";
import { calibrated } from "../evaluate/calibration";
import { withError } from "../skill/with-error";
import { think, type RankedMove } from "./think";

/**
 * The moves worth considering, best first, as they are meant. It lists three or more where it can, and always one.
 * Throws for a finished frame, a `ScoreFrame` or a bad option.
 */
export function analyse(frame: Frame, options: ThinkOptions = {}): RankedMove[] {
  return think(frame, settingsOf(options, "analyse"), { least: 3 }).map(published);
}

/**
 * The first option of `analyse`, as this standard really plays it: a stroke's `shot` has its error, and `intended` is
 * the shot without. The same frame and options give the same move in every JavaScript engine.
 */
export function chooseMove(frame: Frame, options: ThinkOptions = {}): Move {
  const settings = settingsOf(options, "chooseMove");
  const { move } = think(frame, settings)[0] as RankedMove;
  return withError(frame, move, { level: settings.standard, seed: settings.seed });
}

/** An option with its win chance calibrated, as callers see it. */
export function published(option: RankedMove): RankedMove {
  return { ...option, winChance: calibrated(option.winChance, "search") };
}
