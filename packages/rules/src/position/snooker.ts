import {
  clearPlaceInD,
  distance,
  isColour,
  isWalledOff,
  seesAnyPart,
  seesBothEdges,
  SnookerError,
  type BallId,
  type Layout,
  type Point,
  type TableOptions,
} from "@snooker/geometry";
import {
  describeValue,
  extremeEdges,
  missingCueBall,
  obstructors,
  seesFullBall,
  TOUCHING,
} from "@snooker/geometry/internal";
import type { BallOn } from "../model/frame";
import type { View } from "../model/move";
import { ballsOn } from "./nomination";
import { assertBareLayout, tableIn } from "./table-option";

/**
 * S2 R17: whether balls not on hide an extreme edge of every ball on. With no cue ball in the layout it must be so
 * from every place in the D. Balls on never hide each other, and cushions hide nothing.
 */
export function isSnookered(layout: Layout, ballOn: BallOn, given: TableOptions = {}): boolean {
  const table = tableIn(given, "isSnookered");
  const targets = targetsOf(layout, ballOn);
  const { cue } = layout;
  if (targets.length === 0) return false;
  if (!cue) return !clearPlaceInD(layout, targets, { table });
  const options = { table, ignore: targets };
  return !targets.some((id) => seesBothEdges(layout, cue, layout[id] as Point, options));
}

/**
 * S2 R17(b), (c): the effective snookering ball, which is the obstructor nearest to the cue ball, or all that are
 * equally near. There is none if the cue ball is in hand, or if different balls hide different balls on.
 */
export function snookeringBalls(layout: Layout, ballOn: BallOn, given: TableOptions = {}): BallId[] {
  const table = tableIn(given, "snookeringBalls");
  const targets = targetsOf(layout, ballOn);
  const { cue } = layout;
  if (!cue) return [];
  const options = { table, ignore: targets };
  const away = (id: BallId): number => distance(cue, layout[id] as Point);
  let effective: BallId[] | undefined;
  for (const target of targets) {
    const edges = extremeEdges(cue, layout[target] as Point, options);
    const hiding = [...new Set(edges.flatMap((edge) => obstructors(layout, cue, edge, options)))];
    const least = Math.min(...hiding.map(away));
    effective = (effective ?? hiding).filter((id) => hiding.includes(id) && away(id) <= least + TOUCHING);
    if (effective.length === 0) break;
  }
  return effective ?? [];
}

/** S3 R14: the cue ball's best sight of a ball on, by which a miss is judged. */
export function viewOf(layout: Layout, ballOn: BallOn, given: TableOptions = {}): View {
  const table = tableIn(given, "viewOf");
  const targets = targetsOf(layout, ballOn);
  const { cue } = layout;
  if (!cue) throw missingCueBall();
  const options = { table, ignore: targets };
  if (targets.some((id) => seesFullBall(layout, cue, layout[id] as Point, options))) return "fullBall";
  if (targets.some((id) => seesAnyPart(layout, cue, id, options))) return "partial";
  return isWalledOff(layout, cue, targets, { table }) ? "impossible" : "none";
}

function targetsOf(layout: Layout, ballOn: BallOn): BallId[] {
  assertBareLayout(layout);
  if (ballOn === "red" || ballOn === "colour" || isColour(ballOn)) return ballsOn({ layout, ballOn });
  const message = `The ball on is ${describeValue(ballOn)}. Give "red", "colour" or a colour's name.`;
  throw new SnookerError("invalid-ball-on", message, { ballOn });
}
