import type { Pocket, PocketId, Table, Vector3 } from "@snooker/geometry";
import { type Ball, isStill } from "./ball";
import type { Pair } from "./impacts";
import { isInside, isToRightOf, nearestOn, type Outline } from "./plan";
import { isDown, isOverHole, slateEdges, underFace, wallsOf } from "./pocket";
import { dot, length, level, subtract, unit, vector } from "./vector";

/** What a ball has run into, other than a ball. Its centre goes out over a hole at a `fall`, and back at a `return`. */
export type TableContact =
  | { readonly kind: "bed" | "rail" | "forced-off" | "return" }
  | { readonly kind: "cushion" | "jaw" | "edge"; readonly toward: Vector3 }
  | { readonly kind: "fall"; readonly hole: Pocket }
  | { readonly kind: "pot"; readonly pocket: PocketId };

/** Tuned: no jaw or fall reaches this far onto the bed, in metres. */
const EDGE_ZONE = 0.1;

/** The pairs that are closing, and no more than `slack` metres from touching. */
export function meetingPairs(balls: readonly Ball[], table: Table, slack: number): Pair[] {
  const pairs: Pair[] = [];
  const reach = 2 * table.ballRadius + slack;
  for (let a = 0; a < balls.length; a++) {
    for (let b = a + 1; b < balls.length; b++) {
      if (Math.abs(balls[b].position.x - balls[a].position.x) > reach) continue;
      const between = subtract(balls[b].position, balls[a].position);
      const closing = dot(subtract(balls[a].velocity, balls[b].velocity), between);
      if (closing > 0 && length(between) <= reach) pairs.push([a, b]);
    }
  }
  return pairs;
}

/** What the ball touches and is moving into, if anything. The tops of the pockets' leathers are not modelled. */
export function tableContact(ball: Ball, table: Table): TableContact | undefined {
  const { position, velocity, hole } = ball;
  const plan = level(position);
  if (hole && !isOverHole(plan, hole)) return { kind: "return" };
  const underside = position.z - table.ballRadius;
  if (!hole && underside <= 0 && velocity.z < 0) return { kind: "bed" };
  const behindFace = Math.max(Math.abs(position.x) - table.length / 2, Math.abs(position.y) - table.width / 2);
  if (behindFace < -EDGE_ZONE || underside > table.rail.height || isStill(ball, table)) return undefined;
  if (behindFace > table.cushion.depth + table.rail.width) return { kind: "forced-off" };
  if (isOverRail(plan, table)) return velocity.z < 0 ? { kind: "rail" } : undefined;
  if (hole) return holeContact(ball, hole, table);

  for (const pocket of table.pockets) {
    if (isOverHole(plan, pocket)) return { kind: "fall", hole: pocket };
    for (const wall of wallsOf(pocket)) {
      const toward = meeting(ball, onUpright(wall, position, table), table.ballRadius);
      if (toward) return { kind: "jaw", toward };
    }
  }
  for (const face of table.cushions) {
    const toward = meeting(ball, onUpright(face, position, table), table.ballRadius);
    if (toward) return { kind: "cushion", toward };
  }
  return undefined;
}

function holeContact(ball: Ball, hole: Pocket, table: Table): TableContact | undefined {
  const { position } = ball;
  if (isDown(position, hole, table)) return { kind: "pot", pocket: hole.id };
  const nearestOf = position.z < table.ballRadius ? underFace : onUpright;
  for (const wall of wallsOf(hole)) {
    const toward = meeting(ball, nearestOf(wall, position, table), table.ballRadius);
    if (toward) return { kind: "jaw", toward };
  }
  for (const edge of slateEdges(position, hole)) {
    const toward = meeting(ball, edge, table.ballRadius);
    if (toward) return { kind: "edge", toward };
  }
  return undefined;
}

/** The nearest point of a wall that rises from an outline to the rail. */
function onUpright(outline: Outline, centre: Vector3, { rail }: Table): Vector3 {
  const { x, y } = nearestOn(outline, level(centre));
  return vector(x, y, Math.min(centre.z, rail.height));
}

/** The unit direction to a fixed point, if it is within `reach` of the ball's centre and the ball is closing on it. */
function meeting({ position, velocity }: Ball, point: Vector3, reach: number): Vector3 | undefined {
  const between = subtract(point, position);
  return length(between) <= reach && dot(velocity, between) > 0 ? unit(between) : undefined;
}

function isOverRail(point: Vector3, { cushions, pockets }: Table): boolean {
  return (
    cushions.some((face) => isToRightOf(face, point)) ||
    pockets.some(({ jaws }) => jaws.some((jaw) => jaw.kind === "arc" && isInside(jaw, point)))
  );
}
