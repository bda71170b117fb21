// Plants and doubles, for when no direct pot is good.

import { bearing, distance, pointAlong, type Pocket, type Point } from "@snooker/geometry";
import { atan2, cos, isPathClear, sin } from "@snooker/geometry/internal";
import { leastSpeed } from "../aim/pace";
import { solveAim } from "../aim/solve-aim";
import { newWindow, windowReader } from "../aim/window";
import { awkwardnessAlong, potChance, THINNEST } from "../evaluate/pots";
import { targetsOf } from "../evaluate/prospect";
import { cushionGap, updateSurvey, type Ball, type Line } from "../evaluate/survey";
import { scaled, type Search } from "../context/search";
import { nearness } from "../skill/error";
import type { PotPlan } from "./direct-pots";
import { planOf, rangeOf, type Start } from "./plan";

/** A way to pot by sending `first` along `heading`, give or take `margin` radians. */
interface Route {
  readonly kind: "plant" | "double";
  readonly first: Ball;
  readonly potted: Ball;
  readonly pocket: Pocket;
  readonly heading: number;
  readonly margin: number;
  /** How far a lone ball would roll with the pace that the first needs, in metres. */
  readonly length: number;
  /** The heading again, by the solver, for a first ball that leaves at this speed. */
  refine(speed: number): number | undefined;
}

/** Tuned: a plant's two balls are at most this many metres apart, and the cosine of its cut is at least this. */
const PLANT = { apart: 0.6, cutCosine: 0.6 } as const;

/** Tuned: a double's window is this share of a straight pot's, as its rebound also varies with the pace. */
const DOUBLE_SHARE = 0.6;

/** Tuned: the rebound is looked for this many steps of this many radians either side of the mirror image. */
const REBOUND = { steps: 6, step: 0.012 } as const;

/** The likeliest few plants and doubles that beat `toBeat`, a chance. They have no `worth` of their own. */
export function combinations(search: Search, start: Start, toBeat: number): Omit<PotPlan, "worth">[] {
  const { frame, evaluator, turn } = search;
  const { survey, judgement } = evaluator;
  const { table } = frame;
  updateSurvey(survey, frame.layout);
  const targets = targetsOf(survey, turn).filter(({ id }) => !frame.touching.includes(id));
  const routes = targets.flatMap((first) => [...plants(search, first), ...doubles(search, first)]);

  const seen = routes.flatMap((route, order) => {
    const direction = { x: cos(route.heading), y: sin(route.heading) };
    const ghost = pointAlong(route.first, direction, -2 * table.ballRadius);
    const reach = distance(start.cue, ghost);
    const [x, y] = [(ghost.x - start.cue.x) / reach, (ghost.y - start.cue.y) / reach];
    const journey = { reach, length: route.length, cutCosine: x * direction.x + y * direction.y };
    if (!(journey.cutCosine > 3 * THINNEST) || cushionGap(ghost.x, ghost.y, table) < 0) return [];
    const aim =
      judgement.accuracy.aim *
      nearness(rangeOf({ ...start, kind: route.kind, ball: route.first.id }, route.potted.id, table)) *
      awkwardnessAlong(survey, start.cue, x, y, reach, route.first);
    const chance = potChance(route.margin, journey, aim, judgement.accuracy, table);
    return chance > toBeat ? [{ route, journey, chance, order }] : [];
  });
  seen.sort((a, b) => b.chance - a.chance || a.order - b.order);

  return seen.slice(0, scaled(search, 3, 0)).flatMap(({ route, journey, chance }) => {
    const heading = route.refine(1.6 * leastSpeed({ ...journey, reach: 0, cutCosine: 1 }, 0.4, table));
    const potting = { ...journey, ball: route.potted.id, pocket: route.pocket.id, margin: route.margin };
    const plan = { ...planOf(frame, start, route.kind, route.first.id), potting };
    return heading === undefined ? [] : [{ plan, heading, chance }];
  });
}

function plants(search: Search, first: Ball): Route[] {
  const { reds } = search.evaluator.survey;
  if (search.frame.ballOn !== "red") return [];
  return reds
    .filter((second) => second !== first && distance(first, second) < PLANT.apart)
    .flatMap((second) => second.open.flatMap((line) => plant(search, first, line) ?? []));
}

function plant({ frame, simulations }: Search, first: Ball, line: Line): Route | undefined {
  const { table, layout } = frame;
  const { ball: potted, window, pocket } = line;

  const ghost = pointAlong(potted, window, -2 * table.ballRadius);
  const gap = distance(first, ghost);
  const cutCosine = ((ghost.x - first.x) * window.x + (ghost.y - first.y) * window.y) / gap;
  if (!(cutCosine > PLANT.cutCosine)) return undefined;
  const sight = { table, ignore: [first.id, potted.id] };
  const isClear =
    isPathClear(layout, potted, pointAlong(potted, window, window.length), sight) &&
    isPathClear(layout, first, ghost, sight);
  if (!isClear) return undefined;
  const object = { x: potted.x, y: potted.y };
  const errand = { object, heading: atan2(window.y, window.x), tolerance: window.margin };
  const pair = { cue: { x: first.x, y: first.y }, black: object };
  return {
    kind: "plant",
    first,
    potted,
    pocket,
    heading: bearing(first, ghost),
    // Balls that nearly touch forgive much, until throw takes over.
    margin: window.margin * Math.min(3, (2 * table.ballRadius * cutCosine) / gap),
    length: gap + (2 * window.length) / (cutCosine * cutCosine),
    refine: (speed) => solveAim(simulations, pair, errand, { speed, tip: { side: 0, height: 0 } })?.angle,
  };
}

/** Across the table, into a middle pocket or a corner. */
function doubles({ frame, simulations }: Search, ball: Ball): Route[] {
  const { table, layout } = frame;
  const sight = { table, ignore: [ball.id] };
  return table.pockets.flatMap((pocket) => {
    const cushionY = -Math.sign(pocket.origin.y) * (table.width / 2 - table.ballRadius);
    const image = { x: ball.x, y: 2 * cushionY - ball.y };
    const { x, y, length, margin } = windowReader(pocket, table)(image, newWindow());
    const bounce: Point = { x: image.x + (x * (cushionY - image.y)) / y, y: cushionY };
    const offPocket = Math.min(Math.abs(bounce.x), table.length / 2 - Math.abs(bounce.x));
    // A ball that is near the cushion comes straight back into the cue ball.
    const isPlayable = margin > 0.005 && offPocket > 0.15 && Math.abs(ball.y - cushionY) > table.ballRadius;
    if (
      !isPlayable ||
      !isPathClear(layout, ball, bounce, sight) ||
      !isPathClear(layout, bounce, pocket.origin, sight)
    ) {
      return [];
    }
    const heading = bearing(ball, bounce);
    const refine = (speed: number): number | undefined => {
      const alone = { cue: { x: ball.x, y: ball.y } };
      const angles = Array.from(
        { length: 2 * REBOUND.steps + 1 },
        (_, i) => heading + (i - REBOUND.steps) * REBOUND.step,
      );
      const potting = angles.filter((angle) => simulations.outcome(alone, { angle, speed })?.potted.length);
      return potting.length > 0 ? potting.reduce((sum, angle) => sum + angle) / potting.length : undefined;
    };
    const route = {
      first: ball,
      potted: ball,
      pocket,
      heading,
      margin: DOUBLE_SHARE * margin,
      length: 1.5 * length,
      refine,
    };
    return [{ kind: "double" as const, ...route }];
  });
}
