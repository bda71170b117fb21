import { frameAt, type Side, sideName, sideOf, visits } from "@snooker/rules";
import * as v from "valibot";
import type { Scoring } from "../scoring/scorecard";

/** Tuned, in milliseconds: a longer wait between two taps is an adjournment, and is left out of a frame's time. */
const ADJOURNMENT = 30 * 60_000;

const ScoresSchema = v.pipe(v.tuple([v.number(), v.number()]), v.readonly());
const WinnerSchema = v.nullable(v.picklist([0, 1]));

/** A summary as it is stored beside each past match, so that the results open without reading every tap. */
export const SummarySchema = v.object({
  version: v.literal(1),
  id: v.string(),
  startedAt: v.number(),
  players: v.array(v.string()),
  bestOf: v.number(),
  handicap: ScoresSchema,
  framesWon: ScoresSchema,
  over: v.boolean(),
  winner: WinnerSchema,
  /** Those that have had a move. */
  frames: v.array(
    v.object({
      scores: ScoresSchema,
      /** Null while it is unfinished. */
      winner: WinnerSchema,
      /** From its first tap to its last. */
      seconds: v.number(),
      /** Every visit that scored, the highest first. `player` is an index in `players`. */
      breaks: v.array(v.object({ player: v.number(), points: v.number() })),
    }),
  ),
});

/** What is told of a match afterwards. */
export type Summary = v.InferOutput<typeof SummarySchema>;

/** One frame of a summary. */
export type FrameSummary = Summary["frames"][number];

function secondsOver(times: readonly number[]): number {
  const gaps = times.slice(1).map((time, i) => time - (times[i] as number));
  return Math.round(gaps.filter((gap) => gap > 0 && gap <= ADJOURNMENT).reduce((sum, gap) => sum + gap, 0) / 1000);
}

/** The summary of a match as it stands. */
export function summaryOf({ card, match }: Scoring): Summary {
  const { players, bestOf, handicap, framesWon, over, winner } = match;
  const times = card.taps.slice(0, card.played).flatMap(({ at, amends }) => (amends ? [] : [at]));
  const scoring = visits(match).filter(({ points }) => points > 0);
  const frames = match.frames
    .filter(({ moves }) => moves.length > 0)
    .map(({ moves }, index) => {
      const { scores, winner } = frameAt(match, index);
      const breaks = scoring
        .filter(({ frameIndex }) => frameIndex === index)
        .map(({ player, points }) => ({ player, points }))
        .sort((a, b) => b.points - a.points);
      return { scores, winner, seconds: secondsOver(times.splice(0, moves.length)), breaks };
    });
  const { id, startedAt } = card;
  return { version: 1, id, startedAt, players: [...players], bestOf, handicap, framesWon, over, winner, frames };
}

/** A side's breaks in a frame, the highest first. */
export function breaksOf({ breaks }: FrameSummary, side: Side): number[] {
  return breaks.filter(({ player }) => sideOf(player) === side).map(({ points }) => points);
}

/** Tuned: below this a visit is hardly a break, and no more than so many are listed for a side in a frame. */
const NOTABLE = { points: 10, count: 3 };

/** A side's breaks that are worth telling, such as "54, 21". */
export function notableBreaks(frame: FrameSummary, side: Side): string {
  return breaksOf(frame, side)
    .filter((points) => points >= NOTABLE.points)
    .slice(0, NOTABLE.count)
    .join(", ");
}

/** A length of time, to the minute. */
export function durationOf(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  return minutes < 60 ? `${minutes || "<1"} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** A day, such as "31 Dec 2026". */
export function dayOf(time: number): string {
  return new Date(time).toLocaleDateString("en-GB", { dateStyle: "medium" });
}

/** Such as "Anna 2–1 Ben". */
export function scoreLineOf(summary: Summary): string {
  return `${sideName(summary, 0)} ${summary.framesWon.join("–")} ${sideName(summary, 1)}`;
}

/** Such as "31 Dec 2026 · best of 3 · 58 min". */
export function occasionOf({ startedAt, bestOf, frames, over }: Summary): string {
  const time = durationOf(frames.reduce((sum, { seconds }) => sum + seconds, 0));
  return [dayOf(startedAt), `best of ${bestOf}`, time, ...(over ? [] : ["unfinished"])].join(" · ");
}

/** What the frames alone do not tell: the highest break, any start, and a match that was given up. */
export function notesOn(summary: Summary): string[] {
  const { frames, players, handicap, framesWon, bestOf, winner } = summary;
  const breaks = frames.flatMap((frame) => frame.breaks);
  const most = Math.max(0, ...breaks.map(({ points }) => points));
  const makers = new Set(breaks.filter(({ points }) => points === most).map(({ player }) => players[player]));
  const wasConceded = winner !== null && 2 * framesWon[winner] <= bestOf;
  return [
    ...(most > 0 ? [`Highest break: ${most}, by ${[...makers].join(" and ")}.`] : []),
    ...([0, 1] as const).flatMap((side) =>
      handicap[side] > 0 ? [`${sideName(summary, side)} had a start of ${handicap[side]}.`] : [],
    ),
    ...(wasConceded ? [`The match was conceded to ${sideName(summary, winner)}.`] : []),
  ];
}

/** The summary as a message. */
export function summaryText(summary: Summary): string {
  const lines = summary.frames.map((frame, index) => {
    const breaks = ([0, 1] as const).flatMap((side) => {
      const notable = notableBreaks(frame, side);
      return notable ? [`${sideName(summary, side)} ${notable}`] : [];
    });
    const score = `${frame.scores.join("–")}${frame.winner === null ? " so far" : ""}`;
    return `Frame ${index + 1}: ${score}${breaks.length > 0 ? ` (${breaks.join("; ")})` : ""}, ${durationOf(frame.seconds)}`;
  });
  return [scoreLineOf(summary), occasionOf(summary), ...lines, ...notesOn(summary)].join("\n");
}
