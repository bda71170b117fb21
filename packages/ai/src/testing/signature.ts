import { clubTable, hashText } from "@snooker/geometry";
import { simulate } from "@snooker/physics";
import { newFrame, play, type Frame, type Move } from "@snooker/rules";
import type { ThinkOptions } from "../context/options";

/** What `moveSignature` gives in every engine. It moves whenever the opponent, the solver or the referee does. */
export const PINNED_SIGNATURE = "5215afb176bd4116";

/** A fingerprint of the opening moves of three seeded frames, which between them use every level and both tables. */
export function moveSignature(chooseMove: (frame: Frame, options: ThinkOptions) => Move): string {
  const games = [
    [newFrame({ seed: 1 }), "champion", "professional"],
    [newFrame({ seed: 2, variant: "sixRed", table: clubTable }), "amateur", "perfect"],
    [newFrame({ seed: 3, variant: "tenRed" }), "novice", "club"],
  ] as const;
  const moves: Move[] = [];
  for (const [opening, first, second] of games) {
    let frame = opening;
    for (let seed = 0; seed < 10 && !frame.over; seed++) {
      const move = chooseMove(frame, { level: frame.striker === 0 ? first : second, seed });
      moves.push(move);
      frame = play(frame, move, simulate).frame;
    }
  }
  return hashText(JSON.stringify(moves));
}
