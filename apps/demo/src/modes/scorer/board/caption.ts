import { frameAt, sideName } from "@snooker/rules";
import { lastMove } from "../scoring/moves";
import type { ScoreMatch } from "../scoring/scorecard";

/** The frame of the last move. The next is racked as soon as one ends, but its result is still what matters. */
export function lastFrameIndex({ frames }: ScoreMatch): number {
  return Math.max(0, frames.length - (frames.at(-1)?.moves.length ? 1 : 2));
}

/** What a referee would say after a frame's last move. */
export function captionOf(match: ScoreMatch, frameIndex: number): string {
  const frame = frameAt(match, frameIndex);
  const last = lastMove(match, frameIndex);
  const striker = frame.players[frame.striker];
  if (!last) return `${striker} to break.`;
  if (frame.over) {
    const [prize, winner] = match.over ? ["Match", match.winner] : ["Frame", frame.winner];
    const why =
      frame.ending === "three-misses" ? ", on a third miss" : frame.ending === "conceded" ? ", by concession" : "";
    return winner === null ? "The match is drawn." : `${prize} to ${sideName(match, winner)}${why}.`;
  }
  if (frame.lots) return "Re-spotted black. Toss a coin: who starts?";
  if (frame.warned) return "Warning: another miss loses the frame.";

  const { ruling, before, move } = last;
  const player = before.players[before.striker];
  if (frame.break > 0 && ruling.kind === "score") return `${player}, ${frame.break}.`;
  const made = move.kind === "visit" || frame.afterFoul ? before.break + ruling.points : 0;
  return [
    move.kind === "correct" ? "Corrected." : made > 0 && `${player}, ${made}.`,
    ruling.kind === "foul" && `Foul${ruling.miss ? " and a miss" : ""}, ${ruling.penalty} away.`,
    move.kind === "re-rack" && "Re-racked.",
    frame.freeBall ? `Free ball to ${striker}.` : `${striker} to play.`,
  ]
    .filter(Boolean)
    .join(" ");
}
