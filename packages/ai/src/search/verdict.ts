// From what a stroke did to what it is worth.

import type { BallId, Colour, Layout, Outcome, Point } from "@snooker/geometry";
import { ballValue, leadOf, pointsAvailable, referee, sideOf, type Frame, type Ruled } from "@snooker/rules";
import type { Plan } from "../candidates/plan";
import { appraise } from "../evaluate/learned/appraise";
import { at, type Stage } from "../evaluate/odds";
import { incomingChance, scoreChance, settledChance, strikerValue, turnOf } from "../evaluate/position";
import { passed, plain, REWARD, rewardFor, stakeAt, type Value } from "../evaluate/prospect";
import { updateSurvey } from "../evaluate/survey";
import { isMaximumOn, stageOfSearch, withRewardScaled, type Search, type Verdict } from "../context/search";

/** Tuned: the chance that a player who has to take a snooker again, after a miss, lets the opponent in. */
const LEAK_AFTER_REPLACEMENT = 0.35;

/** Tuned: a player who does not plan position expects to pot the next ball this often. */
const HOPE = 0.7;

/** Tuned: the share of the stake that a player will give up, for each idle stroke but the first, to end a stalemate. */
const IMPATIENCE = 0.06;

/** Tuned: to a character with a `safety` of 1, a leave that is better or worse than usual seems so by this much more. */
const CARE = 0.3;

/** Tuned: the usual leave, as the chance that it lets the opponent in. */
const USUAL_LEAK = 0.2;

/** All that the referee is told of a plan. */
type Calls = Pick<Plan, "nominated" | "from">;

/** The referee's ruling on a stroke played to this plan. */
export function rule({ frame }: Search, { nominated, from }: Calls, outcome: Outcome): Ruled<Frame> {
  return referee(frame, outcome, { nominated, from });
}

/** What an outcome is worth to the player who struck. */
export function valueOf(search: Search, plan: Calls, outcome: Outcome): Value {
  return valueAfter(search, ...judged(search, plan, outcome));
}

/** As `valueOf`, but nothing for a foul: the rules want a player's best effort, so it never means one. */
export function fairValueOf(search: Search, plan: Calls, outcome: Outcome): Value | undefined {
  const [verdict, layout] = judged(search, plan, outcome);
  return verdict.ruling.kind === "foul" ? undefined : valueAfter(search, verdict, layout);
}

/** The verdict on an outcome, and where it leaves the balls. */
function judged(search: Search, plan: Calls, outcome: Outcome): [Verdict, Layout] {
  const key = keyOf(search.frame, plan, outcome);
  let verdict = key === undefined ? undefined : search.verdicts.get(key);
  let layout = verdict && withColoursSpotted(search, outcome.layout, verdict.ruling.respotted);
  if (!verdict || !layout) {
    // A foul's free ball is overlooked. It is dear to judge, and adds little to putting the offender in again.
    const calls = { nominated: plan.nominated, from: plan.from, ...(key !== undefined && { snookeredAfter: false }) };
    verdict = verdictOf(search, referee(search.frame, outcome, calls));
    layout = verdict.frame.layout;
    // A tie-break sets the balls up afresh.
    if (key !== undefined && !verdict.frame.respottedBlack && !verdict.frame.blueBall)
      search.verdicts.set(key, verdict);
  }
  return [verdict, layout];
}

/**
 * A number for all that the referee needs to know of an ordinary stroke, so that it is asked once for each kind. There
 * is none when the ruling may turn on where the balls stop: a snooker behind the nominated ball, or a stalemate.
 */
function keyOf(frame: Frame, plan: Calls, outcome: Outcome): number | undefined {
  const { firstHit, potted, cushion, forcedOff, jumpedOver, pushed } = outcome;
  const isRare = firstHit.length > 1 || potted.length > (potted.includes("cue") ? 2 : 1);
  const turnsOnRest = frame.freeBall || frame.idleStrokes > 0 || (frame.variant === "sixRed" && plan.nominated);
  if (isRare || forcedOff || jumpedOver || pushed || (potted.length === 0 && turnsOnRest)) return undefined;
  let key = Number(cushion && potted.length === 0);
  key = withDigit(withDigit(key, plan.nominated), firstHit[0]);
  return withDigit(withDigit(key, potted[0]), potted[1]);
}

/** Appends a digit for a kind of ball, or for none. */
function withDigit(key: number, ball: BallId | undefined): number {
  return 10 * key + (ball ? 1 + ballValue(ball) : 0);
}

/** The layout with a potted colour back on its own spot. Nothing if a ball is near it: the referee must then say. */
function withColoursSpotted({ frame }: Search, layout: Layout, [colour]: readonly Colour[]): Layout | undefined {
  if (!colour) return layout;
  const spot = frame.table.spots[colour];
  const reach = 2.01 * frame.table.ballRadius;
  for (const id in layout) {
    const { x, y } = layout[id as BallId] as Point;
    if ((x - spot.x) * (x - spot.x) + (y - spot.y) * (y - spot.y) < reach * reach) return undefined;
  }
  return { ...layout, [colour]: spot };
}

function verdictOf(search: Search, { frame, ruling }: Ruled<Frame>): Verdict {
  const side = sideOf(search.frame.striker);
  const maximum = isMaximumOn(frame, search.maximum);
  const clear = leadOf(frame, side) - pointsAvailable(frame, side === 0 ? 1 : 0);
  const reward = rewardFor(ruling.points, frame.break, clear) + (maximum && frame.over ? REWARD.maximum : 0);
  return { frame, ruling, turn: turnOf(frame, maximum), reward };
}

function valueAfter(search: Search, { frame, ruling, turn, reward }: Verdict, layout: Layout): Value {
  const { evaluator, standard } = search;
  const side = sideOf(search.frame.striker);
  const settled = settledChance(frame, side);
  if (settled !== undefined) return withRewardScaled(search, { win: settled, worth: settled + reward });
  const stage = evaluator.odds[frame.reds + frame.colours.length] as Stage;

  if (sideOf(frame.striker) === side) {
    if (standard.lookahead === 0) {
      const win = scoreChance(evaluator.odds, frame, HOPE);
      return withRewardScaled(search, { win, worth: win + reward });
    }
    updateSurvey(evaluator.survey, layout);
    const { win, worth } = strikerValue(evaluator, frame, layout.cue, turn);
    return withRewardScaled(search, { win, worth: worth + reward });
  }

  if (!standard.safety)
    return plain(ruling.kind === "foul" ? passed(stage, -turn.lead, 0.5) : at(stage.ended, -turn.lead));
  updateSurvey(evaluator.survey, layout);
  if (ruling.kind !== "foul" && !frame.inHand) {
    const win = 1 - appraise(evaluator.rival, layout.cue as Point, turn).win;
    const impatience = IMPATIENCE * Math.max(0, frame.idleStrokes - 1) * stakeAt(stage, -turn.lead);
    const care = CARE * (standard.character?.safety ?? 0) * (win - passed(stage, -turn.lead, USUAL_LEAK));
    return { win, worth: win + care - impatience };
  }
  const win = 1 - incomingChance(evaluator.rival, frame, layout.cue);
  if (!frame.afterFoul?.replacement) return plain(win);
  const before = stageOfSearch(search);
  return plain(Math.min(win, passed(before, -turn.lead, LEAK_AFTER_REPLACEMENT)));
}
