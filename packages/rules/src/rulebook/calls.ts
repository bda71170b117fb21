import type { Colour } from "@snooker/geometry";
import { LOSING_RUN } from "../fouls/miss";
import { addPoints, leaderOf, sideOf, type AnyFrame, type FrameState, type Seat, type Side } from "../model/frame";
import { assertFrame, assertMatch } from "../model/guards";
import type { Ruled } from "../model/ruling";
import { OFFER_RE_RACK } from "../referee/stalemate";
import type { Match } from "../match/match";
import { isComplete, tallyOf } from "../match/tally";
import { mustNominate } from "../position/nomination";
import { touchingBallCall } from "../position/touching";

/** Something that the referee says. The data is enough to say it in any language; `text` says it in English. */
export type Call = { readonly text: string } & (
  | { readonly kind: "frame-start"; readonly number: number; readonly final: boolean; readonly seat: Seat }
  | { readonly kind: "nominated"; readonly colour: Colour }
  /** The running total after a pot, and the total when the turn ends. */
  | { readonly kind: "break" | "break-end"; readonly seat: Seat; readonly points: number }
  /** `side` receives the points. */
  | { readonly kind: "penalty"; readonly side: Side; readonly points: number }
  /** `losesFrame` is false for the six-red warning that the next miss is the last. */
  | { readonly kind: "warning"; readonly seat: Seat; readonly losesFrame: boolean }
  /** `side` is null for a tie. */
  | { readonly kind: "frame" | "match"; readonly side: Side | null }
  | { readonly kind: keyof typeof FIXED_CALLS }
);

const FIXED_CALLS = {
  foul: "Foul",
  "foul-and-miss": "Foul and a miss",
  "free-ball": "Free ball",
  "touching-ball": "Touching ball",
  declare: "Declare",
  "re-rack-offer": "This is a stalemate. You may have a re-rack",
  "re-rack": "Re-rack",
  "respotted-black": "The scores are level. Re-spotted black",
  "blue-ball": "The scores are level. Blue-ball shoot-out",
};

/** A side's name: its player's, or both partners'. Pass a frame or a match. */
export function sideName({ players }: { readonly players: readonly string[] }, side: Side): string {
  return players.filter((_, seat) => sideOf(seat) === side).join(" and ");
}

/** The call that opens a match's current frame. */
export function openingCall(match: Match<AnyFrame>): Call {
  assertMatch(match);
  const { frames, earlier, bestOf, frame } = match;
  const number = (earlier?.frames ?? 0) + frames.length;
  const final = number === bestOf && bestOf > 1;
  const which = number === 1 ? "First frame" : `Frame ${number}`;
  const text = `${final ? "Final frame" : which}. ${frame.players[frame.breaker]} to break`;
  return { kind: "frame-start", number, final, seat: frame.breaker, text };
}

/** What the referee says after a move, in order. Pass the frame before it, and whatever the move returned. */
export function callsFor(before: FrameState, result: Ruled & { readonly match?: Match<AnyFrame> }): Call[] {
  assertFrame(before);
  assertFrame(result?.frame);
  const { frame, ruling, match } = result;
  if (ruling.rule === "S3 R17") return [fixed("re-rack")];
  const calls = scoreCalls(before, result);
  if (frame.over) return [...calls, ...endCalls(frame, match)];
  if (frame.respottedBlack && !before.respottedBlack) calls.push(fixed("respotted-black"));
  if (frame.blueBall && !before.blueBall) calls.push(fixed("blue-ball"));
  if (frame.warned && !before.warned) calls.push(warning(frame));
  // A move that leaves the striker's turn as it was, such as a reading of the clock, repeats nothing.
  if (frame.striker === before.striker && ruling.kind !== "score") return calls;
  if (frame.freeBall) calls.push(fixed("free-ball"));
  if (touchingBallCall(frame).length > 0) calls.push(fixed("touching-ball"));
  if (mustNominate(frame)) calls.push(fixed("declare"));
  if (frame.idleStrokes === OFFER_RE_RACK) calls.push(fixed("re-rack-offer"));
  return calls;
}

function scoreCalls(before: FrameState, { frame, ruling }: Ruled): Call[] {
  const { nominated: colour, points, penalty } = ruling;
  const seat = before.striker;
  const calls: Call[] = [];
  if (colour) calls.push({ kind: "nominated", colour, text: colour.charAt(0).toUpperCase() + colour.slice(1) });
  if (ruling.offence === "timeout" || ruling.offence === "shot-clock") calls.push({ kind: "foul", text: "Time foul" });
  else if (ruling.kind === "foul") calls.push(fixed(ruling.miss ? "foul-and-miss" : "foul"));
  const total = before.break + points;
  // A visit that is entered whole has no running total.
  const isWholeVisit = ruling.kind === "foul" || ruling.rule === "Scoring by totals";
  if (points > 0 && !isWholeVisit) calls.push({ kind: "break", seat, points: total, text: `${total}` });
  if (total > 0 && (frame.over || frame.break === 0)) {
    calls.push({ kind: "break-end", seat, points: total, text: `${before.players[seat]}, ${total}` });
  }
  if (penalty > 0) {
    const potted = addPoints(before.scores, sideOf(seat), points);
    const side = leaderOf([frame.scores[0] - potted[0], frame.scores[1] - potted[1]]) as Side;
    calls.push({ kind: "penalty", side, points: penalty, text: `${sideName(before, side)}, ${penalty}` });
  }
  return calls;
}

function endCalls(frame: FrameState, match: Match<AnyFrame> | undefined): Call[] {
  const named = (what: string, side: Side | null): string =>
    side === null ? `The ${what.toLowerCase()} is tied` : `${what}, ${sideName(frame, side)}`;
  const won: Call = { kind: "frame", side: frame.winner, text: named("Frame", frame.winner) };
  // An excerpt is over with its frame, whether or not that won the match.
  if (!match?.over || (match.resigned === null && !isComplete(match, tallyOf(match, match.frames)))) return [won];
  const side = match.winner;
  if (side !== null && side === frame.winner) return [{ kind: "match", side, text: named("Frame and match", side) }];
  return [won, { kind: "match", side, text: named("Match", side) }];
}

function warning({ players, striker: seat, missRun }: FrameState): Call {
  const losesFrame = missRun === LOSING_RUN - 1;
  const cost = losesFrame ? "loses the frame" : "may give your opponent the cue ball in hand";
  return { kind: "warning", seat, losesFrame, text: `${players[seat]}, one more miss ${cost}` };
}

function fixed(kind: keyof typeof FIXED_CALLS): Call {
  return { kind, text: FIXED_CALLS[kind] };
}
