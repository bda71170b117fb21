import { ballsOf, COLOURS, distance, rack, type Layout } from "@snooker/geometry";
import { rackOf } from "../model/variants";
import { respottedBlack } from "./ending";
import type { AnyFrame } from "../model/frame";
import { FRESH_TURN } from "../model/turn";

/** Tuned: the referee offers a re-rack after three idle strokes by each side. */
export const OFFER_RE_RACK = 6;

/** Rule (S3 R17): if the offer is refused, the position must change within three more each. */
export const IMPOSE_RE_RACK = OFFER_RE_RACK + 6;

/** Tuned: how far, in ball radii, the cue ball and any other ball may finish from their places in an idle stroke. */
const [IDLE_CUE_BALL, IDLE_OBJECT_BALL] = [8, 2];

/** Whether a stroke that potted nothing left the position much as it was. A scoreboard cannot tell. */
export function isIdle({ table, layout }: AnyFrame, after: Layout | undefined): boolean {
  if (!table || !layout?.cue || !after?.cue) return false;
  if (distance(layout.cue, after.cue) > IDLE_CUE_BALL * table.ballRadius) return false;
  return ballsOf(layout).every(
    ([id, place]) => id === "cue" || distance(place, after[id] ?? place) <= IDLE_OBJECT_BALL * table.ballRadius,
  );
}

/**
 * S3 R17: the frame as it began. On a re-spotted black only that starts again. The rack has a new seed, as no two are
 * alike: from the very same one, two computer players could reach the same stalemate for ever.
 */
export function reRack(frame: AnyFrame): AnyFrame {
  if (frame.respottedBlack) return respottedBlack(frame);
  const { table } = frame;
  const seed = (frame.seed ?? 0) + 1;
  const reds = rackOf(frame);
  return {
    ...frame,
    ...FRESH_TURN,
    ...(table && { layout: rack({ table, reds, seed }) }),
    seed,
    scores: frame.handicap,
    striker: frame.breaker,
    ballOn: "red",
    reds,
    colours: COLOURS,
    inHand: "D",
    touching: [],
    elapsed: 0,
    blueBall: null,
    ...(frame.blueBallRounds && { blueBallRounds: 0 }),
    ...(frame.estimated && { estimated: false }),
  };
}
