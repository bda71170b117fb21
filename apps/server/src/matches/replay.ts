import { applyEntry, parseMatch, type AnyFrame, type Match } from "@snooker/rules";
import { setImmediate as breathe } from "node:timers/promises";
import type { MatchState } from "../database/stored-match";

/** Tuned: the most moves in a match. A best of 35 has about 3,000. */
export const MOST_MOVES = 20_000;

/** Tuned: how many entries are replayed before other matches get a turn. */
const ENTRIES_AT_A_TIME = 100;

/** The match in an opening record. It throws if that is not one. */
export function parseOpening(opening: string, kind: MatchState["kind"]): Match<AnyFrame> {
  const parsed = kind === "scoreboard" ? parseMatch(opening, { scoreboard: true }) : parseMatch(opening);
  if (!parsed.ok) throw parsed.error;
  return parsed.match;
}

/** A match after some more entries, thinned. */
export async function replay(from: Match<AnyFrame>, entries: readonly { entry: string }[]): Promise<Match<AnyFrame>> {
  let match = from;
  for (const [i, { entry }] of entries.entries()) {
    match = applyEntry(match, entry);
    if ((i + 1) % ENTRIES_AT_A_TIME === 0) await breathe();
  }
  return thinned(match);
}

/**
 * A match that can be played on but not looked back at, in a few kilobytes. Refereeing reads only each frame's last
 * move and how many there are, so the last stands in for the others.
 */
export function thinned<F extends AnyFrame>(match: Match<F>): Match<F> {
  const frames = match.frames.map((frame) => {
    const { moves } = frame;
    const last = moves.at(-1);
    return last === undefined || moves[0] === last ? frame : { ...frame, moves: moves.map(() => last) };
  });
  return { ...match, frames };
}
