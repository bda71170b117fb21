import type { MatchSummary } from "@snooker/session/remote";

/** Whether the player who asked for a summary is at the table. */
export function isYourTurn({ seat, striker }: MatchSummary): boolean {
  return seat !== null && striker === seat;
}

/** How one of the player's own matches stands, in a word or two. */
export function standingOf(match: MatchSummary): string {
  const { status, winner, seat } = match;
  if (status === "waiting") return "Waiting";
  if (status === "playing") return isYourTurn(match) ? "Your turn" : "Their turn";
  return winner === null ? "Tied" : winner === seat ? "Won" : "Lost";
}

/** The frames of a longer match, or the points of a single frame. */
export function scoreOf({ terms, scores, framesWon }: MatchSummary): string {
  return (terms.bestOf > 1 ? framesWon : scores).join("–");
}
