// Where the cue ball could go from a pot, and what it would be on there. It is sketched in straight lines, with no solver.

import type { Point } from "@snooker/geometry";
import type { Sequel } from "../features";
import type { Accuracy, Pot } from "../pots";
import type { Ball, Line, Survey } from "../survey";
import { saturated } from "./saturated";

/** What the next pot is judged with. */
export interface Outlook {
  readonly survey: Survey;
  readonly accuracy: Accuracy;
  /** The clear lines to a pocket of the balls that could follow. */
  readonly lines: readonly Line[];
}

/** The position that a pot offers. The quality of a place is from 0 to 1: roughly the chance of the next pot from it. */
export interface PositionPlay {
  /** The quality of the best place in reach, of the best for a rolling cue ball, and the mean of all that were tried. */
  best: number;
  natural: number;
  mean: number;
  /** The shares of the spins that reach a good place, and that soon run into a ball. */
  ways: number;
  cannons: number;
  /** How readily a shut red can be cannoned open, from 0 to 1. */
  split: number;
  /** How much of its pace a rolling cue ball keeps toward baulk, from −1 to 1. */
  towardBaulk: number;
  /** In metres: the least that the cue ball can run, and how far the nearest good place is from the contact. */
  leastRun: number;
  toNext: number;
}

/**
 * Tuned: the spins that are imagined at contact, as shares of a natural roll, from follow to screw. To keep one, the
 * stroke needs enough pace to send the object ball `pace` metres for each metre that the cue ball takes to reach it.
 */
const SPINS = [
  { roll: 1, pace: 0 },
  { roll: 0.4, pace: 4 },
  { roll: 0, pace: 9 },
  { roll: -0.55, pace: 20 },
] as const;

/** Derived: a ball rolls on with 5/7 of its speed and 2/7 of its spin, so its spin counts for this much. */
const SPIN_SHARE = 2 / 5;

/** Tuned: in metres, on an endless cloth. How far past the pocket the softest pot runs, and how far the firmest does. */
const OBJECT_RUN = { spare: 0.35, most: 45 } as const;

/** Tuned: in metres. The cue ball is imagined this much beyond the least that it can run, if it can get so far. */
const STOPS = [0.05, 0.3, 0.7, 1.4, 2.6] as const;

/** Tuned: the share of its run that a ball keeps on meeting a cushion. */
const AFTER_CUSHION = 0.6;

/** Tuned: in metres. A cannon holds the cue ball up `short` of the other ball, if it had at most `spare` left to run. */
const CANNON = { short: 0.03, spare: 0.3 } as const;

/** Tuned: what takes from a place's quality: each metre run, squared; full pace; each point short of the black. */
const DISCOUNT = { metre: 0.04, pace: 0.85, point: 0.05 } as const;

/** Tuned: a pot narrower than `margin` radians is not played for. A good place is `behind` metres from its ball. */
const NEXT = { margin: 0.008, behind: 0.3 } as const;

/** Tuned: in square metres. The error in judging a contact is that of aiming from the root of this further away. */
const JUDGING = 0.15;

/** Tuned: in metres. It stands for a run or a distance when there is none. */
const OUT_OF_REACH = 9;

/** The outlook for the balls that could follow. */
export function outlookOf(survey: Survey, accuracy: Accuracy, { balls }: Sequel): Outlook {
  const lines: Line[] = [];
  for (const { open } of balls) {
    for (const line of open) if (line.blocker === 0 && line.window.margin > NEXT.margin) lines.push(line);
  }
  return { survey, accuracy, lines };
}

/** The straight line on which the cue ball leaves a pot, with one spin. */
interface Departure {
  readonly from: Point;
  /** A unit vector. */
  readonly x: number;
  readonly y: number;
  /** How far it runs: for each metre that the object ball would, and at least. */
  readonly share: number;
  readonly least: number;
}

/** Follows the cue ball from the contact with each spin, and looks for the next pot along the way. */
export function positionFrom(outlook: Outlook, cue: Point, pot: Pot): PositionPlay {
  const { ball, window } = pot.line;
  const { cutCosine, reach } = pot;
  const diameter = 2 * outlook.survey.table.ballRadius;
  const from = { x: ball.x - diameter * window.x, y: ball.y - diameter * window.y };
  const toNext = distanceToNext(outlook, from, ball);
  const play = {
    best: 0,
    natural: 0,
    mean: 0,
    ways: 0,
    cannons: 0,
    split: 0,
    towardBaulk: 0,
    leastRun: OUT_OF_REACH,
    toNext,
  };

  for (const { roll, pace } of SPINS) {
    const softest = Math.max(pot.length + OBJECT_RUN.spare, pace * reach);
    if (softest > OBJECT_RUN.most) break;
    // The object ball takes the speed along its own line, and the spin carries the cue ball on the way it came.
    const onward = (1 + SPIN_SHARE * roll) / reach;
    const x = onward * (from.x - cue.x) - cutCosine * window.x;
    const y = onward * (from.y - cue.y) - cutCosine * window.y;
    const speed = Math.sqrt(x * x + y * y) + 1e-9;
    const share = (speed * speed) / (cutCosine * cutCosine);
    const quality = follow(outlook, pot, { from, x: x / speed, y: y / speed, share, least: share * softest }, play);
    play.best = Math.max(play.best, quality);
    play.ways += (quality * quality * quality) / SPINS.length;
    play.leastRun = Math.min(play.leastRun, share * softest);
    if (roll < 1) continue;
    play.natural = quality;
    play.towardBaulk = (-x / speed) * Math.min(1, share);
  }
  return play;
}

/** The quality of the best place along one departure. It adds what it meets to the `play`. */
function follow(outlook: Outlook, pot: Pot, { from, x, y, share, least }: Departure, play: PositionPlay): number {
  const { table, balls } = outlook.survey;
  const { ball } = pot.line;
  const halfLength = table.length / 2 - table.ballRadius;
  const halfWidth = table.width / 2 - table.ballRadius;
  const most = share * OBJECT_RUN.most;
  const toCushion = Math.min(toWall(from.x, x, halfLength), toWall(from.y, y, halfWidth));

  let toBall = Math.min(toCushion, most);
  let met: Ball | undefined;
  for (const other of balls) {
    const along = (other.x - from.x) * x + (other.y - from.y) * y;
    if (along <= 0 || along >= toBall || other === ball) continue;
    if (Math.abs((other.x - from.x) * y - (other.y - from.y) * x) >= 2 * table.ballRadius) continue;
    toBall = along;
    met = other;
  }
  if (met && toBall < least + CANNON.spare) play.cannons += 1 / SPINS.length;
  if (met?.value === 1) {
    play.split = Math.max(play.split, (1 - met.ease) * (1 - saturated(toBall, 1)) * saturated(most, 2));
  }

  const furthest = met ? toBall - CANNON.short : most;
  if (furthest < least - CANNON.spare) return 0;
  let best = 0;
  for (const stop of STOPS) {
    const run = Math.min(furthest, least + stop);
    const path = run > toCushion ? toCushion + AFTER_CUSHION * (run - toCushion) : run;
    const next = nextPot(outlook, folded(from.x + x * path, halfLength), folded(from.y + y * path, halfWidth), ball);
    // Pace costs the more, the harder the pot already is.
    const strain = DISCOUNT.pace * Math.max(0, run / most) * (1.2 - pot.chance);
    const quality = next / (1 + DISCOUNT.metre * path * path + strain);
    play.mean += quality / (SPINS.length * STOPS.length);
    best = Math.max(best, quality);
    if (run === furthest) break;
  }
  return best;
}

/** How far a ball runs to reach `half` on either side, from this coordinate and with this share of its direction. */
function toWall(coordinate: number, direction: number, half: number): number {
  return Math.max(0, half - Math.sign(direction) * coordinate) / Math.abs(direction);
}

/** A coordinate, mirrored back between cushions that are `half` either side of 0. */
function folded(value: number, half: number): number {
  const shifted = Math.abs(value) + half;
  const phase = shifted - 4 * half * Math.floor(shifted / (4 * half));
  return Math.sign(value) * (phase < 2 * half ? phase - half : 3 * half - phase);
}

/** Roughly the chance of the best pot from (x, y) of any ball but `potted`, with no regard to what is in the way. */
function nextPot({ survey, accuracy, lines }: Outlook, x: number, y: number, potted: Ball): number {
  const diameter = 2 * survey.table.ballRadius;
  const perMetre = accuracy.aim / diameter;
  let leastRisk = Infinity;
  for (const { ball, window, crowders } of lines) {
    const toX = ball.x - diameter * window.x - x;
    const toY = ball.y - diameter * window.y - y;
    const along = toX * window.x + toY * window.y;
    if (along <= 0 || ball === potted) continue;
    const squared = toX * toX + toY * toY;
    // The square of the object ball's spread over its margin.
    const risk =
      (perMetre * perMetre * (squared + JUDGING) * squared) / (along * along * window.margin * window.margin);
    const shortfall = ball.value > 1 ? DISCOUNT.point * (7 - ball.value) : 0;
    leastRisk = Math.min(leastRisk, (crowders === 0 ? risk : 2 * risk) + shortfall);
  }
  return 1 / (1 + leastRisk);
}

function distanceToNext({ lines }: Outlook, from: Point, potted: Ball): number {
  let least = OUT_OF_REACH * OUT_OF_REACH;
  for (const { ball, window } of lines) {
    const x = ball.x - NEXT.behind * window.x - from.x;
    const y = ball.y - NEXT.behind * window.y - from.y;
    if (ball !== potted) least = Math.min(least, x * x + y * y);
  }
  return Math.sqrt(least);
}
