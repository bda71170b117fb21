// What the fitted models look at. Each function lists its features in the order of `FEATURES`.

import type { Point } from "@snooker/geometry";
import { exposure, type Pot } from "./pots";
import { cushionGap, type Ball, type Survey } from "./survey";

/** The features of each kind of judgement, by name. */
export const FEATURES = {
  position: ["base", "skill", "risk", "reach", "awkward", "thin", "travel", "stuck", "away", "shut", "split", "choice"],
  run: ["base", "skill", "colourShut", "redShutSoon", "redShut", "sequence", "sequenceShut"],
  miss: ["base", "skill", "open", "reach", "onColour"],
  safety: ["base", "skill", "open", "distance", "tight", "covered", "hidden", "hiddenClose", "hiddenAlone"],
} as const;

/** The balls that could follow a pot. */
export interface Sequel {
  readonly balls: readonly Ball[];
  /** Whether the striker chooses among colours, and so prefers the high ones. */
  readonly byValue: boolean;
}

/** Tuned: in choosing the next ball, each of these costs as much as this many metres of the cue ball's travel. */
const DETOUR = { shut: 2, point: 0.12 } as const;

/** Tuned: in metres. The cue ball is in position this far from the next ball. */
const NEAR_ENOUGH = 0.3;

/** For the chance of getting on the next ball and potting it. `choice` is the chance of the best other pot. */
export function positionFeatures(skill: number, pot: Pot, sequel: Sequel, choice: number): number[] {
  const { ball, window } = pot.line;
  const side = Math.sign(pot.cutSine);
  let cost = Infinity;
  let travel = 0;
  let shut = 0;
  let toward = 0;
  for (const next of sequel.balls) {
    const dx = next.x - ball.x;
    const dy = next.y - ball.y;
    const apart = Math.sqrt(dx * dx + dy * dy);
    const detour = apart + DETOUR.shut * (1 - next.ease) - (sequel.byValue ? DETOUR.point * next.value : 0);
    if (detour >= cost || next === ball) continue;
    cost = detour;
    travel = Math.min(2, Math.max(0, apart - NEAR_ENOUGH));
    shut = 1 - next.ease;
    // The cue ball leaves square to the object ball's line.
    toward = (side * (window.x * dy - window.y * dx)) / apart;
  }
  const angle = Math.min(1, Math.abs(pot.cutSine) / 0.3);
  const far = Math.min(1, travel + shut);
  return [
    1,
    skill,
    1 - pot.chance,
    Math.min(2, pot.reach),
    Math.min(1, pot.awkwardness - 1),
    1 - pot.cutCosine,
    travel,
    (1 - angle) * far,
    angle * Math.max(0, -toward) * far,
    shut,
    angle * Math.max(0, toward) * shut,
    choice,
  ];
}

/** A later pot of a break: a colour after a red, the red that is `rank`th easiest, or one of the final colours. */
export type RunStep = "colour" | "red" | "sequence";

/** For the chance that a break goes on through a later pot, of a ball that is `shut` in, from 0 to 1. */
export function runFeatures(skill: number, step: RunStep, shut: number, rank: number): number[] {
  const [colour, red, sequence] = [Number(step === "colour"), Number(step === "red"), Number(step === "sequence")];
  return [1, skill, colour * shut, (red * shut) / Math.max(1, rank), red * shut, sequence, sequence * shut];
}

/** How easy the best of the high colours is, from 0 to 1. Tuned: each point below the black's takes off an eighth. */
export function colourEase({ colours }: Survey): number {
  let best = 0;
  for (const { ease, value } of colours) best = Math.max(best, (ease * (value + 1)) / 8);
  return best;
}

/** How much there is to pot for whoever starts a turn, from 0 to 1. */
function openness({ reds, openReds, colours }: Survey): number {
  return reds.length > 0 ? openReds / (openReds + 2) : (colours[0]?.ease ?? 0) / 3;
}

/** For the chance that the opponent pots next, after this pot is missed. */
export function missFeatures(skill: number, survey: Survey, pot: Pot): number[] {
  return [1, skill, openness(survey), Math.min(2, pot.reach), Number(pot.line.ball.value > 1)];
}

/** For the chances that a safety from here lets the opponent in, and that it fouls. */
export function safetyFeatures(skill: number, survey: Survey, cue: Point, targets: readonly Ball[]): number[] {
  const { table, balls, reds, colours } = survey;
  const obstacles = targets === reds ? colours : targets === colours ? reds : targets === balls ? [] : balls;
  let best = 0;
  let sum = 0;
  for (const target of targets) {
    const [right, left] = exposure(cue, target, obstacles, table);
    const seen = Math.max(0, left - right) / 2;
    best = Math.max(best, seen);
    sum += seen;
  }
  const hidden = (1 - best) * (1 - best);
  // The nearer the snookering ball, the more of the table it hides, and the narrower the escapes that are left.
  const snookering = hidden > 0 ? obstacles.filter((ball) => !targets.includes(ball)) : [];
  const closeness = Math.min(1, (2 * table.ballRadius) / nearest(cue, snookering));
  return [
    1,
    skill,
    openness(survey),
    nearest(cue, targets) / 3,
    Math.max(0, 1 - Math.max(0, cushionGap(cue.x, cue.y, table)) / 0.2),
    1 - sum / targets.length,
    hidden,
    hidden * closeness,
    hidden / targets.length,
  ];
}

function nearest(cue: Point, balls: readonly Ball[]): number {
  let least = Infinity;
  for (const { x, y } of balls) least = Math.min(least, (x - cue.x) * (x - cue.x) + (y - cue.y) * (y - cue.y));
  return Math.sqrt(least);
}
