// One place in a record or a link. People count frames and moves from 1.

import { frameAt, type AnyFrame, type Frame, type FrameRecord, type Match, type MoveRecord } from "@snooker/rules";
import { countOf, refuse, type Values } from "../terminal/arguments";
import { matchIn, type Source } from "./source";

/** The options that choose the place. */
export const MOMENT_OPTIONS = { frame: { type: "string" }, move: { type: "string" } } as const;

/** Their lines in a command's help. */
export const MOMENT_HELP = `  --frame N           in a record or a link: this frame
  --move N            the position in which this move of the frame was made`;

/** A position, with the move that was made in it if there was one. */
export interface Moment {
  readonly frame: Frame;
  readonly played?: MoveRecord;
}

/** A frame's number in its match, of which a record may hold only the later part. */
export function frameNumber({ earlier }: Match<AnyFrame>, frameIndex: number): number {
  return (earlier?.frames ?? 0) + frameIndex + 1;
}

/** The index of the frame that `--frame` names. */
export function frameIndexOf(match: Match, text: string): number {
  const [first, last] = [frameNumber(match, 0), frameNumber(match, match.frames.length - 1)];
  return countOf("--frame", text, last, first) - first;
}

/** The place that the options choose. Without them it is the start of a shared stroke or break, or else the latest. */
export function momentIn(source: Source, options: Values<typeof MOMENT_OPTIONS>): Moment {
  if (source.kind === "position" && (options.frame ?? options.move) === undefined) return { frame: source.frame };
  const match = matchIn(source);
  const frameIndex = options.frame === undefined ? usualFrame(match, options.move) : frameIndexOf(match, options.frame);
  const { moves } = match.frames[frameIndex] as FrameRecord;
  const isShared = source.kind === "link" && (source.link.kind === "stroke" || source.link.kind === "break");
  const usualMove = isShared ? source.link.watch.moveIndex : moves.length;
  // One past the last move is where the frame stands now.
  const moveIndex = options.move === undefined ? usualMove : countOf("--move", options.move, moves.length + 1) - 1;
  return { frame: frameAt(match, frameIndex, moveIndex), played: moves[moveIndex] };
}

function usualFrame({ frames }: Match, move: string | undefined): number {
  if (move !== undefined && frames.length > 1) refuse("--move", move, "There are several frames, so give --frame too");
  return frames.length - 1;
}
