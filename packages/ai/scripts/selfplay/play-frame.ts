// One frame of self-play. This file is bundled, with all that it imports, and runs in the pool's workers.

import { clubTable, distance, minimumElevation, tournamentTable, type Point } from "@snooker/geometry";
import { snapShot } from "@snooker/geometry/internal";
import { firstContact, outcomeOf, simulate } from "@snooker/physics";
import {
  choices,
  newFrame,
  play,
  type Ending,
  type Frame,
  type Move,
  type Played,
  type Simulated,
  type Ruling,
  type Scores,
  type Side,
  type Variant,
} from "@snooker/rules";
import type { StrokeKind } from "../../src/candidates/plan";
import { withError } from "../../src/skill/with-error";
import { settingsOf, type ThinkOptions } from "../../src/context/options";
import { think } from "../../src/choose/think";
import { glance } from "../../src/evaluate/win-chances";

/** All that decides how a frame goes, besides the code. */
export interface Fixture {
  readonly seed: number;
  readonly players: readonly [ThinkOptions, ThinkOptions];
  readonly variant: Variant;
  readonly table: "tournament" | "club";
}

/** One move, as it went. */
export interface MoveLog {
  readonly side: Side;
  readonly move: Move;
  readonly stroke?: StrokeKind;
  readonly label: string;
  readonly potChance: number;
  /** The win chances by search and at a glance, before calibration. */
  readonly search: number;
  readonly glance: number;
  /** For a pot: from the cue ball to the object ball, in metres. */
  readonly reach?: number;
  readonly ruling: Ruling["kind"];
  readonly points: number;
  /** Whether an object ball went in, fairly or not. */
  readonly potted: boolean;
  readonly simulations: number;
  readonly milliseconds: number;
}

/** One frame, as it went. */
export interface FrameLog {
  readonly fixture: Fixture;
  readonly moves: readonly MoveLog[];
  readonly scores: Scores;
  readonly winner: Side | null;
  readonly ending: Ending | null;
}

/** Tuned: a frame that has had this many moves is taken never to end. */
const MOST_MOVES = 1500;

/** Tuned: the seconds that each Shoot Out stroke is taken to last. */
const SHOT_TIME = 9;

/** The frame before the break-off. The sides break by turns. */
function openingOf({ seed, variant, table }: Fixture): Frame {
  return newFrame({ seed, variant, breaker: seed % 2, table: table === "club" ? clubTable : tournamentTable });
}

/** The frame after a move, and the ruling. */
function advance(frame: Frame, move: Move): Played<Simulated | undefined> {
  const isTimed = move.kind === "stroke" && frame.variant === "shootOut";
  const timed = isTimed ? { ...move, elapsed: frame.elapsed + SHOT_TIME } : move;
  return play(frame, timed, (layout, shot, options) => ({ outcome: outcomeOf(layout, shot, options) }));
}

/** Why the rules, or a person's cue, would not allow this move. Nothing if it is sound. */
function faultOf(frame: Frame, move: Move): string | undefined {
  if (!choices(frame).some((kind) => kind === move.kind)) return "it is not open";
  if (move.kind !== "stroke") return undefined;
  const { table } = frame;
  const { tip, elevation = 0 } = move.shot;
  const layout = { ...frame.layout, cue: move.from ?? frame.layout.cue };
  if (elevation + 1e-9 < minimumElevation(layout, move.shot, { table })) return "the cue is too low";
  if (tip && Math.hypot(tip.side, tip.height) > table.params.miscueLimit + 1e-9) return "it is a miscue";
  return JSON.stringify(snapShot(move.shot)) === JSON.stringify(move.shot) ? undefined : "it is not snapped";
}

/** Plays a frame to its end. Throws on an illegal move, a broken budget or a frame that does not end. */
export function playFrame(fixture: Fixture): FrameLog {
  const moves: MoveLog[] = [];
  let frame = openingOf(fixture);
  while (!frame.over) {
    const side = frame.striker as Side;
    const settings = settingsOf({ ...fixture.players[side], seed: fixture.seed * MOST_MOVES + moves.length });
    let simulations = 0;
    const started = process.cpuUsage();
    const [best] = think(frame, settings, {
      solver: {
        outcomeOf: (layout, shot, options) => (simulations++, outcomeOf(layout, shot, options)),
        simulate: (layout, shot, options) => (simulations++, simulate(layout, shot, options)),
        firstContact: (layout, shot, options) => (simulations++, firstContact(layout, shot, options)),
      },
    });
    const milliseconds = process.cpuUsage(started).user / 1000;
    const move = best && withError(frame, best.move, { level: settings.standard, seed: settings.seed });
    const fault =
      (move && faultOf(frame, move)) ||
      (simulations > settings.maxSimulations && "it broke the budget") ||
      (moves.length >= MOST_MOVES && "the frame does not end");
    if (!move || fault) throw new Error(`Move ${moves.length} of ${JSON.stringify(fixture)} is wrong: ${fault}.`);

    const { label, stroke, potChance, winChance, pot } = best;
    const cue = (move.kind === "stroke" && move.from) || frame.layout.cue;
    const reach = pot && distance(cue as Point, frame.layout[pot.ball] as Point);
    const seen = {
      side,
      move,
      stroke,
      label,
      potChance,
      search: winChance,
      glance: glance(frame, settings.standard),
      reach,
    };
    const { frame: next, ruling, simulation } = advance(frame, move);
    const potted = simulation?.outcome.potted.some((ball) => ball !== "cue") ?? false;
    moves.push({ ...seen, ruling: ruling.kind, points: ruling.points, potted, simulations, milliseconds });
    frame = next;
  }
  return { fixture, moves, scores: frame.scores, winner: frame.winner, ending: frame.ending };
}

/** Each move of a log with the frame in which it was made. */
export function replay({ fixture, moves }: FrameLog): { frame: Frame; move: MoveLog }[] {
  let frame = openingOf(fixture);
  return moves.map((move) => {
    const before = frame;
    frame = advance(frame, move.move).frame;
    return { frame: before, move };
  });
}
