import { type Level, LEVELS } from "@snooker/ai";
import { encodeMatch, type Match, parseMatch, sideOf } from "@snooker/rules";
import { defaultName } from "../../services/new-match";
import { isComputer, type SeatedMatch } from "../../services/seated-match";

/** A match from a link does not say who played it, but the computer's own names do. */
function isComputersName(name: string): boolean {
  return LEVELS.some((level) => name.replace(/ \d$/, "") === defaultName([level], 0));
}

/** Every frame of a record takes its names from the match's own when it is read. */
function renamed(match: Match, players: readonly string[]): Match {
  const parsed = parseMatch(encodeMatch({ ...match, players }));
  if (!parsed.ok) throw parsed.error;
  return parsed.match;
}

/**
 * A match in which people here take over the striker's side, against the computer or other people. Names go with
 * their owners: a person who changes sides takes theirs along, and the computer plays under no person's.
 */
export function takenOver({ match, players: before }: SeatedMatch, opponent: Level | null): SeatedMatch {
  const isMine = (player: number): boolean => sideOf(player) === sideOf(match.frame.striker);
  const players = match.players.map((_, player) => (isMine(player) ? null : opponent));
  const people = match.players.map((name, player) =>
    isComputer(before[player]) || isComputersName(name) ? undefined : name,
  );
  const here = people.map((name, player) => (before[player] === null ? name : undefined));

  const names = players.map((_, player) => (isMine(player) ? (here[player] ?? here[player ^ 1]) : undefined));
  const unused = (...wanted: (string | undefined)[]): string | undefined =>
    wanted.find((name) => name && !names.includes(name));
  for (const player of players.keys()) {
    const placeholder = defaultName([], player);
    const own = players[player] === null || people[player] === placeholder ? people[player] : undefined;
    names[player] ??= unused(own, defaultName(players, player), ...players.map((_, seat) => defaultName([], seat)));
  }
  return { match: renamed(match, names.map(String)), players };
}
