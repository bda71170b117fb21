// A standard's hands. It needs nothing of the search, so a program that imports only this stays small.

import { ballsOf, hashText, playableShot, seededRandom, type Layout } from "@snooker/geometry";
import { knownKeys, rejectUnknownKeys } from "@snooker/geometry/internal";
import { simulate } from "@snooker/physics";
import { play, type Frame, type Move, type Stroke } from "@snooker/rules";
import { checkPlayable } from "../input/check-frame";
import { difficultyOf, drawSlip, withSlip, type Difficulty } from "./error";
import { routeOf } from "./route";
import { isFlawless, standardOf, type LevelOptions, type Standard } from "./standards";

/** Options of `withError`. */
export interface ErrorOptions extends LevelOptions {
  /** Any finite number; 0 if left out. Give each move its own, or the same position always gets the same luck. */
  readonly seed?: number;
}

const OPTIONS = /* @__PURE__ */ knownKeys<ErrorOptions>({ level: true, seed: true });

/**
 * Anyone's move, as a standard's hands would play it: the very error that `chooseMove` adds to its own strokes. A
 * stroke's `shot` gets the error, and `intended` is the shot that was given. Any other move comes back as it is. It
 * costs one simulation, and throws as `play` does for a stroke that is not allowed.
 */
export function withError(frame: Frame, move: Stroke, options?: ErrorOptions): Stroke;
export function withError(frame: Frame, move: Move, options?: ErrorOptions): Move;
export function withError(frame: Frame, move: Move, options: ErrorOptions = {}): Move {
  rejectUnknownKeys(options, OPTIONS, "the options of withError");
  const { level = "champion", seed = 0 } = options;
  const standard = standardOf(level);
  checkPlayable(frame);
  const random = randomFor(frame, seed, "error");
  // A missing move goes on, for `play` to refuse.
  if (move?.kind && move.kind !== "stroke") return move;
  const { events } = play(frame, move, simulate).simulation;
  const route = routeOf(layoutFor(frame, move), move.shot, events, frame.table);
  return struck(frame, move, difficultyOf(route, frame), standard, random);
}

/** A stroke with one draw of a standard's error. */
export function struck(
  frame: Frame,
  stroke: Stroke,
  difficulty: Difficulty,
  standard: Standard,
  random: () => number,
): Stroke {
  const intended = stroke.shot;
  if (isFlawless(standard)) return { ...stroke, intended };
  const { table } = frame;
  const slipped = withSlip(intended, drawSlip(random), standard, table, difficulty);
  return { ...stroke, shot: playableShot(layoutFor(frame, stroke), slipped, { table }), intended };
}

/** The balls as a stroke finds them, with the cue ball placed if it was in hand. */
export function layoutFor({ layout }: Frame, { from }: Pick<Stroke, "from">): Layout {
  return from ? { ...layout, cue: from } : layout;
}

/** Seeded numbers for one purpose in one position. The scores play no part, so luck cannot follow them. */
export function randomFor(frame: Frame, seed: number, purpose: "plan" | "error"): () => number {
  const position = hashText(
    JSON.stringify([ballsOf(frame.layout).map(([, { x, y }]) => [x, y]), frame.misses, frame.striker]),
  );
  return seededRandom(seed, `${purpose} ${position}`);
}
