import { ballsTouching, type BallId } from "@snooker/geometry";
import type { AnyFrame, Ball } from "../model/frame";
import type { AnyOutcome } from "../model/move";

/**
 * S3 R9(a): the outcome as if `ball` had not dropped from the edge of its pocket. There is none if another ball has
 * come to rest in its place, as the stroke would then have hit it.
 */
export function withBallPutBack(frame: AnyFrame, outcome: AnyOutcome, ball: Ball): AnyOutcome | undefined {
  const fallen = outcome.potted.indexOf(ball);
  const potted = outcome.potted.filter((_, i) => i !== fallen);
  const place = frame.layout?.[ball as BallId];
  if (!place || !outcome.layout) return { ...outcome, potted };
  if (ballsTouching(outcome.layout, place, { table: frame.table }).length > 0) return undefined;
  return { ...outcome, potted, layout: { ...outcome.layout, [ball]: place } };
}
