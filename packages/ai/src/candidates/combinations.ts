// Plants and doubles, for when no direct pot is good.

import { bearing, distance } from "@snooker/geometry";
import { atan2 } from "@snooker/geometry/internal";
import { leastSpeed } from "../aim/pace";
import { solveAim } from "../aim/solve-aim";
import { doubleOf, plantOf, sighting, type IndirectPot } from "../evaluate/indirect-pots";
import { targetsOf } from "../evaluate/prospect";
import { updateSurvey, type Ball } from "../evaluate/survey";
import { scaled, type Search } from "../context/search";
import type { PotPlan } from "./direct-pots";
import { planOf, type Start } from "./plan";

/** Tuned: a plant's two balls are at most this many metres apart. */
const PLANT_REACH = 0.6;

/** Tuned: the rebound is looked for this many steps of this many radians either side of the mirror image. */
const REBOUND = { steps: 6, step: 0.012 } as const;

/** The likeliest few plants and doubles that beat `toBeat`, a chance. They have no `worth` of their own. */
export function combinations(search: Search, start: Start, toBeat: number): Omit<PotPlan, "worth">[] {
  const { frame, evaluator, turn } = search;
  const { survey, judgement } = evaluator;
  updateSurvey(survey, frame.layout);
  const seen = targetsOf(survey, turn)
    .filter(({ id }) => !frame.touching.includes(id))
    .flatMap((first) => [...plants(search, first), ...first.lines.flatMap((line) => doubleOf(survey, line) ?? [])])
    .flatMap((pot) => {
      const view = sighting(survey, start.cue, pot, judgement.accuracy, toBeat);
      return view ? [{ pot, ...view }] : [];
    })
    .sort((a, b) => b.chance - a.chance);

  return seen.slice(0, scaled(search, 3, 0)).flatMap(({ pot, chance, ...journey }) => {
    const speed = 1.6 * leastSpeed({ ...journey, reach: 0, cutCosine: 1 }, 0.4, frame.table);
    const heading = (pot.kind === "plant" ? plantHeading : doubleHeading)(search, pot, speed);
    const potting = { ...journey, ball: pot.line.ball.id, pocket: pot.line.pocket.id, margin: pot.margin };
    const plan = { ...planOf(frame, start, pot.kind, pot.first.id), potting };
    return heading === undefined ? [] : [{ plan, heading, chance }];
  });
}

function plants({ frame, evaluator: { survey } }: Search, first: Ball): IndirectPot[] {
  if (frame.ballOn !== "red") return [];
  return survey.reds
    .filter((second) => second !== first && distance(first, second) < PLANT_REACH)
    .flatMap((second) => second.open.flatMap((line) => plantOf(survey, first, line) ?? []));
}

/** Where to send a plant's first ball at this speed, by the solver. */
function plantHeading({ simulations }: Search, { first, line }: IndirectPot, speed: number): number | undefined {
  const { ball, window } = line;
  const object = { x: ball.x, y: ball.y };
  const errand = { object, heading: atan2(window.y, window.x), tolerance: window.margin };
  const pair = { cue: { x: first.x, y: first.y }, black: object };
  return solveAim(simulations, pair, errand, { speed, tip: { side: 0, height: 0 } })?.shot.angle;
}

/** Where to send a doubled ball at this speed, by the solver. */
function doubleHeading({ simulations }: Search, { first, via }: IndirectPot, speed: number): number | undefined {
  const alone = { cue: { x: first.x, y: first.y } };
  const mirrored = bearing(first, via);
  const angles = Array.from({ length: 2 * REBOUND.steps + 1 }, (_, i) => mirrored + (i - REBOUND.steps) * REBOUND.step);
  const potting = angles.filter((angle) => simulations.outcome(alone, { angle, speed })?.potted.length);
  return potting.length > 0 ? potting.reduce((sum, angle) => sum + angle) / potting.length : undefined;
}
