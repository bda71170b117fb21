// One stroke, and what its trials have shown.

import { leadOf } from "@snooker/rules";
import { distance, minimumElevation, type BallId, type Outcome, type Point, type Shot } from "@snooker/geometry";
import { ghostBearing, shotAlong, solveAim, type Solution } from "../aim/solve-aim";
import { isPointed, linksOf, type Idea, type Plan } from "../candidates/plan";
import { at, type Stage } from "../evaluate/odds";
import { passed, plain, stakeAt, type Value } from "../evaluate/prospect";
import { difficultyOf, withSlip, type Difficulty } from "../skill/error";
import { isFlawless } from "../skill/standards";
import { stageOfSearch, type Search } from "../context/search";
import { add, meanOf, newTally, type Tally } from "../context/tally";
import { cueingEffort, leaveEffort, routeEffort, type Course } from "./effort";
import { estimate, setFirstGuess, TRUST, type Estimate, type Evidence } from "./estimate";
import { expectedChance } from "./pot-chance";
import { fairValueOf, valueOf } from "./verdict";

/** An aimed stroke, with an estimate that each trial improves. */
export interface Candidate extends Evidence, Estimate {
  readonly idea: Idea;
  readonly shot: Shot;
  /** What it does with no error. */
  readonly outcome: Outcome;
  /** What that is worth, and how many object balls it moves besides the one that is hit. */
  readonly ideal: Value;
  readonly others: number;
  /** The usual errorless outcome of the strokes that it was drawn with, and the worth that was guessed from both. */
  usual: Value;
  guessed: number;
  /** Whether a person could play it and foresee it. Unknown until `isSound` is asked. */
  isSound: boolean | undefined;
  /** Known once it is found sound, for a player who errs. */
  difficulty: Difficulty | undefined;
}

/** Tuned: first guesses at how far trials differ, in stakes: for a pot, a safety, and each of two more balls moved. */
const SCATTER = { pot: 0.12, potWithCannon: 0.18, safety: 0.17, ball: 0.02 } as const;

/** Tuned: the first guess at the chance that a miss lets the opponent in. */
const MISS_LEAK = 0.7;

/** Tuned: in radians. A safety's contact is solved this closely. */
const SAFETY_TOLERANCE = 0.25;

/** Tuned: in metres. A break-off is meant to finish this near the baulk cushion, so that an error leaves it in baulk. */
const BAULK_CUSHION = 0.3;

/** Aims an idea and plays it once with no error. Nothing if it cannot be aimed, fouls, or fails in its purpose. */
export function candidateOf(search: Search, idea: Idea): Candidate | undefined {
  const { standard, simulations } = search;
  const { plan } = idea;
  const { potting } = plan;
  const solution = potting && solved(search, idea);
  const shot = potting ? solution?.shot : aimed(search, idea);
  const outcome = shot && simulations.outcome(plan.layout, shot);
  const ideal = outcome && servesPurpose(search, plan, outcome) && fairValueOf(search, plan, outcome);
  if (!shot || !outcome || !ideal) return undefined;

  const stage = stageOfSearch(search);
  const expected = solution && (isFlawless(standard) ? 1 : expectedChance(search, plan, potting, solution));
  const others = othersMoved(plan, outcome);
  // Until its route is known, the cue ball is taken to have gone straight to where it stops.
  const travel = distance(plan.layout[plan.ball] as Point, finishOf({ idea, outcome }));
  const course = { travel, cannons: Math.min(1, others), cueJaws: 0, objectJaws: 0 };
  const candidate: Candidate = {
    idea,
    shot,
    outcome,
    ideal,
    others,
    usual: ideal,
    guessed: ideal.worth,
    isSound: undefined,
    difficulty: undefined,
    expected,
    stake: isFlawless(standard) ? 0 : atStake(stage, search.turn.lead, ideal),
    scatter: scatterOf(plan, others),
    asMeant: newTally(),
    missed: newTally(),
    allMissed: missesOf(search, plan),
    effort: effortOf(search, { idea, shot, outcome }, course, !!potting),
    trials: 0,
    chance: 0,
    doubt: 0,
    win: ideal.win,
    worth: ideal.worth,
  };
  setFirstGuess(candidate, ideal);
  estimate(candidate);
  return candidate;
}

function effortOf(
  search: Search,
  stroke: Pick<Candidate, "idea" | "shot" | "outcome">,
  course: Course,
  drops: boolean,
): number {
  const isPot = !!stroke.idea.plan.potting;
  const leave = stroke.idea.plan.kind === "safety" ? leaveEffort(search, stroke.outcome) : 0;
  return cueingEffort(search, stroke.shot, isPot) + routeEffort(search, course, drops) + leave;
}

/** The trials of a plan's strokes that missed its pot. They start with a first guess. */
function missesOf(search: Search, plan: Plan): Tally {
  const { frame, standard, misses } = search;
  const known = misses.get(plan);
  if (known) return known;
  const tally = newTally();
  const leak = standard.safety ? MISS_LEAK : MISS_LEAK / 2;
  add(tally, plain(frame.blueBall ? 0.25 : passed(stageOfSearch(search), leadOf(frame), leak)), TRUST.miss);
  misses.set(plan, tally);
  return tally;
}

/** Where a stroke leaves the cue ball, or else where it began: in the Shoot Out's tie-break, an in-off can be fair. */
export function finishOf({ idea, outcome }: Pick<Candidate, "idea" | "outcome">): Point {
  return outcome.layout.cue ?? idea.plan.cue;
}

/** What rides on the next chance, on a foul, and on the rewards that a stroke has in sight. */
function atStake(stage: Stage, lead: number, { win, worth }: Value): number {
  const foul = at(stage.calm, lead + 4) - at(stage.calm, lead);
  return Math.max(0, stakeAt(stage, lead)) + foul + Math.abs(worth - win);
}

/** How many object balls move, besides the one that is hit. */
function othersMoved({ layout }: Plan, outcome: Outcome): number {
  let others = -1;
  for (const key in layout) {
    const id = key as BallId;
    const [before, after] = [layout[id], outcome.layout[id]];
    if (id !== "cue" && before && (!after || before.x !== after.x)) others++;
  }
  return Math.max(0, others);
}

function scatterOf({ potting }: Plan, others: number): number {
  if (potting) return others > 0 ? SCATTER.potWithCannon : SCATTER.pot;
  return SCATTER.safety + SCATTER.ball * Math.min(2, others);
}

function servesPurpose(
  { frame, standard }: Search,
  { kind, potting, isPlain }: Plan,
  { potted, layout }: Outcome,
): boolean {
  if (potting) return potted.includes(potting.ball);
  if (isPlain) return true;
  // The solver can foresee a fluke, but a person cannot, so only a flawless player plays for one.
  if (potted.length > 0 && !isFlawless(standard)) return false;
  return kind !== "break-off" || (layout.cue?.x ?? 0) < BAULK_CUSHION - frame.table.length / 2;
}

/** The shot for an idea. */
export function aimed(search: Search, idea: Idea): Shot | undefined {
  const { table } = search.frame;
  const { plan, heading, speed, side, height, elevation } = idea;
  if (!isPointed(plan) && (plan.potting || side !== 0)) return solved(search, idea)?.shot;
  const angle = isPointed(plan) ? heading : ghostBearing(plan.cue, plan.layout[plan.ball] as Point, heading, table);
  return angle === undefined
    ? undefined
    : shotAlong(plan.layout, angle, { speed, tip: { side, height }, elevation }, table);
}

function solved(
  { simulations }: Search,
  { plan, heading, speed, side, height, elevation }: Idea,
): Solution | undefined {
  const errand = {
    object: plan.layout[plan.ball] as Point,
    heading,
    tolerance: plan.potting?.margin ?? SAFETY_TOLERANCE,
  };
  return solveAim(simulations, plan.layout, errand, { speed, tip: { side, height }, elevation });
}

/** Whether a cue can play a candidate, and a person could foresee its pot. Only those worth trying are asked. */
export function isSound(search: Search, candidate: Candidate): boolean {
  return (candidate.isSound ??= examine(search, candidate));
}

function examine(search: Search, candidate: Candidate): boolean {
  const { standard, frame, simulations } = search;
  const { shot, idea } = candidate;
  const { layout, kind, potting } = idea.plan;
  // Correcting the aim can swing the butt over a ball.
  if (minimumElevation(layout, shot, { table: frame.table }) > (shot.elevation ?? 0)) return false;
  const route = isFlawless(standard) ? undefined : simulations.route(layout, shot);
  if (!route) return true;
  candidate.difficulty = difficultyOf(route, frame);
  candidate.effort = effortOf(search, candidate, route, !!route.drop);
  estimate(candidate);
  // A pot that needs more balls or cushions than were planned is a fluke, however surely the solver foresees it.
  return !potting || (route.drop?.links ?? 0) <= linksOf(kind);
}

/** Plays a sound candidate with imagined errors until it has had `trials` in all, or the simulations are spent. */
export function tryOut(search: Search, candidate: Candidate, trials: number): void {
  const { standard, frame, simulations } = search;
  const { plan } = candidate.idea;
  const { difficulty, asMeant, missed, allMissed } = candidate;
  if (!difficulty || candidate.trials >= trials) return;
  for (; candidate.trials < trials; candidate.trials++) {
    const slip = search.slipAt(candidate.trials);
    const outcome = simulations.outcome(plan.layout, withSlip(candidate.shot, slip, standard, frame.table, difficulty));
    if (!outcome) break;
    const value = valueOf(search, plan, outcome);
    if (!plan.potting) add(asMeant, withoutFluke(search, plan, asMeant, outcome, value), slip.weight);
    else if (outcome.potted.includes(plan.potting.ball)) add(asMeant, value, slip.weight);
    else {
      const miss = withoutFluke(search, plan, allMissed, outcome, value);
      add(missed, miss, slip.weight);
      add(allMissed, miss, slip.weight);
    }
  }
  estimate(candidate);
}

/**
 * A person cannot foresee a fluke, so one counts for no more than the `others`, which pot nothing. Otherwise
 * a "safety" could be picked for the plant through the pack that its errors so often bring off.
 */
function withoutFluke({ standard }: Search, plan: Plan, others: Tally, { potted }: Outcome, value: Value): Value {
  if (potted.length === 0 || !standard.safety || plan.isPlain) return value;
  const usual = meanOf(others);
  return value.worth > usual.worth ? usual : value;
}
