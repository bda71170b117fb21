import type { Outcome } from "@snooker/geometry";
import type { AnyFrame, Frame, Scores, Seat, Side, Variant } from "../model/frame";
import { assertMatch } from "../model/guards";
import type { Move, RefereeOptions, ScoreOutcome } from "../model/move";
import type { Ruling } from "../model/ruling";

/** Changes whenever this package would rule differently on any move. A match records it, for `verifyMatch`. */
export const RULES_VERSION = "2";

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

/** One move of a match. Both count from 0. */
export interface MoveAt {
  readonly frameIndex: number;
  readonly moveIndex: number;
}

/** Notes of your own, such as a venue or ids: any JSON object of up to 10,000 characters. */
export type Meta = Readonly<Record<string, unknown>>;

/** What was played before a record begins, as when a match is resumed at 2–1 or opened from a short link. */
export interface EarlierPlay {
  /** How many frames were finished. */
  readonly frames: number;
  readonly framesWon: Scores;
  /** Each side's points in those frames. */
  readonly totals: Scores;
  /** How many moves an earlier record holds, or 0 if there is none. */
  readonly moves: number;
  /** Tells those moves from any others, for `joinLink`. */
  readonly fingerprint: string | null;
}

/** What is agreed before a match. */
export interface MatchTerms {
  readonly variant: Variant;
  /** Who breaks off in the first frame. */
  readonly breaker: Seat;
  /** The points with which each side starts every frame. */
  readonly handicap: Scores;
  /** Two or four names. Even indices are side 0. */
  readonly players: readonly string[];
  /** The most frames that are played. On aggregate, all of them are. */
  readonly bestOf: number;
  /** Whether total points decide, and not frames won. */
  readonly aggregate: boolean;
  /** Whether dead frames are played out, once a side has won more than half. */
  readonly playAllFrames: boolean;
  /** How many reds are racked in every frame. */
  readonly reds: number;
  /** Whether Foul and a Miss is called. */
  readonly missRule: boolean;
  /** The seconds allowed for each move, if there is a limit. Whoever keeps the clock sends `timeout`. */
  readonly shotClock: number | null;
  readonly meta: Meta | null;
  /** Null if the record begins with the match. `framesWon` and `totals` count it in. */
  readonly earlier: EarlierPlay | null;
  /** Whether this is one frame cut from a match, as in a link. It is then over when that frame is. */
  readonly excerpt: boolean;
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
  /** The side that resigned the match, if one did. */
  readonly resigned: Side | null;
}

/** How many moves a match's record holds. It adds one number for each frame. */
export function plyOf(match: Match<AnyFrame>): number {
  assertMatch(match);
  return match.frames.reduce((sum, { moves }) => sum + moves.length, 0);
}

/** The record of the frame in play. */
export function currentOf({ frames }: Match<AnyFrame>): FrameRecord<AnyFrame> {
  return frames.at(-1) as FrameRecord<AnyFrame>;
}

/** A frame after this many of its moves, or after all of them. */
export function stateAfter<F extends AnyFrame>({ start, moves }: FrameRecord<F>, count = moves.length): Snapshot<F> {
  return moves[count - 1]?.after ?? start;
}

/** A frame without its table. */
export function snapshotOf(frame: AnyFrame): Snapshot<AnyFrame> {
  const snapshot = { ...frame };
  delete snapshot.table;
  return snapshot;
}

/** Each move of a match from the one with this ply, with where it stands. */
export function* movesOf<F extends AnyFrame>(
  { frames }: Match<F>,
  fromPly = 0,
): Generator<
  MoveAt & { readonly record: MoveRecord<F>; readonly before: Snapshot<F>; readonly order: readonly number[] }
> {
  let skip = fromPly;
  for (const [frameIndex, frame] of frames.entries()) {
    for (let moveIndex = Math.max(0, skip); moveIndex < frame.moves.length; moveIndex++) {
      const record = frame.moves[moveIndex] as MoveRecord<F>;
      yield { frameIndex, moveIndex, record, before: stateAfter(frame, moveIndex), order: frame.order };
    }
    skip -= frame.moves.length;
  }
}
