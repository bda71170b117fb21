import { clubTable, SnookerError, tournamentTable, type Table } from "@snooker/geometry";
import { describeValue, rejectUnknownKeys } from "@snooker/geometry/internal";
import * as v from "valibot";
import { frameAt } from "../match/history";
import { movesOf, plyOf, stateAfter, type FrameRecord, type Match, type MoveAt } from "../match/match";
import { newMatch } from "../match/new-match";
import { assemble, tallyOf } from "../match/tally";
import { authorOf } from "../match/visits";
import { checked } from "../model/checked";
import type { Frame } from "../model/frame";
import { assertLayout, assertMatch, isMatch } from "../model/guards";
import type { Stroke } from "../model/move";
import { MoveSchema, whole } from "../model/schemas";
import { encodeMatch } from "../record/encode";
import { coarsened } from "./coarsen";
import { wrap } from "./envelope";
import { fingerprintAfter, placeOfPly, spanOf } from "./fingerprint";
import { countMoves } from "./limits";
import { packFrames } from "./pack";

/** What to put in a link. */
export type LinkContent =
  /** A frame that is not over, with its scores, names and table. */
  | { readonly kind: "position"; readonly frame: Frame }
  /** The same within a match, whose tally it then shows. Without indices, it is the position now. */
  | ({ readonly kind: "position"; readonly match: Match } & Partial<MoveAt>)
  /** That move, or the whole break of which it is part, with the stroke that ended it. */
  | ({ readonly kind: "stroke" | "break"; readonly match: Match } & MoveAt)
  | { readonly kind: "frame"; readonly match: Match; readonly frameIndex: number }
  /** A whole match, to play on. `watch` is the first move that the other player has not seen: if left out, the start of the last visit. */
  | { readonly kind: "play"; readonly match: Match; readonly watch?: MoveAt }
  /**
   * The short link for playing by link: the moves since the other end's last, with the position, tally and fingerprint
   * before them. `sender` lists the indices in `match.players` of those whose moves this end makes, computers included.
   */
  | { readonly kind: "turn"; readonly match: Match; readonly sender: readonly number[] }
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

/** The fields of each kind, besides `kind`. */
const FIELDS: Readonly<Record<LinkKind, readonly string[]>> = {
  position: ["frame", "match", "frameIndex", "moveIndex"],
  stroke: ["match", "frameIndex", "moveIndex"],
  break: ["match", "frameIndex", "moveIndex"],
  frame: ["match", "frameIndex", "moveIndex"],
  play: ["match", "watch"],
  turn: ["match", "sender"],
  fault: ["frame", "stroke", "engine", "message"],
};

/** Tuned: how much of a fault's message is kept, in characters. */
const LONGEST_MESSAGE = 500;

/** Text for a URL's fragment, in letters, digits, `-` and `_`. `parseLink` opens it. It simulates nothing. */
export function encodeLink(content: LinkContent): string {
  validateFields(content);
  const { match, ...extras } = partsOf(content);
  countMoves(match.frames);
  const { table } = match.frame;
  const coarse = { ...match, frames: match.frames.map((frame) => coarsened(frame, table)) };
  const { frames, ...record } = JSON.parse(encodeMatch(coarse)) as Record<string, unknown>;
  if (standardTable(table.id)?.hash === table.hash) record.table = `${table.id} ${table.hash}`;
  const { numbers, ...packed } = packFrames(frames);
  const version = content.kind === "turn" || record.version !== 1 ? 2 : 1;
  return wrap({ outline: JSON.stringify({ kind: content.kind, ...extras, record, ...packed }), numbers }, version);
}

/** The table that a link may give by its name alone. */
export function standardTable(id: string | undefined): Table | undefined {
  return [tournamentTable, clubTable].find((table) => table.id === id);
}

/** A list of indices in a match's `players`. */
export function playersSchema({ players }: Match): v.GenericSchema<readonly number[], number[]> {
  const message = "List the indices in match.players of those whose moves are made at one end";
  return v.pipe(v.array(whole(0, players.length - 1), message), v.nonEmpty(message), v.maxLength(4, message));
}

function validateFields(content: LinkContent): void {
  if (isMatch(content) || !Object.hasOwn(FIELDS, content?.kind)) {
    const kinds = Object.keys(FIELDS).join(", ");
    const message = `There is no kind of link called ${describeValue(content?.kind)}. Give { kind, ... }, with one of: ${kinds}.`;
    throw new SnookerError("invalid-option", message, { kind: content?.kind });
  }
  rejectUnknownKeys(content, new Set(["kind", ...FIELDS[content.kind]]), `a "${content.kind}" link`);
  if (content.kind === "fault" || (content.kind === "position" && !("match" in content))) return;
  assertMatch(content.match);
  assertLayout(content.match.frame);
}

function partsOf(content: LinkContent): { match: Match; watch?: MoveAt; sender?: number[]; fault?: object } {
  switch (content.kind) {
    case "position": {
      if (!("match" in content)) return { match: matchFrom(content.frame, null) };
      const { match, frameIndex = match.frames.length - 1 } = content;
      assertPlayable(frameAt(match, frameIndex, content.moveIndex));
      const { moveIndex = (match.frames[frameIndex] as FrameRecord).moves.length } = content;
      return { match: excerpt(match, { frameIndex, moveIndex }, moveIndex) };
    }
    case "fault": {
      const stroke = checked(MoveSchema.options[0], content.stroke, "stroke", "invalid-move");
      const message = String(content.message ?? "").slice(0, LONGEST_MESSAGE);
      return { match: matchFrom(content.frame, content.engine), fault: { stroke, message } };
    }
    case "frame":
      return { match: excerpt(content.match, { frameIndex: content.frameIndex, moveIndex: 0 }) };
    case "stroke":
    case "break": {
      const { match, frameIndex, moveIndex } = content;
      frameAt(match, frameIndex, moveIndex);
      frameAt(match, frameIndex, moveIndex + 1);
      const record = match.frames[frameIndex] as FrameRecord;
      const [first, last] = content.kind === "break" ? breakAround(record, moveIndex) : [moveIndex, moveIndex];
      return { match: excerpt(match, { frameIndex, moveIndex: first }, last + 1) };
    }
    case "play": {
      const { match, watch: { frameIndex, moveIndex } = lastVisit(match) } = content;
      frameAt(match, frameIndex, moveIndex);
      return { match, watch: { frameIndex, moveIndex } };
    }
    case "turn": {
      const { match } = content;
      const sender = checked(playersSchema(match), content.sender, "sender", "invalid-option");
      // A finished match keeps its last move, as no record starts from a frame that is over.
      const ply = Math.min(firstUnseen(match, sender), plyOf(match) - Number(match.over));
      return { match: cutBefore(match, placeOfPly(match, ply)), sender };
    }
  }
}

/** The ply after the last move that the other end made. */
function firstUnseen(match: Match, sender: readonly number[]): number {
  const authors = Array.from(movesOf(match), ({ record, before, order }) => order[authorOf(before, record)] as number);
  return authors.map((player) => sender.includes(player)).lastIndexOf(false) + 1;
}

function assertPlayable(frame: Frame): void {
  assertLayout(frame);
  if (!frame.over) return;
  const message = "The frame is over, so it has no position to play. Link to a stroke or the frame.";
  throw new SnookerError("frame-over", message);
}

/** A match of one frame, which starts here. */
function matchFrom(start: Frame, engine: string | null): Match {
  assertPlayable(start);
  const match = newMatch({ start, engine });
  // The frame keeps any aggregate that it had, as that bears on its rulings.
  return { ...match, frames: [{ ...(match.frames[0] as FrameRecord), start }] };
}

/** The match from one move on. What came before is left as a tally and a fingerprint. */
function cutBefore(match: Match, { frameIndex, moveIndex }: MoveAt): Match {
  frameAt(match, frameIndex, moveIndex);
  if (frameIndex === 0 && moveIndex === 0) return match;
  const finished = match.frames.slice(0, frameIndex);
  const moves = spanOf({ ...match, frames: finished }).end + moveIndex;
  const earlier = { ...tallyOf(match, finished), moves, fingerprint: fingerprintAfter(match, moves) };
  const [cut, ...later] = match.frames.slice(frameIndex) as [FrameRecord, ...FrameRecord[]];
  const first = { order: cut.order, start: stateAfter(cut, moveIndex), moves: cut.moves.slice(moveIndex) };
  return { ...match, setUp: true, earlier, frames: [first, ...later] };
}

/** The moves of one frame, from `from` up to the index `to`. */
function excerpt(match: Match, from: MoveAt, to = Infinity): Match {
  const rest = cutBefore(match, from);
  const frame = rest.frames[0] as FrameRecord;
  const kept = { ...frame, moves: frame.moves.slice(0, to - from.moveIndex) };
  return assemble({ ...rest, excerpt: true }, [kept], { ...stateAfter(kept), table: match.frame.table }) as Match;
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
