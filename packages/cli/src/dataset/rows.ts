// The lines of a data set. This runs in a worker.

import { analyse, type RankedMove, type ThinkOptions, type Standard } from "@snooker/ai";
import { SnookerError } from "@snooker/geometry";
import { encodePosition, parsePosition, sideOf, type Frame } from "@snooker/rules";
import { assertText } from "../input/read-text";
import { matchFor, type Game } from "../play/games";
import { playFrame } from "../play/play-frame";
import { snapshotOf } from "../protocol/messages";

/** A frame to play, or a line of a file to label. */
export type Batch = { readonly search: ThinkOptions & { readonly level: Standard }; readonly seed: number } & (
  { readonly game: Game } | { readonly line: number; readonly text: string }
);

/** A batch's rows, as JSON. */
export async function rowsOf(batch: Batch): Promise<string[]> {
  const { search, seed } = batch;
  if ("text" in batch) {
    const { line, text } = batch;
    assertText(text, `Line ${line}`);
    const parsed = parsePosition(text);
    if (!parsed.ok) throw new SnookerError(parsed.error.code, `Line ${line}: ${parsed.error.message}`);
    return [JSON.stringify({ line, ...labelled(parsed.frame, analyse(parsed.frame, { ...search, seed })) })];
  }
  const player = {
    hands: search.level,
    choose(frame: Frame, moveSeed: number) {
      const options = analyse(frame, { ...search, seed: moveSeed });
      return { move: (options[0] as RankedMove).move, frame, options };
    },
  };
  const opening = matchFor(batch.game, seed).frame;
  const { moves, winner } = await playFrame(opening, [player, player], { seed, measuresLuck: false });
  return moves.map(({ frame, options }, ply) => {
    const won = winner === null ? null : winner === sideOf(frame.striker);
    return JSON.stringify({ seed, ply, won, ...labelled(frame, options) });
  });
}

function labelled(frame: Frame, [best, ...others]: readonly RankedMove[]): object {
  return { position: encodePosition(frame), best, others, frame: snapshotOf(frame) };
}
