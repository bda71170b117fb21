import { distance, type BallId, type Point } from "@snooker/geometry";
import { cos, isPathClear, sin } from "@snooker/geometry/internal";
import type { Frame } from "../model/frame";
import type { Stroke } from "../model/move";
import { ballsOn } from "../position/nomination";

/** Tuned: how far the aim may pass from the potting contact, in ball radii. It allows for throw and a poor eye. */
const AIM_SLACK = 0.5;

/** Tuned: the cosine of the thinnest cut that counts as a pot, about 80°. */
const THINNEST_CUT = 0.17;

/** Whether a stroke was aimed to send a ball on straight into a pocket that it had a clear path to. */
export function isAimedAtPot(frame: Frame, { shot, intended = shot, from, nominated }: Stroke): boolean {
  const { layout, table } = frame;
  const cue = from ?? layout.cue;
  if (!cue) return false;
  const aim = { x: cos(intended.angle), y: sin(intended.angle) };
  const isPotOf = (id: BallId, pocket: Point): boolean => {
    const ball = layout[id] as Point;
    const length = distance(ball, pocket);
    const line = { x: (pocket.x - ball.x) / length, y: (pocket.y - ball.y) / length };
    const contact = { x: ball.x - 2 * table.ballRadius * line.x, y: ball.y - 2 * table.ballRadius * line.y };
    const [x, y] = [contact.x - cue.x, contact.y - cue.y];
    return (
      aim.x * line.x + aim.y * line.y > THINNEST_CUT &&
      x * aim.x + y * aim.y > 0 &&
      Math.abs(y * aim.x - x * aim.y) < AIM_SLACK * table.ballRadius &&
      isPathClear(layout, cue, contact, { table, ignore: [id] }) &&
      isPathClear(layout, ball, pocket, { table })
    );
  };
  const targets = nominated ? [nominated] : ballsOn(frame);
  return targets.some((id) => table.pockets.some(({ fall }) => isPotOf(id, fall.nearest)));
}
