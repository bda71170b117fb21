import { applyEntry, encodeMatch, type Match, parseMatch, type ScoreFrame, undoMove } from "@snooker/rules";
import * as v from "valibot";

/** A match on a real table. */
export type ScoreMatch = Match<ScoreFrame>;

const FORMAT = "snooker-scorecard";
const VERSION = 1;

const TapSchema = v.object({
  /** When it was made, in milliseconds since 1970. */
  at: v.number(),
  /** The move, as `encodeEntry` gives it. */
  entry: v.string(),
  /** It takes the place of the move before, as when a foul is then called a miss. */
  amends: v.optional(v.boolean()),
});

const ScorecardSchema = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  id: v.string(),
  startedAt: v.number(),
  /** The match's record before its first move. */
  opening: v.string(),
  taps: v.array(TapSchema),
  /** How many of the taps stand. The rest have been undone, and can be redone. */
  played: v.number(),
  /** Whether the score is sent to the server, for a wall or a stream. */
  shared: v.boolean(),
});

/** One step of undo. */
export type Tap = v.InferOutput<typeof TapSchema>;

/** All that is stored of a match. It holds the referee's rulings, so a later release opens it as it was scored. */
export type Scorecard = v.InferOutput<typeof ScorecardSchema>;

/** A scorecard, and the match that its taps lead to. */
export interface Scoring {
  readonly card: Scorecard;
  readonly match: ScoreMatch;
}

/** An empty scorecard for a match that has had no move. */
export function startScoring(match: ScoreMatch): Scoring {
  const startedAt = Date.now();
  const id = `${startedAt}-${Math.random().toString(36).slice(2)}`;
  const opening = encodeMatch(match);
  return {
    match,
    card: { format: FORMAT, version: VERSION, id, startedAt, opening, taps: [], played: 0, shared: false },
  };
}

/** The match after one more tap. */
export function withTap(match: ScoreMatch, { entry, amends }: Tap): ScoreMatch {
  return applyEntry(amends ? undoMove(match) : match, entry);
}

/** Opens a stored scorecard, or throws an error that says why it cannot be opened. */
export function readScorecard(text: string): Scoring {
  const data = JSON.parse(text) as Partial<Scorecard> | null;
  if (Number(data?.version) > VERSION) throw new Error("A newer release of the game stored it.");
  const card = v.parse(ScorecardSchema, data);
  const opened = parseMatch(card.opening, { scoreboard: true });
  if (!opened.ok) throw opened.error;
  const standing = card.taps.slice(0, card.played);
  if (standing.length !== card.played) throw new Error("Some of its taps are missing.");
  return { card, match: standing.reduce(withTap, opened.match) };
}
