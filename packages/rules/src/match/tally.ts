// How a match goes on from its record: the tally, whether it is over, and the next frame.

import { seededRandom, type Table } from "@snooker/geometry";
import { drawSeed } from "@snooker/geometry/internal";
import { leaderOf, opponentOf, type AnyFrame, type Scores, type Side } from "../model/frame";
import { penaltyPointsRequired } from "../model/points";
import { newFrame, newScoreFrame, type FrameOptions } from "../referee/new-frame";
import {
  currentOf,
  snapshotOf,
  stateAfter,
  type EarlierPlay,
  type FrameRecord,
  type Match,
  type MatchTerms,
  type MoveRecord,
} from "./match";

/** The finished frames of a match. */
export type Tally = Pick<EarlierPlay, "frames" | "framesWon" | "totals">;

/** The tally of these frames, added to what was played before them. */
export function tallyOf({ earlier }: Pick<MatchTerms, "earlier">, records: readonly FrameRecord<AnyFrame>[]): Tally {
  let frames = earlier?.frames ?? 0;
  const framesWon: [number, number] = [...(earlier?.framesWon ?? [0, 0])];
  const totals: [number, number] = [...(earlier?.totals ?? [0, 0])];
  for (const record of records) {
    const { over, winner, scores } = stateAfter(record);
    if (!over) continue;
    frames++;
    if (winner !== null) framesWon[winner]++;
    totals[0] += scores[0];
    totals[1] += scores[1];
  }
  return { frames, framesWon, totals };
}

/** Whether a tally leaves no frame to play. */
export function isComplete(terms: Pick<MatchTerms, "bestOf" | "aggregate" | "playAllFrames">, tally: Tally): boolean {
  return tally.frames >= terms.bestOf || (!terms.playAllFrames && hasMajority(terms, tally.framesWon));
}

function hasMajority({ aggregate, bestOf }: Pick<MatchTerms, "bestOf" | "aggregate">, framesWon: Scores): boolean {
  return !aggregate && 2 * Math.max(...framesWon) > bestOf;
}

/** A match from its record. `frame` is the last one as it stands. */
export function assemble(
  terms: MatchTerms,
  frames: readonly FrameRecord<AnyFrame>[],
  frame: AnyFrame,
): Match<AnyFrame> {
  const tally = tallyOf(terms, frames);
  const move = frames.at(-1)?.moves.at(-1)?.move;
  const resigned = move?.kind === "resign" && move.scope === "match" ? move.side : null;
  const decided = resigned !== null || isComplete(terms, tally);
  const over = decided || (terms.excerpt && frame.over);
  const winner = decided ? winnerOf(terms, tally, frame, move) : over ? frame.winner : null;
  return { ...terms, frames, frame, framesWon: tally.framesWon, totals: tally.totals, over, winner, resigned };
}

function winnerOf(terms: MatchTerms, tally: Tally, last: AnyFrame, move?: MoveRecord<AnyFrame>["move"]): Side | null {
  if (move?.kind === "resign") {
    const opponent = opponentOf(move.side);
    // To retire from a dead frame does not give back a match that is won.
    if (move.scope === "match" && !hasMajority(terms, tally.framesWon)) return opponent;
    // Nor can a lead on aggregate be kept safe by giving up the last frame.
    if (terms.aggregate && penaltyPointsRequired({ ...last, over: false }, opponent) === 0) return opponent;
  }
  // Totals finish level only when the last frame was settled by something other than points.
  return terms.aggregate ? (leaderOf(tally.totals) ?? last.winner) : leaderOf(tally.framesWon);
}

/** The match with one more move in its frame, which `frame` shows. A next frame is not yet racked. */
export function withMove(match: Match<AnyFrame>, record: MoveRecord<AnyFrame>, frame: AnyFrame): Match<AnyFrame> {
  const { order, start, moves } = currentOf(match);
  const frames = match.frames.slice();
  frames[frames.length - 1] = { order, start, moves: [...moves, record] };
  return frame.over ? assemble(match, frames, frame) : { ...match, frames, frame };
}

/** The match with a frame begun. The players sit as in the last. */
export function withFrame(match: Match<AnyFrame>, frame: AnyFrame): Match<AnyFrame> {
  const record = { order: currentOf(match).order, start: snapshotOf(frame), moves: [] };
  return { ...match, frame, frames: [...match.frames, record] };
}

/** S3 R3(b): the match with its next frame racked, if one is due. The break passes to the next seat. */
export function withNextFrame(match: Match<AnyFrame>): Match<AnyFrame> {
  const { players, breaker, table, over } = match.frame;
  if (match.over || !over) return match;
  const { variant, handicap, reds, missRule } = match;
  const options = { variant, handicap, reds, missRule, players, breaker: (breaker + 1) % players.length };
  return withFrame(match, rackFrame({ ...options, ...frameTermsOf(match, tallyOf(match, match.frames)) }, table));
}

/** A new frame on this table or, without one, on a scoreboard. */
export function rackFrame(options: FrameOptions, table: Table | undefined): AnyFrame {
  return table ? newFrame({ ...options, table }) : newScoreFrame(options);
}

/** What a frame takes from its place in the match. */
export function frameTermsOf(
  { seed, aggregate, bestOf }: Pick<MatchTerms, "seed" | "aggregate" | "bestOf">,
  { frames, totals }: Tally,
): Pick<AnyFrame, "seed" | "aggregate" | "lastFrame"> {
  return {
    seed: drawSeed(seededRandom(seed, `frame ${frames}`)),
    aggregate: aggregate ? totals : null,
    lastFrame: !aggregate || frames === bestOf - 1,
  };
}
