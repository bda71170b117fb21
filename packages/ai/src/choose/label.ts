// A stroke in plain words, from what it does when it is played as meant.

import { distance, type BallId, type Outcome, type Point } from "@snooker/geometry";
import { isSnookered, kindOf, snookeringBalls, viewOf, type Frame } from "@snooker/rules";
import { isInBaulk, type Plan, type PotTarget } from "../candidates/plan";
import { turnOf } from "../evaluate/position";
import { prospect } from "../evaluate/prospect";
import { updateSurvey } from "../evaluate/survey";
import { isMaximumOn, type Search } from "../context/search";
import { rule } from "../search/verdict";
import { POCKETS, regionOf, sideAt, whichRed } from "./place-names";

/** Tuned: a ball has been freed when its ease rises by this much, and the pack split when this many reds have moved. */
const [FREED, SPLIT] = [0.4, 3];

/** A stroke's label, and a longer one for when another stroke has the same. */
export interface Labels {
  /** Such as "Red to left corner, for the black". */
  readonly short: string;
  /** It also says which red is hit, and on which side a safety leaves the cue ball. */
  readonly long: string;
}

/** The labels of a stroke that has this outcome when it is played as meant. */
export function labelsOf(search: Search, plan: Plan, pot: PotTarget | undefined, outcome: Outcome): Labels {
  const { frame } = search;
  const { frame: after, ruling } = rule(search, plan, outcome);
  const free = frame.freeBall && plan.nominated ? " as a free ball" : "";
  const sequel = pot ? gains(search, after) : [ruling.kind === "score" ? "for a pot" : leave(after)];
  const labelFor = (name: Name, ending = ""): string => {
    const stroke = pot ? potLabel(plan, pot, name, free) : safetyLabel(search, plan, name, free);
    const label = [stroke, ...sequel].filter(Boolean).join(", ") + ending;
    return label.charAt(0).toUpperCase() + label.slice(1);
  };
  const plain = { bare: kindOf(plan.ball), full: nameOf(plan.ball) };
  const red = plain.bare === "red" && frame.reds > 1 && whichRed(plan.ball, frame, pot?.pocket);
  const { cue } = after.layout;
  const side = !pot && cue && isInBaulk(after.layout, after.table) ? `, on the ${sideAt(cue)}` : "";
  return { short: labelFor(plain), long: labelFor(red ? { bare: red, full: `the ${red}` } : plain, side) };
}

/** Such as "a red to the left corner". */
export function potName({ ball, pocket }: PotTarget): string {
  return `${nameOf(ball)} to the ${POCKETS[pocket]}`;
}

/** The ball that is hit, without its article and with it. */
interface Name {
  readonly bare: string;
  readonly full: string;
}

/** "a red" or "the blue". */
export function nameOf(ball: BallId): string {
  return kindOf(ball) === "red" ? "a red" : `the ${ball}`;
}

function potLabel({ kind }: Plan, { pocket }: PotTarget, name: Name, free: string): string {
  const to = `to ${POCKETS[pocket]}`;
  if (kind === "plant") return name.bare === "red" ? `plant ${to}` : `plant ${to}, with ${name.full}${free}`;
  return `${kind === "double" ? `double ${name.full}` : name.bare}${free} ${to}`;
}

/** What a pot does for the rest of the break. */
function gains(search: Search, after: Frame): (string | false)[] {
  if (after.over || after.inHand || search.standard.lookahead === 0) return [];
  const { evaluator, frame } = search;
  const { survey } = evaluator;
  updateSurvey(survey, frame.layout);
  const before = survey.all.map(({ x, y, ease }) => ({ x, y, ease }));
  updateSurvey(survey, after.layout);
  const moved = survey.all.filter((ball, i) => distance(ball, before[i] as Point) > frame.table.ballRadius);
  const freed = moved.find(
    (ball) => ball.ease > (before[survey.all.indexOf(ball)]?.ease ?? 0) + FREED && frame.layout[ball.id],
  );
  const splits = moved.filter(({ value }) => value === 1).length >= SPLIT;
  const cue = after.layout.cue as Point;
  const next = prospect(evaluator, cue, turnOf(after, isMaximumOn(after, search.maximum))).pot?.line.ball.id;
  const retreats =
    frame.ballOn === "red" &&
    after.reds > 0 &&
    isInBaulk(after.layout, after.table) &&
    survey.reds.every(({ x }) => x > 0);

  if (splits) return ["splitting the pack"];
  return [
    freed !== undefined && `freeing ${nameOf(freed.id)}`,
    retreats ? "as a shot to nothing" : next !== undefined && `for ${nameOf(next)}`,
  ];
}

function safetyLabel({ standard }: Search, { kind }: Plan, name: Name, free: string): string {
  if (kind === "break-off") return "break off";
  if (kind === "play-away") return `play away from ${name.full}`;
  const purpose = kind === "escape" ? "escape to" : standard.safety ? "safety off" : "hit and hope off";
  return `${purpose} ${name.full}${free}`;
}

/** What a safety leaves. */
function leave(after: Frame): string | false {
  if (after.over || after.inHand) return false;
  const { layout, ballOn, table } = after;
  if (isSnookered(layout, ballOn, { table }) && viewOf(layout, ballOn, { table }) !== "fullBall") {
    const [behind] = snookeringBalls(layout, ballOn, { table });
    return behind ? `for a snooker behind ${nameOf(behind)}` : "for a snooker";
  }
  return isInBaulk(layout, table) ? "back to baulk" : `finishing ${regionOf(layout.cue as Point, after)}`;
}
