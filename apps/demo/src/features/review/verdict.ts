import type { TurningPoint } from "@snooker/ai";
import { type Frame, sideOf, opponentOf } from "@snooker/rules";
import { percent } from "../../ui/words";

/** A turning point in a few words, and then in a sentence or two. */
export function verdictOn({ fault, swing, choiceLoss, executionLoss, explanation }: TurningPoint): {
  name: string;
  why: string;
} {
  if (!fault) return { name: swing > 0 ? "Ground gained" : "Ground lost", why: explanation };
  const shares = `The choice gave up ${percent(choiceLoss)}, and the execution ${percent(executionLoss)}.`;
  return {
    name: `The ${fault} was at fault`,
    why: choiceLoss > 0 && executionLoss > 0 ? `${explanation} ${shares}` : explanation,
  };
}

/** The score, with the striker's first, and the ball on. */
export function situationIn({ scores, striker, ballOn, freeBall }: Frame): string {
  const side = sideOf(striker);
  const ball = freeBall ? "a free ball" : ballOn === "red" || ballOn === "colour" ? `a ${ballOn}` : `the ${ballOn}`;
  return `They stood at ${scores[side]}–${scores[opponentOf(side)]}, on ${ball}.`;
}
