import { seededRandom, SnookerError, type Outcome, type TableOptions } from "@snooker/geometry";
import { describeValue } from "@snooker/geometry/internal";
import * as v from "valibot";
import { leaderOf, type AnyFrame, type Frame, type ScoreFrame, type Scores, type Side } from "../frame/frame";
import type { Move, RefereeOptions, ScoreOutcome } from "../frame/move";
import { newFrame, newScoreFrame, type FrameOptions } from "../frame/new-frame";
import type { Ruling } from "../frame/ruling";
import { checked, Finite, whole } from "../frame/schemas";

/** Changes whenever this package would rule differently on any move. A match records it, for `verifyMatch`. */
export const RULES_VERSION = "1";

/** Tuned: the most frames in a match. It is over ten times the longest played today. */
export const MOST_FRAMES = 999;

/** A stroke on a real table, as `refereeInMatch` was told of it. */
export interface SeenStroke extends RefereeOptions {
  readonly kind: "seen";
}

/** A frame as a record holds it: the match knows the table. `frameAt` gives the whole frame. */
export type Snapshot<F extends AnyFrame = Frame> = Omit<F, "table">;

/** One move, with all that came of it. */
export interface MoveRecord<F extends AnyFrame = Frame> {
  readonly move: F extends Frame ? Move : Move | SeenStroke;
  /** Only for a stroke. */
  readonly outcome?: F extends Frame ? Outcome : ScoreOutcome;
  readonly ruling: Ruling;
  readonly after: Snapshot<F>;
}

/** One frame of a match. */
export interface FrameRecord<F extends AnyFrame = Frame> {
  /** For each seat, its player's index in the match's `players`. */
  readonly order: readonly number[];
  readonly start: Snapshot<F>;
  readonly moves: readonly MoveRecord<F>[];
}

/** What is agreed before a match. */
export interface MatchTerms extends Required<Pick<FrameOptions, "variant" | "breaker" | "handicap">> {
  /** Two or four names. Even indices are side 0. */
  readonly players: readonly string[];
  /** The most frames that are played. On aggregate, all of them are. */
  readonly bestOf: number;
  /** Whether total points decide, and not frames won. */
  readonly aggregate: boolean;
  /** Each frame's own seed follows from it. */
  readonly seed: number;
  /** Whether the first frame began from a given position. */
  readonly setUp: boolean;
  /** The simulator's version. */
  readonly engine: string | null;
  /** The `RULES_VERSION` that refereed it. */
  readonly rules: string;
}

/** A match with its whole record, as plain data. */
export interface Match<F extends AnyFrame = Frame> extends MatchTerms {
  /** Every frame begun, in order. */
  readonly frames: readonly FrameRecord<F>[];
  /** The frame to play in: the next is racked as soon as one ends. Once the match is over, the last. */
  readonly frame: F;
  readonly framesWon: Scores;
  /** Each side's points in the finished frames. */
  readonly totals: Scores;
  readonly over: boolean;
  /** Null until it is over, and for a draw over an even number of frames. */
  readonly winner: Side | null;
}

/** Options of `newMatch` and `newScoreMatch`. `handicap` applies to every frame, and `breaker` to the first. */
export interface MatchOptions<F extends AnyFrame = Frame> extends Pick<
  FrameOptions,
  "variant" | "players" | "breaker" | "handicap"
> {
  /** From 1, the default, to 999. An even number allows a draw. */
  readonly bestOf?: number;
  /** Play all `bestOf` frames, and decide on total points. */
  readonly aggregate?: boolean;
  /** 0 if left out. */
  readonly seed?: number;
  /** `ENGINE_VERSION` of @snooker/physics, or your own simulator's. */
  readonly engine?: string | null;
  /** A position from which to play the first frame. It then sets the table, variant, players, breaker and handicap. */
  readonly start?: F;
}

/** Tuned: the longest version of an engine or a referee, in characters. */
export const VersionSchema = v.pipe(v.string(), v.maxLength(1000, "Keep it within 1000 characters"));

const Terms = v.object({
  bestOf: v.optional(whole(1, MOST_FRAMES), 1),
  aggregate: v.optional(v.boolean(), false),
  seed: v.optional(Finite, 0),
  engine: v.nullish(VersionSchema, null),
});

/** A match on a simulated table, with its first frame racked. */
export function newMatch(options: MatchOptions & TableOptions = {}): Match {
  return begin(options, (frame) => newFrame({ ...frame, table: options.table })) as Match;
}

/** A match on a real table, for a scoreboard. Report its strokes to `refereeInMatch`. */
export function newScoreMatch(options: MatchOptions<ScoreFrame> = {}): Match<ScoreFrame> {
  return begin(options, newScoreFrame) as Match<ScoreFrame>;
}

function begin(options: MatchOptions<AnyFrame>, rack: (options: FrameOptions) => AnyFrame): Match<AnyFrame> {
  const agreed = checked(Terms, options, "options", "invalid-option");
  const { start } = options;
  if (start !== undefined && start?.over !== false) {
    const message = `options.start is ${describeValue(start)} that cannot be played on. Build one with frameFrom.`;
    throw new SnookerError("invalid-option", message, { path: "options.start" });
  }
  const scoring = scoringOf(agreed, 0, [0, 0]);
  const frame = start ? { ...start, ...scoring } : rack({ ...options, ...scoring, seed: seedOf(agreed, 0) });
  const { players, variant, breaker, handicap } = frame;
  const terms = { players, variant, breaker, handicap, ...agreed, setUp: start !== undefined, rules: RULES_VERSION };
  return assemble(terms, [{ order: players.map((_, i) => i), start: snapshotOf(frame), moves: [] }], frame);
}

/** A match from its record. `frame` is the last one as it stands. */
export function assemble(
  terms: MatchTerms,
  frames: readonly FrameRecord<AnyFrame>[],
  frame: AnyFrame,
): Match<AnyFrame> {
  const finished = frames.map(({ start, moves }) => moves.at(-1)?.after ?? start).filter(({ over }) => over);
  const tally = (count: (last: Snapshot<AnyFrame>, side: Side) => number): Scores => {
    const of = (side: Side): number => finished.reduce((sum, last) => sum + count(last, side), 0);
    return [of(0), of(1)];
  };
  const framesWon = tally(({ winner }, side) => (winner === side ? 1 : 0));
  const totals = tally(({ scores }, side) => scores[side]);
  const over = finished.length >= terms.bestOf || (!terms.aggregate && 2 * Math.max(...framesWon) > terms.bestOf);
  // Totals finish level only when the last frame was settled by something other than points.
  const leader = terms.aggregate ? (leaderOf(totals) ?? frame.winner) : leaderOf(framesWon);
  return { ...terms, frames, frame, framesWon, totals, over, winner: over ? leader : null };
}

/** S3 R3(b): the match with its next frame racked, if one is due. The break passes to the next seat. */
export function withNextFrame(match: Match<AnyFrame>): Match<AnyFrame> {
  const { frames, frame: last, variant, handicap } = match;
  if (match.over || !last.over) return match;
  const options = {
    variant,
    handicap,
    players: last.players,
    breaker: (last.breaker + 1) % last.players.length,
    seed: seedOf(match, frames.length),
    ...scoringOf(match, frames.length, match.totals),
  };
  const frame = last.table ? newFrame({ ...options, table: last.table }) : newScoreFrame(options);
  return {
    ...match,
    frame,
    frames: [...frames, { order: currentOf(match).order, start: snapshotOf(frame), moves: [] }],
  };
}

/** The record of the frame in play. */
export function currentOf({ frames }: Match<AnyFrame>): FrameRecord<AnyFrame> {
  return frames.at(-1) as FrameRecord<AnyFrame>;
}

/** A frame without its table. */
export function snapshotOf(frame: AnyFrame): Snapshot<AnyFrame> {
  const snapshot = { ...frame };
  delete snapshot.table;
  return snapshot;
}

function seedOf({ seed }: Pick<MatchTerms, "seed">, frameIndex: number): number {
  return Math.floor(seededRandom(seed, `frame ${frameIndex}`)() * 0x100000000);
}

function scoringOf(
  { aggregate, bestOf }: Pick<MatchTerms, "aggregate" | "bestOf">,
  frameIndex: number,
  totals: Scores,
): Pick<AnyFrame, "aggregate" | "lastFrame"> {
  return { aggregate: aggregate ? totals : null, lastFrame: !aggregate || frameIndex === bestOf - 1 };
}
