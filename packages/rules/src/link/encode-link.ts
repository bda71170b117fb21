import { clubTable, SnookerError, tournamentTable, type Table } from "@snooker/geometry";
import { describeValue } from "@snooker/geometry/internal";
import type { Frame } from "../model/frame";
import type { Stroke } from "../model/move";
import { checked } from "../model/checked";
import { MoveSchema } from "../model/schemas";
import { frameAt } from "../match/history";
import type { FrameRecord, Match, MoveAt } from "../match/match";
import { newMatch } from "../match/new-match";
import { encodeMatch } from "../record/encode";
import { coarsened } from "./coarsen";
import { tooLarge, wrap } from "./envelope";
import { packFrames } from "./pack";

/** What to put in a link. */
export type LinkContent =
  /** A frame that is not over, with its scores, names and table. */
  | { readonly kind: "position"; readonly frame: Frame }
  /** That move, or the whole break of which it is part, with the stroke that ended it. */
  | ({ readonly kind: "stroke" | "break"; readonly match: Match } & MoveAt)
  | { readonly kind: "frame"; readonly match: Match; readonly frameIndex: number }
  /** A whole match, to play on. `watch` is the first move that the other player has not seen: if left out, the start of the last visit. */
  | { readonly kind: "play"; readonly match: Match; readonly watch?: MoveAt }
  /** A stroke on which the simulator of version `engine` threw, with what it said. */
  | {
      readonly kind: "fault";
      readonly frame: Frame;
      readonly stroke: Stroke;
      readonly engine: string;
      readonly message?: string;
    };

/** The kinds of link. */
export type LinkKind = LinkContent["kind"];

/** Tuned: the most moves in a link. A best of 35 has a few thousand. */
const MOST_MOVES = 10_000;

/** Tuned: how much of a fault's message is kept, in characters. */
const LONGEST_MESSAGE = 500;

/** Text for a URL's fragment, in letters, digits, `-` and `_`. `parseLink` opens it. It simulates nothing. */
export function encodeLink(content: LinkContent): string {
  const { match, ...extras } = partsOf(content);
  validateMoveCount(match.frames);
  const { table } = match.frame;
  const coarse = { ...match, frames: match.frames.map((frame) => coarsened(frame, table)) };
  const { frames, ...record } = JSON.parse(encodeMatch(coarse)) as Record<string, unknown>;
  if (standardTable(table.id)?.hash === table.hash) record.table = `${table.id} ${table.hash}`;
  const { numbers, ...packed } = packFrames(frames);
  return wrap({ outline: JSON.stringify({ kind: content.kind, ...extras, record, ...packed }), numbers });
}

/** The table that a link may give by its name alone. */
export function standardTable(id: string | undefined): Table | undefined {
  return [tournamentTable, clubTable].find((table) => table.id === id);
}

/** Throws `link-too-large` if these frames have too many moves. */
export function validateMoveCount(frames: readonly { readonly moves: readonly unknown[] }[]): void {
  const count = frames.reduce((sum, { moves }) => sum + moves.length, 0);
  if (count > MOST_MOVES) throw tooLarge(count, MOST_MOVES, "moves");
}

function partsOf(content: LinkContent): { match: Match; watch?: MoveAt; fault?: object } {
  switch (content?.kind) {
    case "position":
      return { match: matchFrom(content.frame, null) };
    case "fault": {
      const stroke = checked(MoveSchema.options[0], content.stroke, "stroke", "invalid-move");
      const message = String(content.message ?? "").slice(0, LONGEST_MESSAGE);
      return { match: matchFrom(content.frame, content.engine), fault: { stroke, message } };
    }
    case "frame":
      return { match: excerpt(content.match, content.frameIndex, 0) };
    case "stroke":
    case "break": {
      const { match, frameIndex, moveIndex } = content;
      frameAt(match, frameIndex, moveIndex);
      frameAt(match, frameIndex, moveIndex + 1);
      const record = match.frames[frameIndex] as FrameRecord;
      const [first, last] = content.kind === "break" ? breakAround(record, moveIndex) : [moveIndex, moveIndex];
      return { match: excerpt(match, frameIndex, first, last + 1) };
    }
    case "play": {
      const { match, watch: { frameIndex, moveIndex } = lastVisit(match) } = content;
      frameAt(match, frameIndex, moveIndex);
      return { match, watch: { frameIndex, moveIndex } };
    }
  }
  const { kind } = (content ?? {}) as { kind?: unknown };
  const message = `There is no kind of link called ${describeValue(kind)}. Use position, stroke, break, frame, play or fault.`;
  throw new SnookerError("invalid-option", message, { kind });
}

/** A match of one frame, which starts here. */
function matchFrom(start: Frame, engine: string | null): Match {
  if (start?.over) {
    throw new SnookerError(
      "frame-over",
      "The frame is over, so it has no position to play. Link to a stroke or the frame.",
    );
  }
  if (!start?.layout) {
    throw new SnookerError("no-layout", "A link needs the balls' positions. Give a Frame, from newFrame or frameFrom.");
  }
  const match = newMatch({ start, engine });
  // The frame keeps any aggregate that it had, as that bears on its rulings.
  return { ...match, frames: [{ ...(match.frames[0] as FrameRecord), start }] };
}

function excerpt(match: Match, frameIndex: number, from: number, to?: number): Match {
  const base = matchFrom(frameAt(match, frameIndex, from), match.engine);
  const moves = (match.frames[frameIndex] as FrameRecord).moves.slice(from, to);
  return { ...base, rules: match.rules, frames: [{ ...(base.frames[0] as FrameRecord), moves }] };
}

/** The first and last moves of the run of scoring strokes about this one, taking in the stroke that ended it. */
function breakAround({ start, moves }: FrameRecord, moveIndex: number): [number, number] {
  const opens = (i: number): boolean => i === 0 || (moves[i - 1]?.after ?? start).break === 0;
  let [first, last] = [moveIndex, moveIndex];
  while (!opens(first)) first--;
  while (last + 1 < moves.length && !opens(last + 1)) last++;
  return [first, last];
}

/** Where the last player to move began moving. It is in the frame before, if they carried on from one into the next. */
function lastVisit({ frames }: Match): MoveAt {
  const made = frames.flatMap(({ start, moves, order }, frameIndex) =>
    moves.map((_, moveIndex) => ({
      frameIndex,
      moveIndex,
      player: order[(moves[moveIndex - 1]?.after ?? start).striker],
    })),
  );
  let first = made.length - 1;
  while (first > 0 && made[first - 1]?.player === made[first]?.player) first--;
  return made[first] ?? { frameIndex: 0, moveIndex: 0 };
}
