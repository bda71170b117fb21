// One frame of self-play. This file is bundled, with all that it imports, and runs in the pool's workers.

import { clubTable, minimumElevation, tournamentTable } from "@snooker/geometry";
import { snapShot } from "@snooker/geometry/internal";
import { simulate } from "@snooker/physics";
import { choices, isTimed, newFrame, play, sideOf, type Frame, type Move, type Variant } from "@snooker/rules";
import type { chooseMove } from "../../src/choose/choose-move";
import { thinkIn, type RankedMove } from "../../src/choose/think";
import { settingsOf, type Settings, type ThinkOptions } from "../../src/context/options";
import { newSearch } from "../../src/context/search";
import { shootOutPause } from "../../src/evaluate/clock";
import { glance } from "../../src/evaluate/win-chances";
import { playMove, type FrameLog, type MoveLog } from "../../src/selfplay/play-move";
import { layoutFor } from "../../src/skill/with-error";

/** One side of a fixture. Whoever thinks for it, it has today's hands for its level. */
export interface Player {
  readonly options: ThinkOptions;
  /** The git commit whose opponent thinks. The working tree's, if left out. */
  readonly commit?: string;
}

/** All that decides how a frame goes, besides the code. */
export interface Fixture {
  readonly seed: number;
  readonly players: readonly [Player, Player];
  readonly variant: Variant;
  readonly table: "tournament" | "club";
  readonly measuresLuck: boolean;
}

/** What the working tree's opponent made of a position. */
export interface Thought extends Pick<RankedMove, "label" | "potChance"> {
  /** The win chances by search and at a glance, before calibration. */
  readonly search: number;
  readonly glance: number;
  readonly simulations: number;
  readonly milliseconds: number;
}

/** A move, with the thought behind it unless it came from another commit. */
export interface ThoughtMove extends MoveLog {
  readonly thought?: Thought;
}

/** A fixture, as it went. */
export interface FixtureLog extends FrameLog<ThoughtMove> {
  readonly fixture: Fixture;
}

/** Tuned: a frame that has had this many moves is taken never to end. */
const MOST_MOVES = 1500;

/** Tuned: the seconds for which the balls are taken to roll, in a Shoot Out. */
const ROLLING = 4;

/** The frame before the break-off. The sides break by turns. */
export function openingOf({ seed, variant, table }: Fixture): Frame {
  return newFrame({ seed, variant, breaker: seed % 2, table: table === "club" ? clubTable : tournamentTable });
}

/** Why the rules, or a person's cue, would not allow this move. Nothing if it is sound. */
function faultOf(frame: Frame, move: Move): string | undefined {
  if (!choices(frame).some((kind) => kind === move.kind)) return "it is not open";
  if (move.kind !== "stroke") return undefined;
  const { table } = frame;
  const { tip, elevation = 0 } = move.shot;
  if (elevation + 1e-9 < minimumElevation(layoutFor(frame, move), move.shot, { table })) return "the cue is too low";
  if (tip && Math.hypot(tip.side, tip.height) > table.params.miscueLimit + 1e-9) return "it is a miscue";
  return JSON.stringify(snapShot(move.shot)) === JSON.stringify(move.shot) ? undefined : "it is not snapped";
}

/** The working tree's best move, as it is meant. */
export function ownMove(frame: Frame, settings: Settings): { move: Move; thought: Thought } {
  const started = process.cpuUsage();
  const search = newSearch(frame, settings);
  const { move, label, potChance, winChance } = thinkIn(search)[0] as RankedMove;
  const cost = {
    milliseconds: process.cpuUsage(started).user / 1000,
    simulations: settings.maxSimulations - search.simulations.left(),
  };
  return { move, thought: { label, potChance, search: winChance, glance: glance(frame, settings.standard), ...cost } };
}

/** A commit's best move, as it is meant. The pool has put its bundle beside this one. */
async function commitsMove(commit: string, frame: Frame, options: ThinkOptions): Promise<{ move: Move }> {
  const opponent: { chooseMove: typeof chooseMove } = await import(new URL(`${commit}.mjs`, import.meta.url).href);
  const move = opponent.chooseMove(frame, options);
  return { move: move.kind === "stroke" ? { ...move, shot: move.intended ?? move.shot } : move };
}

/** Plays a frame to its end. Throws on an illegal move or a frame that does not end. */
export async function playFixture(fixture: Fixture): Promise<FixtureLog> {
  const moves: ThoughtMove[] = [];
  let frame = openingOf(fixture);
  while (!frame.over) {
    const { options, commit } = fixture.players[sideOf(frame.striker)];
    const seed = fixture.seed * MOST_MOVES + moves.length;
    const settings = settingsOf({ ...options, seed });
    const { move, ...rest } = commit
      ? await commitsMove(commit, frame, { ...options, seed })
      : ownMove(frame, settings);
    const elapsed = frame.elapsed + shootOutPause(frame) + ROLLING;
    const meant = move.kind === "stroke" && isTimed(frame) ? { ...move, elapsed } : move;
    const played = playMove(frame, meant, { hands: settings.standard, seed, measuresLuck: fixture.measuresLuck });
    const fault = faultOf(frame, played.log.move) ?? (moves.length >= MOST_MOVES && "the frame does not end");
    if (fault) throw new Error(`Move ${moves.length} of ${JSON.stringify(fixture)} is wrong: ${fault}.`);
    moves.push({ ...played.log, ...rest });
    frame = played.frame;
  }
  return { fixture, moves, scores: frame.scores, winner: frame.winner };
}

/** Each move of a log with the frame in which it was made. */
export function replay({ fixture, moves }: FixtureLog): { frame: Frame; move: ThoughtMove }[] {
  let frame = openingOf(fixture);
  return moves.map((move) => {
    const before = frame;
    frame = play(frame, move.move, simulate).frame;
    return { frame: before, move };
  });
}
