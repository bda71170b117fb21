// Positions in which the turn has just passed, each with the value that a search of it finds. This runs in the pool.

import { simulate } from "@snooker/physics";
import { play, sideOf, type Frame, type Move } from "@snooker/rules";
import { think, type RankedMove } from "../../src/choose/think";
import { settingsOf, type Settings } from "../../src/context/options";
import { withError } from "../../src/skill/with-error";
import { openingOf, type Fixture } from "../selfplay/play-fixture";

/** A frame without its table, and the striker's win chance by search, before calibration. */
export interface Reply {
  readonly frame: Omit<Frame, "table">;
  readonly win: number;
}

/** Tuned: breaks only lead to the next exchange, so they get this few simulations a stroke. */
const IN_A_BREAK = 250;

/** Tuned: how many strokes that were not chosen are followed too. A model must see them, to learn why. */
const ROADS_NOT_TAKEN = 1;

/** Tuned: a long stalemate teaches nothing more, so a frame is left after this many moves. */
const MOST_MOVES = 120;

/** Whether the striker has just come to the table, and must play the balls as they lie. */
function isReply(frame: Frame): boolean {
  return !frame.over && frame.break === 0 && !frame.inHand && !frame.afterFoul;
}

/** Plays a frame, and gives its replies. */
export function repliesOf(fixture: Fixture): Reply[] {
  const replies: Reply[] = [];
  const searched = (frame: Frame, settings: Settings): RankedMove[] => {
    const options = think(frame, frame.break > 0 ? { ...settings, maxSimulations: IN_A_BREAK } : settings);
    const best = options.find(({ stroke }) => stroke);
    if (best && isReply(frame))
      replies.push({ frame: { ...frame, table: undefined } as Reply["frame"], win: best.winChance });
    return options;
  };

  let frame = openingOf(fixture);
  for (let ply = 0; !frame.over && ply < MOST_MOVES; ply++) {
    const seed = fixture.seed * MOST_MOVES + ply;
    const settings = settingsOf({ ...fixture.players[sideOf(frame.striker)].options, seed });
    const after = (move: Move): Frame =>
      play(frame, withError(frame, move, { level: settings.standard, seed }), simulate).frame;
    const [best, ...others] = searched(frame, settings) as [RankedMove, ...RankedMove[]];
    for (const { move } of best.pot ? [] : others.slice(0, ROADS_NOT_TAKEN)) {
      const next = after(move);
      if (isReply(next)) searched(next, settings);
    }
    frame = after(best.move);
  }
  return replies;
}
