import type { CaptionText } from "@snooker/react";
import type { PlayedInRoutine } from "@snooker/rules";

function whyNoScore({ run, ruling }: PlayedInRoutine<unknown>): string {
  if (run.routine.id === "break-offs") return "The cue ball did not come back to baulk.";
  if (ruling.kind !== "score") return "Nothing was potted.";
  if (ruling.nominated !== "blue") return `Only the blue scores here, and that was the ${ruling.nominated}.`;
  return "The blue went in, but no red finished a ball's width clear of the others.";
}

/** What to say of a stroke in a routine. One that earns nothing always has a reason. */
export function routineCaption(played: PlayedInRoutine<unknown>): CaptionText {
  const { ruling, points, run } = played;
  if (ruling.kind === "foul") return { calls: "Foul", spoken: "Foul", reason: ruling, foul: true };
  if (points === 0) return { calls: "No score", spoken: "", reason: { explanation: whyNoScore(played) } };
  return { calls: `${points} ${points === 1 ? "point" : "points"}`, spoken: String(run.score) };
}
