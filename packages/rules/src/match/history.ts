import { SnookerError } from "@snooker/geometry";
import { describeValue } from "@snooker/geometry/internal";
import type { AnyFrame } from "../model/frame";
import { assertMatch } from "../model/guards";
import { clearOfJaws } from "../position/recut-jaws";
import { stateAfter, type FrameRecord, type Match } from "./match";
import { assemble, withNextFrame } from "./tally";

/**
 * A frame as it stood after `moveIndex` of its moves, which is just before the move of that index. Both count from 0;
 * without `moveIndex`, it is the frame after its last move. Nothing is simulated or refereed again.
 */
export function frameAt<F extends AnyFrame>(match: Match<F>, frameIndex: number, moveIndex?: number): F;
export function frameAt(match: Match<AnyFrame>, frameIndex: number, moveIndex?: number): AnyFrame {
  assertMatch(match);
  validateIndex("frameIndex", frameIndex, match.frames.length - 1);
  const record = match.frames[frameIndex] as FrameRecord<AnyFrame>;
  const played = moveIndex ?? record.moves.length;
  validateIndex("moveIndex", played, record.moves.length);
  const { table } = match.frame;
  return { ...stateAfter(record, played), ...(table && { table }) };
}

/** The match as it stood at `frameAt` of the same indices, with every later move taken back. */
export function matchAt<F extends AnyFrame>(match: Match<F>, frameIndex: number, moveIndex?: number): Match<F>;
export function matchAt(match: Match<AnyFrame>, frameIndex: number, moveIndex?: number): Match<AnyFrame> {
  const frame = frameAt(match, frameIndex, moveIndex);
  const record = match.frames[frameIndex] as FrameRecord<AnyFrame>;
  const frames = [...match.frames.slice(0, frameIndex), { ...record, moves: record.moves.slice(0, moveIndex) }];
  return withNextFrame(assemble(match, frames, clearOfJaws(frame)));
}

/** The match with its last move taken back, even one that ended a frame. With no move to take back, it is unchanged. */
export function undoMove<F extends AnyFrame>(match: Match<F>): Match<F> {
  assertMatch(match);
  const counts = match.frames.map(({ moves }) => moves.length);
  const frameIndex = counts.length - (counts.at(-1) ? 1 : 2);
  const count = counts[frameIndex];
  return count ? matchAt(match, frameIndex, count - 1) : match;
}

/** Throws `index-out-of-range` unless this is a whole number from 0 to `last`. */
export function validateIndex(name: string, index: number, last: number): void {
  if (Number.isInteger(index) && index >= 0 && index <= last) return;
  const message = `${name} is ${describeValue(index)}. Give a whole number from 0 to ${last}.`;
  throw new SnookerError("index-out-of-range", message, { [name]: index });
}
