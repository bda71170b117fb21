// One frame of `snooker match`. This runs in a worker.

import { fileURLToPath } from "node:url";
import { chooseMove } from "@snooker/ai";
import { simulate } from "@snooker/physics";
import { encodeMatch, opponentOf, playInMatch, type Match, type Move } from "@snooker/rules";
import { asMeant } from "../play/as-meant";
import { matchFor, type Game } from "../play/games";
import { playFrame, type PlayedFrame, type Player } from "../play/play-frame";
import { saveWhole } from "../pool/save-whole";
import { Bot } from "../protocol/bot";
import type { Contestant } from "./contestants";

/** All that decides how a run's frames go, besides their seeds. */
export interface Settings extends Game {
  readonly players: readonly [Contestant, Contestant];
  readonly budget: number;
  readonly moveTime: number;
}

/** One frame to play. */
export interface Fixture {
  readonly settings: Settings;
  readonly seed: number;
  readonly showsLog: boolean;
  /** Where to write its record, if anywhere. */
  readonly recordFile?: string;
}

/** Plays a frame, and leaves no bot running. */
export async function playFixture(fixture: Fixture): Promise<PlayedFrame> {
  const { settings, seed, recordFile } = fixture;
  const [first, second] = settings.players;
  const match = matchFor(settings, seed, [first.name, second.name]);
  const players = [playerFor(first, fixture), playerFor(second, fixture)] as const;
  let played: PlayedFrame | undefined;
  try {
    played = await playFrame(match.frame, players, { seed, measuresLuck: true });
  } finally {
    await Promise.all(players.map((player) => player instanceof Bot && player.close(played)));
  }
  if (recordFile) saveWhole(recordFile, encodeMatch(recorded(match, played)));
  return played;
}

function playerFor(contestant: Contestant, { settings, showsLog }: Fixture): Player {
  const { cueing } = contestant;
  if (contestant.kind === "level") {
    const options = { level: contestant.standard, goal: contestant.goal, maxSimulations: settings.budget };
    return { hands: cueing, choose: (frame, seed) => ({ move: asMeant(chooseMove(frame, { ...options, seed })) }) };
  }
  // A module runs under `snooker engine`, where an endless loop can be ended.
  const main = fileURLToPath(new URL("main.js", import.meta.url));
  const { kind, source } = contestant;
  const launch = kind === "module" ? ([process.execPath, main, "engine", "--", source] as const) : source;
  return new Bot(launch, cueing, { moveTime: settings.moveTime, showsLog });
}

/** The match after a frame's moves. A forfeit is the referee's award, with the reason in the record's notes. */
function recorded(opening: Match, { moves, forfeit }: PlayedFrame): Match {
  const award: Move[] = forfeit ? [{ kind: "award", winner: opponentOf(forfeit.side) }] : [];
  const start = forfeit ? { ...opening, meta: { forfeit } } : opening;
  return [...moves.map(({ move }) => move), ...award].reduce(
    (match, move) => playInMatch(match, move, simulate).match,
    start,
  );
}
