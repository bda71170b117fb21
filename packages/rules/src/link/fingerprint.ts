// What makes two records parts of one match. Links hold these hashes, so nothing that goes into them may change.

import { hashText } from "@snooker/geometry";
import {
  movesOf,
  plyOf,
  stateAfter,
  currentOf,
  type Match,
  type MatchTerms,
  type MoveAt,
  type MoveRecord,
  type Snapshot,
} from "../match/match";
import { assertMatch } from "../model/guards";
import { isSameState } from "./coarsen";

/** The same text for every link and save of one match, whatever part of it they hold. Give each match its own `seed`. */
export function matchKey(match: Match): string {
  assertMatch(match);
  return keyOfTerms(match);
}

/** `matchKey`, from the terms alone. */
export function keyOfTerms(terms: MatchTerms): string {
  const { seed, players, variant, bestOf, aggregate, handicap, breaker, reds, missRule, playAllFrames, shotClock } =
    terms;
  return hashText(
    JSON.stringify([
      seed,
      players,
      variant,
      bestOf,
      aggregate,
      handicap,
      breaker,
      reds,
      missRule,
      playAllFrames,
      shotClock,
    ]),
  );
}

/** The moves that a record holds, counted from the start of the whole match: `first` up to, but not including, `end`. */
export function spanOf(match: Match): { first: number; end: number } {
  const first = match.earlier?.moves ?? 0;
  return { first, end: first + plyOf(match) };
}

/** A hash of the match's first `count` moves and the scores that they left. `count` lies within its span. */
export function fingerprintAfter(match: Match, count: number): string {
  let fingerprint = match.earlier?.fingerprint ?? matchKey(match);
  let counted = spanOf(match).first;
  for (const { record } of movesOf(match)) {
    if (counted++ === count) break;
    fingerprint = hashText(fingerprint + JSON.stringify(essentialsOf(record)));
  }
  return fingerprint;
}

/** What every copy of a move has alike. Resting places are left out, as a reader with another engine has them rounded. */
function essentialsOf({ move, after }: MoveRecord): unknown[] {
  if (move.kind !== "stroke") return [move.kind, after.striker, after.scores, after.winner];
  const { angle, speed, tip, elevation } = move.shot;
  return [angle, speed, tip?.side, tip?.height, elevation, move.from?.x, move.from?.y, move.nominated, after.scores];
}

/** Where the move with this ply stands in a record or, past the last, where the next will. */
export function placeOfPly(match: Match, ply: number): MoveAt {
  for (const { frameIndex, moveIndex } of movesOf(match, ply)) return { frameIndex, moveIndex };
  return { frameIndex: match.frames.length - 1, moveIndex: currentOf(match).moves.length };
}

/** Whether two records of one match agree as far as both go. Those that do not meet cannot disagree. */
export function agree(one: Match, other: Match): boolean {
  const [a, b] = [spanOf(one), spanOf(other)];
  const shared = Math.min(a.end, b.end);
  if (shared < Math.max(a.first, b.first)) return true;
  if (fingerprintAfter(one, shared) !== fingerprintAfter(other, shared)) return false;
  const [mine, theirs] = [stateAt(one, shared), stateAt(other, shared)];
  // An excerpt stops at the end of its frame, where the match goes on to the next rack.
  if (mine.over !== theirs.over) return one.excerpt || other.excerpt;
  // Partners may change seats before a frame's first move.
  return isSameState(mine, { ...theirs, players: mine.players });
}

function stateAt(match: Match, count: number): Snapshot {
  const { frameIndex, moveIndex } = placeOfPly(match, count - spanOf(match).first);
  return stateAfter(match.frames[frameIndex] as Match["frames"][number], moveIndex);
}
