// Whether a move that went badly was a poor idea, or a good one poorly played.

import {
  distance,
  firstBallAlong,
  MAX_SPEED,
  seededRandom,
  wrapAngle,
  type Layout,
  type Point,
  type Shot,
} from "@snooker/geometry";
import { outcomeOf } from "@snooker/physics";
import { ballsOn, play, sideOf, type Frame, type Move, type Simulator, type Stroke } from "@snooker/rules";
import { aimToPot } from "../aim/aim-to-pot";
import { drawSlip, withSlip } from "../skill/error";
import type { Standard } from "../skill/standards";
import { winChances } from "../evaluate/win-chances";

/** Tuned: how many times a stroke is played with a standard's error, to find what it is worth. */
const TRIES = 16;

/** Tuned: the paces that a player may have meant, as shares of the one played. */
const PACES = [1, 0.85, 1.15];

/** Tuned: a pot was meant if the cue ball's line passed within this many ball radii of the one that makes it. */
const NEAR_POT = 0.6;

/** The striker's mean chance of winning after a move. Every move meets the same errors, so two compare fairly. */
export function worthOf(frame: Frame, move: Move, standard: Standard): number {
  const simulator: Simulator = (layout, shot, options) => ({ outcome: outcomeOf(layout, shot, options) });
  const chanceAfter = (made: Move): number =>
    winChances(play(frame, made, simulator).frame, { level: standard })[sideOf(frame.striker)];
  if (move.kind !== "stroke") return chanceAfter(move);
  const random = seededRandom(0, "review");
  const difficulty = { range: targetOf(frame, move)?.range ?? Infinity, pace: 1 };
  let sum = 0;
  for (let tried = 0; tried < TRIES; tried++) {
    sum += chanceAfter({ ...move, shot: withSlip(move.shot, drawSlip(random), standard, frame.table, difficulty) });
  }
  return sum / TRIES;
}

/**
 * What the player may have meant by a move. A computer player's stroke says. A person's is taken to be the pot that it
 * nearly made, if there is one, or else the line that it took; and its pace may have been a little out.
 */
export function meanings(frame: Frame, move: Move): Move[] {
  if (move.kind !== "stroke") return [move];
  if (move.intended) return [{ ...move, shot: move.intended }];
  return PACES.map((pace) => {
    const paced = { ...move, shot: { ...move.shot, speed: Math.min(MAX_SPEED, pace * move.shot.speed) } };
    return { ...paced, shot: (move.attempt !== "safety" && nearbyPot(frame, paced)) || paced.shot };
  });
}

function nearbyPot(frame: Frame, stroke: Stroke): Shot | undefined {
  const { table } = frame;
  const target = targetOf(frame, stroke);
  if (!target || !(target.ball === stroke.nominated || ballsOn(frame).includes(target.ball))) return undefined;
  const { angle, ...cueing } = stroke.shot;
  const wide = (shot: Shot): number => Math.abs(wrapAngle(shot.angle - angle)) * target.range;
  return table.pockets
    .flatMap(({ id }) => aimToPot(layoutFor(frame, stroke), target.ball, id, { table, ...cueing }) ?? [])
    .filter((shot) => wide(shot) <= NEAR_POT * table.ballRadius)
    .sort((a, b) => wide(a) - wide(b))[0];
}

/** The first ball on the cue's line, and how far away it is, in metres. */
function targetOf(frame: Frame, stroke: Stroke): { ball: keyof Layout; range: number } | undefined {
  const layout = layoutFor(frame, stroke);
  const cue = layout.cue as Point;
  const ball = firstBallAlong(layout, cue, stroke.shot.angle, { table: frame.table })?.ball;
  return ball && { ball, range: distance(cue, layout[ball] as Point) };
}

function layoutFor({ layout }: Frame, { from }: Stroke): Layout {
  return from ? { ...layout, cue: from } : layout;
}
