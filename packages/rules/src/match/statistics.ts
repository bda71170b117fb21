import type { AnyFrame, Frame } from "../model/frame";
import { assertMatch } from "../model/guards";
import { frameAt } from "./history";
import type { Match, MoveRecord } from "./match";
import { isAimedAtPot } from "./pot-attempt";
import { authorOf } from "./visits";

/** One player's figures. Strokes played before a re-rack still count. */
export interface PlayerStatistics {
  readonly name: string;
  /** Those entered one by one. A visit's total adds only to `points` and `breaks`. */
  readonly strokes: number;
  /** From pots alone. */
  readonly points: number;
  /** Every break of one point or more, in order. One in progress is included. */
  readonly breaks: readonly number[];
  readonly highestBreak: number;
  /** Strokes that scored. */
  readonly pots: number;
  /** Those, and the failures that are known to be attempts: by a stroke's `attempt` or, on a simulated table, its aim. */
  readonly potAttempts: number;
  /** `pots` as a share of `potAttempts`, or null if there were none, or if it is not known how many. */
  readonly potSuccess: number | null;
  readonly fouls: number;
  /** The fouls that were also misses. */
  readonly misses: number;
  /** Given away by those fouls. */
  readonly penaltyPoints: number;
}

/** A move, with the frame that it was made in. */
interface Turn extends MoveRecord<AnyFrame> {
  readonly before: AnyFrame;
  readonly firstOfFrame: boolean;
}

/** The figures of a whole match, or of the one frame given, for each of the match's `players` in order. */
export function matchStatistics(match: Match<AnyFrame>, frameIndex?: number): PlayerStatistics[] {
  assertMatch(match);
  const turns = match.players.map((): Turn[] => []);
  for (const index of frameIndex === undefined ? match.frames.keys() : [frameIndex]) {
    let before = frameAt(match, index, 0);
    const { order = [], moves = [] } = match.frames[index] ?? {};
    moves.forEach((record, i) => {
      turns[order[authorOf(before, record)] as number]?.push({ ...record, before, firstOfFrame: i === 0 });
      before = frameAt(match, index, i + 1);
    });
  }
  return match.players.map((name, player) => summarise(name, turns[player] ?? []));
}

function summarise(name: string, turns: readonly Turn[]): PlayerStatistics {
  const strokes = turns.filter(({ outcome }) => outcome);
  const pots = strokes.filter(({ ruling }) => ruling.kind === "score");
  const fouls = turns.filter(({ ruling }) => ruling.kind === "foul");
  // A foul by its value stands for a stroke that nobody described.
  const attempts = turns
    .filter(
      ({ move, outcome }) =>
        outcome || move.kind === "visit" || (move.kind === "foul" && "points" in move && !move.nonStriker),
    )
    .map(isPotAttempt);
  const potAttempts = attempts.filter(Boolean).length;
  const scoring = turns.filter(({ ruling }) => ruling.points > 0);
  const breaks: number[] = [];
  for (const { before, ruling, firstOfFrame } of scoring) {
    // A frame that was set up may begin in the middle of a break.
    if (before.break > 0 && !firstOfFrame) breaks.pop();
    breaks.push(before.break + ruling.points);
  }
  return {
    name,
    strokes: strokes.length,
    points: scoring.reduce((sum, { ruling }) => sum + ruling.points, 0),
    breaks,
    highestBreak: breaks.reduce((highest, points) => Math.max(highest, points), 0),
    pots: pots.length,
    potAttempts,
    potSuccess: potAttempts > 0 && !attempts.includes(undefined) ? pots.length / potAttempts : null,
    fouls: fouls.length,
    misses: fouls.filter(({ ruling }) => ruling.miss).length,
    penaltyPoints: fouls.reduce((sum, { ruling }) => sum + ruling.penalty, 0),
  };
}

/** Undefined where nobody can tell: a total hides its strokes, and a scoreboard does not see the aim. */
function isPotAttempt({ before, move, ruling }: Turn): boolean | undefined {
  if (move.kind === "visit") return undefined;
  if (ruling.kind === "score") return true;
  if ("attempt" in move && move.attempt) return move.attempt === "pot";
  return move.kind === "stroke" ? isAimedAtPot(before as Frame, move) : undefined;
}
