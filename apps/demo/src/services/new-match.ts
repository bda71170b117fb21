import { clubTable, type TableOptions, tournamentTable } from "@snooker/geometry";
import { type MatchOptions, newMatch } from "@snooker/rules";
import { capitalised } from "../ui/words";
import { isComputer, type Player, type SeatedMatch } from "./seated-match";

/** The tables that a match can be set up on. */
export const TABLES = [tournamentTable, clubTable] as const;

/** The name of a seat that nobody has named. */
export function defaultName(players: readonly Player[], seat: number): string {
  const level = players[seat];
  if (!isComputer(level)) return `Player ${seat + 1}`;
  const name = level === "club" ? "Club player" : capitalised(level);
  return players.filter((other) => other === level).length > 1 ? `${name} ${seat + 1}` : name;
}

/** Each seat's name. One that is blank or left out takes its default. */
export function namesOf(players: readonly Player[], typed: readonly string[]): string[] {
  return players.map((_, seat) => typed[seat]?.trim() || defaultName(players, seat));
}

/** A new match, with a seed of its own. It takes the engine's version when it is opened. */
export function newSeatedMatch(
  players: readonly Player[],
  names: readonly string[] = [],
  options: Omit<MatchOptions, "players"> & TableOptions = {},
): SeatedMatch {
  const seed = Math.floor(Math.random() * 2 ** 32);
  // Links carry it, so a device that has lost its save still knows which of its seats are the computer's.
  const meta = players.includes("link") && {
    meta: { levels: players.map((player) => (isComputer(player) ? player : null)) },
  };
  const match = newMatch({ ...options, ...meta, players: namesOf(players, names), seed });
  return { match, players };
}
