// Where to play from: where the cue ball lies or, in hand, the most promising places.

import { distance, type Point } from "@snooker/geometry";
import { cos, sin } from "@snooker/geometry/internal";
import { isSnookered, placementFault, suggestPlacement } from "@snooker/rules";
import { prospect, targetsOf } from "../evaluate/prospect";
import { hasRoomAt, updateSurvey } from "../evaluate/survey";
import { findPots } from "../evaluate/pots";
import { scaled, type Search } from "../context/search";
import { startAt, type Start } from "./plan";

/** Tuned: in metres. A placed cue ball keeps this clear of other balls, and two starts are at least this far apart. */
const SPACING = { balls: 0.02, starts: 0.1 } as const;

/** Tuned: in hand anywhere, the cue ball goes this many metres from a ball, this many radians off straight. */
const BEHIND = { length: 0.35, angle: 0.3 } as const;

/** The starts to pot from, best first. */
export function potStarts(search: Search): Start[] {
  const { frame, evaluator, turn } = search;
  const { survey, judgement } = evaluator;
  if (!frame.inHand) return [startAt(frame, frame.layout.cue as Point)];
  updateSurvey(survey, frame.layout);
  const ranked = legal(search, frame.inHand === "D" ? placesInD(search) : placesBehindBalls(search))
    .map((cue, order) => {
      const { worth, pot } = prospect(evaluator, cue, turn);
      const chance = findPots(survey, cue, targetsOf(survey, turn), judgement.accuracy, 1)[0]?.chance ?? 0;
      return { cue, order, score: pot ? 1 + worth : chance };
    })
    .sort((a, b) => b.score - a.score || a.order - b.order);
  const chosen: Point[] = [];
  for (const { cue } of ranked) {
    if (chosen.length < scaled(search, 3, 1) && chosen.every((other) => distance(cue, other) >= SPACING.starts)) {
      chosen.push(cue);
    }
  }
  return orSuggested(search, chosen);
}

/** The starts to play safe from: on the baulk line, either side of the brown. */
export function safetyStarts(search: Search): Start[] {
  const { frame, evaluator } = search;
  if (!frame.inHand) return [startAt(frame, frame.layout.cue as Point)];
  updateSurvey(evaluator.survey, frame.layout);
  const { centre, radius } = frame.table.d;
  const places = [-0.33, 0.33].map((share) => snapped(centre.x - 0.001, centre.y + share * radius));
  const seeing = legal(search, places).filter(
    (cue) => !isSnookered({ ...frame.layout, cue }, frame.ballOn, { table: frame.table }),
  );
  return orSuggested(search, seeing);
}

function orSuggested({ frame }: Search, places: readonly Point[]): Start[] {
  return (places.length > 0 ? places : [suggestPlacement(frame)]).map((cue) => startAt(frame, cue));
}

function legal({ frame, evaluator }: Search, places: readonly Point[]): Point[] {
  return places.filter((place) => hasRoomAt(evaluator.survey, place, SPACING.balls) && !placementFault(frame, place));
}

/** To a tenth of a millimetre, so that a record is short. */
function snapped(x: number, y: number): Point {
  return { x: Math.round(x * 1e4) / 1e4 + 0, y: Math.round(y * 1e4) / 1e4 + 0 };
}

function placesInD({ frame }: Search): Point[] {
  const { centre, radius } = frame.table.d;
  return [0.003, 0.3, 0.6].flatMap((back) =>
    Array.from({ length: 21 }, (_, i) => snapped(centre.x - back * radius, centre.y + (i - 10) * 0.099 * radius)),
  );
}

function placesBehindBalls({ evaluator: { survey }, turn }: Search): Point[] {
  const lines = targetsOf(survey, turn).flatMap((ball) => ball.open.filter((line) => line.blocker === 0));
  return lines.flatMap(({ ball, window: { x, y } }) =>
    [-BEHIND.angle, 0, BEHIND.angle].map((angle) =>
      snapped(
        ball.x - BEHIND.length * (x * cos(angle) - y * sin(angle)),
        ball.y - BEHIND.length * (y * cos(angle) + x * sin(angle)),
      ),
    ),
  );
}
