import { ballsTouching, clearPlaceInD, isOnBed, SnookerError, type Point } from "@snooker/geometry";
import { describeValue, isInD } from "@snooker/geometry/internal";
import { nameOf } from "../model/balls";
import type { Frame } from "../model/frame";
import { assertLayout } from "../model/guards";
import { ballsOn } from "./nomination";

/** Why the cue ball cannot go somewhere. `code` is that of the error which `play` would throw. */
export interface PlacementFault {
  readonly code: "not-in-hand" | "not-finite" | "outside-d" | "ball-off-table" | "placed-on-ball";
  readonly message: string;
}

/** Tuned: how many places along and across the D `suggestPlacement` tries. 21 balls cannot cover them all. */
const GRID = 12;

/** S3 R5: why the striker may not place the cue ball at `point`, or `undefined` if they may. */
export function placementFault(frame: Frame, point: Point): PlacementFault | undefined {
  assertLayout(frame);
  const { table, layout, inHand } = frame;
  if (!inHand) return { code: "not-in-hand", message: "The cue ball is not in hand: play it from where it lies." };
  if (!Number.isFinite(point?.x) || !Number.isFinite(point.y)) {
    return { code: "not-finite", message: "Give the cue ball's place as { x, y }, in metres." };
  }
  if (inHand === "D" && !isInD(point, { table })) {
    return { code: "outside-d", message: "Place the cue ball on or inside the lines of the D." };
  }
  if (!isOnBed(point, { table })) {
    return { code: "ball-off-table", message: "Place the cue ball on the cloth, clear of the cushions." };
  }
  const [ball] = ballsTouching(layout, point, { table, except: "cue" });
  return ball && { code: "placed-on-ball", message: `Place the cue ball clear of ${nameOf(ball)}.` };
}

/** A legal place for the cue ball: where it lies if that will do, or else in the D, in sight of a ball on if it can be. */
export function suggestPlacement(frame: Frame): Point {
  assertLayout(frame);
  const { table, layout } = frame;
  if (layout.cue && !(frame.inHand && placementFault(frame, layout.cue))) return layout.cue;
  const clear = clearPlaceInD(layout, ballsOn(frame), { table });
  if (clear) return clear;
  const { centre, radius } = table.d;
  for (let back = 0; back < GRID; back++) {
    for (let across = -GRID; across <= GRID; across++) {
      const place = { x: centre.x - (radius * back) / GRID, y: centre.y + (radius * across) / GRID };
      if (!placementFault(frame, place)) return place;
    }
  }
  throw new SnookerError("no-room-in-d", "The D has no room for the cue ball. Move a ball out of it.");
}

/** The frame with the cue ball where the stroke is played from. Throws if it may not be there. */
export function placeCueBall(frame: Frame, from: Point | undefined): Frame {
  if (from === undefined && !frame.inHand) return frame;
  const place = from ?? frame.layout.cue;
  if (!place) {
    const message = "The cue ball is in hand and off the table. Give `from`, such as suggestPlacement(frame).";
    throw new SnookerError("missing-cue-ball", message);
  }
  const fault = placementFault(frame, place);
  if (fault) {
    const message = `Cannot play from (${describeValue(place.x)}, ${describeValue(place.y)}). ${fault.message}`;
    throw new SnookerError(fault.code, message, { from: place });
  }
  return { ...frame, layout: { ...frame.layout, cue: { x: place.x, y: place.y } } };
}
