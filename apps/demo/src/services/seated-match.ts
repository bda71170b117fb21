import type { Level } from "@snooker/ai";
import { type Match, sideName } from "@snooker/rules";
import { frameNumber } from "./timeline";

/** Who plays for one name: the computer at some level, a person here (null), or a person who replies by link. */
export type Player = Level | "link" | null;

/** A match, and who is playing it. */
export interface SeatedMatch {
  readonly match: Match;
  /** One for each of the match's `players`. */
  readonly players: readonly Player[];
  /** It was taken from another match, which goes on apart from it. */
  readonly copy?: boolean | undefined;
}

/** A match with a person here in every seat. */
export function withPeople(match: Match): SeatedMatch {
  return { match, players: match.players.map(() => null) };
}

/** Who plays in each seat of the match's current frame. Partners may have changed places. */
export function playersBySeat({ match, players }: SeatedMatch): Player[] {
  return (match.frames.at(-1)?.order ?? []).map((player) => players[player] ?? null);
}

/** Who plays for the striker. */
export function playerAtTable(seated: SeatedMatch): Player {
  return playersBySeat(seated)[seated.match.frame.striker] ?? null;
}

/** Whether a player is the computer. */
export function isComputer(player: Player | undefined): player is Level {
  return Boolean(player) && player !== "link";
}

/** The level of the match's first computer player, if it has one. */
export function levelIn({ players }: SeatedMatch): Level | undefined {
  return players.find(isComputer);
}

/** How a match stands, in a line: its frames or, until one is over, its points. */
export function scoreLine(match: Match): string {
  const { framesWon, totals, aggregate, frames, frame } = match;
  const scores = frameNumber(match, frames.length - 1) === 1 ? frame.scores : aggregate ? totals : framesWon;
  return `${scores.join("–")} · ${sideName(match, 0)} v ${sideName(match, 1)}`;
}
