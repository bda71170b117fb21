import type { BallId, Colour, Layout, Table } from "@snooker/geometry";
import { assertFrame } from "./guards";

/** One of the two players or pairs. It indexes `scores`. */
export type Side = 0 | 1;

/** A place in the playing order: 0 or 1, or 0 to 3 when four-handed. Even seats are side 0. */
export type Seat = number;

/** One number for each side. */
export type Scores = readonly [number, number];

/** What must be hit first: any red, a colour of the striker's choice, or one colour. */
export type BallOn = "red" | "colour" | Colour;

/** Where the striker may place the cue ball: nowhere, in the D, or anywhere on the table. */
export type InHand = false | "D" | "table";

/** Which game is played. `tenRed` is the standard game with a smaller rack. */
export type Variant = "standard" | "tenRed" | "sixRed" | "shootOut";

/** A ball on a scoreboard, where the reds are all alike. */
export type ScoreBall = "cue" | "red" | Colour;

/** A ball in either kind of frame. */
export type Ball = BallId | ScoreBall;

/** How a frame was decided. `out-of-reach`: the striker was more than seven behind on the black. */
export type Ending =
  "last-ball" | "out-of-reach" | "claimed" | "conceded" | "three-misses" | "awarded" | "time" | "blue-ball";

/** What replacing the balls restores. */
export type Replacement = Pick<AnyFrame, "reds" | "ballOn" | "inHand" | "touching" | "misses" | "missRun" | "layout">;

/** A foul to which the striker has yet to reply. `choices` lists the replies. */
export interface PendingFoul {
  readonly offender: Seat;
  /** The position that may be asked for again, if there is one. */
  readonly replacement: Replacement | null;
  /** Six-red, after the fifth miss: the cue ball may be taken in hand. */
  readonly placeAnywhere: boolean;
}

/** What both kinds of frame know. It is plain data; never edit one, but build another with `frameFrom`. */
export interface FrameState {
  readonly variant: Variant;
  /** Two or four names, by seat. */
  readonly players: readonly string[];
  /** Who broke off. */
  readonly breaker: Seat;
  /** It shapes the rack and draws the lots. */
  readonly seed: number | null;
  /** The scores at the start, and after a re-rack. */
  readonly handicap: Scores;
  /** When a match goes by total points: each side's from the earlier frames. */
  readonly aggregate: Scores | null;
  /** With `aggregate`: whether this frame settles the match. */
  readonly lastFrame: boolean;
  /** How many reds a re-rack sets up. It is absent when that is the variant's own number. */
  readonly rackedReds?: number;
  /** False when Foul and a Miss is never called, and otherwise absent. */
  readonly missRule?: false;

  readonly scores: Scores;
  /** Whose turn it is. After a foul, the non-offender. */
  readonly striker: Seat;
  /** Four-handed: the striker played out of turn and was put in again, so holds their partner's place in the order. */
  readonly standIn: boolean;
  readonly ballOn: BallOn;
  /** How many reds are on the table. */
  readonly reds: number;
  /** The colours on the table, lowest first. */
  readonly colours: readonly Colour[];
  /**
   * On a scoreboard, after a total that different balls could have made: `reds` and `colours` are the most that can be
   * left. A `correct` move, or a visit that says what is left, makes them exact again.
   */
  readonly estimated?: boolean;
  /** The points potted in this turn. It is kept when a pot ends the frame. */
  readonly break: number;
  /** Whether the striker may nominate any colour as the ball on. */
  readonly freeBall: boolean;
  readonly inHand: InHand;
  /** Every ball that the cue ball rests against, on or not. `touchingBallCall` picks those the referee indicates. */
  readonly touching: readonly Ball[];

  readonly afterFoul: PendingFoul | null;
  /** How many times in a row the balls have been replaced after the striker's misses. */
  readonly misses: number;
  /** How many of those count toward the three that lose the frame. */
  readonly missRun: number;
  /** Whether the striker has been warned about the next miss. */
  readonly warned: boolean;
  /** How many strokes in a row have left the position as it was. At six a re-rack is offered, at twelve imposed. */
  readonly idleStrokes: number;

  readonly respottedBlack: boolean;
  /** Whether the striker has just won the lots for a re-spotted black, and may name another starter. */
  readonly lots: boolean;
  /** Shoot Out: the seconds played, as last reported. */
  readonly elapsed: number;
  /** Shoot Out tie-break: the striker opens a round, or replies to a pot (`must-pot`) or to a failure (`may-win`). */
  readonly blueBall: "opens" | "must-pot" | "may-win" | null;
  /** Shoot Out tie-break: how many rounds have ended level. */
  readonly blueBallRounds?: number;

  readonly over: boolean;
  /** Null until the frame is over, and for a tied frame of an aggregate match. */
  readonly winner: Side | null;
  readonly ending: Ending | null;
}

/** A frame with positions, for a simulated table. */
export interface Frame extends FrameState {
  readonly table: Table;
  /** It has no cue ball after an in-off or for a tie-break: the next stroke's `from` places it. */
  readonly layout: Layout;
  readonly touching: readonly BallId[];
}

/** A frame without positions, for a scoreboard beside a real table. */
export interface ScoreFrame extends FrameState {
  readonly table?: undefined;
  readonly layout?: undefined;
  readonly touching: readonly ScoreBall[];
}

/** A `Frame` or a `ScoreFrame`. */
export interface AnyFrame extends FrameState {
  readonly table?: Table;
  readonly layout?: Layout;
}

/** The side on which a seat plays. */
export function sideOf(seat: Seat): Side {
  return seat % 2 === 0 ? 0 : 1;
}

/** The other side. */
export function opponentOf(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** Who plays when the striker's turn ends. */
export function nextSeat(frame: FrameState): Seat {
  assertFrame(frame);
  const { striker, standIn, players } = frame;
  return (striker + (standIn ? 3 : 1)) % players.length;
}

/** The scores once `side` has gained `points`. */
export function addPoints(scores: Scores, side: Side, points: number): Scores {
  return side === 0 ? [scores[0] + points, scores[1]] : [scores[0], scores[1] + points];
}

/** The side with the higher number, or null if they are level. */
export function leaderOf([first, second]: Scores): Side | null {
  if (first === second) return null;
  return first > second ? 0 : 1;
}
