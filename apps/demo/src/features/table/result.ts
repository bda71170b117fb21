import { type Frame, type Match, type Scores, type Side, sideName } from "@snooker/rules";

/** What a summary puts in large figures: one frame's points, or how the match stands. */
export interface Result {
  readonly scores: Scores;
  /** The side that is marked: the frame's winner, or whoever leads the match. */
  readonly ahead: Side | null;
  /** What the figures alone do not explain. */
  readonly notes: readonly string[];
}

/** The frames won or, in a match on points, the points. */
export function standingIn(match: Match): Scores {
  return match.aggregate ? match.totals : match.framesWon;
}

function startsIn(match: Match): string[] {
  return ([0, 1] as const)
    .filter((side) => match.handicap[side] > 0)
    .map(
      (side) =>
        `${sideName(match, side)} had a start of ${match.handicap[side]}${match.bestOf > 1 ? " in each frame" : ""}.`,
    );
}

/** The result of a finished frame. */
export function frameResult(match: Match, frame: Frame): Result {
  const tieBreak =
    frame.ending === "blue-ball" ? ["The scores were level, so the frame was decided on the blue ball."] : [];
  return { scores: frame.scores, ahead: frame.winner, notes: [...tieBreak, ...startsIn(match)] };
}

/** How a match stands, or how it ended. */
export function matchResult(match: Match): Result {
  const scores = standingIn(match);
  const leader = scores[0] === scores[1] ? null : scores[0] > scores[1] ? 0 : 1;
  return { scores, ahead: match.over ? match.winner : leader, notes: startsIn(match) };
}
