// Times the referee against the solver, opening a record at two sizes, and a long match's first and last entries.
// Fails if a pot costs a third as much to referee as to simulate, if opening a record grows faster than its length, or
// if the last move costs twice the first.
//   pnpm bench

import type { Outcome } from "@snooker/geometry";
import { ENGINE_VERSION, outcomeOf, simulate } from "@snooker/physics";
import {
  applyEntry,
  encodeEntry,
  encodeMatch,
  entriesOf,
  frameAt,
  hashFrame,
  matchAt,
  MAX_VERIFY_WORK,
  parseMatch,
  playInMatch,
  plyOf,
  referee,
  undoMove,
  verifyMatch,
  type Frame,
  type Match,
  type Stroke,
} from "@snooker/rules";
import { simpleMatch } from "../src/testing/simple-player";

const ROUNDS = 10;
const LONG_MATCH = 35;
const TIMES_LONGER = 10;
/** Collecting a heap ten times the size costs somewhat more for each byte; growth with the square would cost ten times. */
const MOST_COST_PER_CHARACTER = 1.5;

interface Sample {
  readonly frame: Frame;
  readonly move: Stroke;
  readonly outcome: Outcome;
  readonly kind: string;
}

/** The least CPU time that each job takes, in microseconds. The jobs take turns, so that they share any noise. */
function race(jobs: readonly (() => void)[], rounds: number): number[] {
  const best = jobs.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    jobs.forEach((job, i) => {
      const start = process.cpuUsage();
      job();
      const { user, system } = process.cpuUsage(start);
      best[i] = Math.min(best[i] ?? Infinity, user + system);
    });
  }
  return best;
}

/** The strokes of a match that were played with 5 to 12 reds left, from where the cue ball lay. */
function midFrameStrokes(match: Match): Sample[] {
  return match.frames.flatMap(({ moves }, frameIndex) =>
    moves.flatMap(({ move, outcome, ruling }, moveIndex) => {
      const frame = frameAt(match, frameIndex, moveIndex);
      if (move.kind !== "stroke" || !outcome || frame.inHand || frame.reds < 5 || frame.reds > 12) return [];
      return [{ frame, move, outcome, kind: ruling.kind }];
    }),
  );
}

function benchReferee(match: Match): void {
  const strokes = midFrameStrokes(match);
  const ofKind = (kind: string): Sample[] => strokes.filter((stroke) => stroke.kind === kind);
  // The cheapest kind of pot to simulate: the cue ball and one other move.
  const plainPots = ofKind("score").filter(({ frame, move }) => {
    return simulate(frame.layout, move.shot).events.filter(({ kind }) => kind === "ball").length === 1;
  });
  const judge = ({ frame, outcome }: Sample): unknown => referee(frame, outcome);
  const rows = [
    ["outcomeOf, a pot with one contact", plainPots, ({ frame, move }: Sample) => outcomeOf(frame.layout, move.shot)],
    ["referee, a pot", ofKind("score"), judge],
    ["referee, no score", ofKind("no-score"), judge],
    ["referee, a foul", ofKind("foul"), judge],
  ] as const;
  const repeats = 50;
  const jobs = rows.map(([, samples, job]) => () => {
    for (let i = 0; i < repeats; i++) samples.forEach(job);
  });
  const each = race(jobs, ROUNDS).map((time, i) => time / repeats / (rows[i]?.[1].length ?? NaN));
  const [solver = NaN, pot = NaN, noScore = NaN] = each;
  console.log(`CPU microseconds a mid-frame stroke: the mean, in the best of ${ROUNDS} rounds`);
  rows.forEach(([title, samples], i) => {
    const time = each[i] ?? NaN;
    console.log(`${title} (${samples.length} strokes): ${time.toFixed(1)} (${(time / solver).toFixed(2)}×)`);
  });
  if (!(Math.max(pot, noScore) <= solver / 3)) process.exitCode = 1;
}

function benchRecord(match: Match): void {
  // The same frames over and over, in a match long enough that neither side has won it.
  const texts = [1, TIMES_LONGER].map((times) =>
    encodeMatch({ ...match, bestOf: 999, frames: Array.from({ length: times }, () => match.frames).flat() }),
  );
  const open = (text: string): void => {
    const parsed = parseMatch(text, { maxLength: 100_000_000 });
    if (!parsed.ok) throw parsed.error;
  };
  const jobs = texts.map((text) => () => open(text));
  const costs = race(jobs, 3).map((time, i) => {
    const { length } = texts[i] ?? "";
    const frames = LONG_MATCH * (i === 0 ? 1 : TIMES_LONGER);
    console.log(`parseMatch, ${frames} frames, ${(length / 1e6).toFixed(1)} MB: ${(time / 1000).toFixed(0)} ms`);
    return time / length;
  });
  const growth = (costs[1] ?? NaN) / (costs[0] ?? NaN);
  console.log(`Cost for each character, long against short: ${growth.toFixed(2)}×`);
  if (!(growth <= MOST_COST_PER_CHARACTER)) process.exitCode = 1;
}

function benchEntries(match: Match): void {
  const [opening, nearlyOver] = [matchAt(match, 0, 0), undoMove(match)];
  const entries = entriesOf(match);
  const [first = "", last = ""] = [entries[0], entries.at(-1)];
  // The same move at both ends of the match, so that only the length of the record differs.
  const foul = { kind: "foul", offence: "measuring", nonStriker: true } as const;
  const lastRack = matchAt(match, LONG_MATCH - 1, 0);
  const roundTrip = (before: Match): unknown => applyEntry(before, encodeEntry(playInMatch(before, foul)));
  const rows = [
    ["applyEntry, the first move", () => applyEntry(opening, first)],
    ["applyEntry, the last move", () => applyEntry(nearlyOver, last)],
    ["play, encode and apply a foul, in the first frame", () => roundTrip(opening)],
    ["the same, in the last frame", () => roundTrip(lastRack)],
    ["hashFrame, a full table", () => hashFrame(opening.frame)],
  ] as const;
  const repeats = 500;
  const jobs = rows.map(([, job]) => () => {
    for (let i = 0; i < repeats; i++) job();
  });
  const each = race(jobs, ROUNDS).map((time) => time / repeats);
  rows.forEach(([title], i) => console.log(`${title}: ${each[i]?.toFixed(1)} µs`));
  console.log(
    `${plyOf(match)} entries, of ${(entries.join("").length / entries.length).toFixed(0)} characters on average`,
  );
  const [early = NaN, late = NaN, earlyFoul = NaN, lateFoul = NaN] = each;
  if (!(late <= 2 * early && lateFoul <= 2 * earlyFoul)) process.exitCode = 1;
}

function benchVerify(match: Match): void {
  const verify = (): void => {
    const { kind } = verifyMatch(match, simulate, ENGINE_VERSION, {
      playerMovesOnly: true,
      maxWork: MAX_VERIFY_WORK / 5,
    });
    if (kind !== "verified") throw new Error(`Within a fifth of the budget, the long match is ${kind}.`);
  };
  console.log(`verifyMatch, ${LONG_MATCH} frames: ${((race([verify], 2)[0] ?? NaN) / 1000).toFixed(0)} ms`);
}

// On aggregate, every frame is played.
const match = simpleMatch({ bestOf: LONG_MATCH, aggregate: true, seed: 1 });
benchReferee(match);
benchEntries(match);
benchVerify(match);
benchRecord(match);
