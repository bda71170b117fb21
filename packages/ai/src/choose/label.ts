// A stroke in plain words, from what it does when it is played as meant.

import { distance, type BallId, type Outcome, type PocketId, type Point } from "@snooker/geometry";
import { isSnookered, kindOf, snookeringBalls, viewOf, type Frame } from "@snooker/rules";
import { isInBaulk, type Plan } from "../candidates/plan";
import { turnOf } from "../evaluate/position";
import { prospect } from "../evaluate/prospect";
import { updateSurvey } from "../evaluate/survey";
import { isMaximumOn, type Search } from "../context/search";
import { rule } from "../search/verdict";

type Pot = { readonly ball: BallId; readonly pocket: PocketId };

/** Left and right are as seen from baulk. */
const POCKETS: Readonly<Record<PocketId, string>> = {
  "top-left": "left corner",
  "top-right": "right corner",
  "middle-left": "left middle",
  "middle-right": "right middle",
  "baulk-left": "green pocket",
  "baulk-right": "yellow pocket",
};

/** Tuned: a ball has been freed when its ease rises by this much, and the pack split when this many reds have moved. */
const [FREED, SPLIT] = [0.4, 3];

/** Such as "Red to left corner, for the black". */
export function labelOf(search: Search, plan: Plan, pot: Pot | undefined, outcome: Outcome): string {
  const { frame: after, ruling } = rule(search, plan, outcome);
  const free = search.frame.freeBall && plan.nominated ? " as a free ball" : "";
  const parts = pot
    ? [potLabel(plan, pot, free), ...gains(search, after)]
    : [safetyLabel(search, plan, free), ruling.kind === "score" ? "for a pot" : leave(after)];
  const label = parts.filter(Boolean).join(", ");
  return label.charAt(0).toUpperCase() + label.slice(1);
}

/** "a red" or "the blue". */
export function nameOf(ball: BallId): string {
  return kindOf(ball) === "red" ? "a red" : `the ${ball}`;
}

function potLabel({ kind, ball }: Plan, potting: Pot, free: string): string {
  const pocket = POCKETS[potting.pocket];
  if (kind === "plant") return `plant to ${pocket}${free && `, with ${nameOf(ball)}${free}`}`;
  return `${kind === "double" ? `double ${nameOf(ball)}` : kindOf(ball)}${free} to ${pocket}`;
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

function safetyLabel({ standard }: Search, { kind, ball }: Plan, free: string): string {
  if (kind === "break-off") return "break off";
  if (kind === "play-away") return `play away from ${nameOf(ball)}`;
  const purpose = kind === "escape" ? "escape to" : standard.safety ? "safety off" : "hit and hope off";
  return `${purpose} ${nameOf(ball)}${free}`;
}

/** What a safety leaves. */
function leave(after: Frame): string | false {
  if (after.over || after.inHand) return false;
  const { layout, ballOn } = after;
  if (isSnookered(layout, ballOn, after) && viewOf(layout, ballOn, after) !== "fullBall") {
    const [behind] = snookeringBalls(layout, ballOn, after);
    return behind ? `for a snooker behind ${nameOf(behind)}` : "for a snooker";
  }
  return isInBaulk(after.layout, after.table) && "back to baulk";
}
