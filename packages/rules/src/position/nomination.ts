import {
  COLOURS,
  firstBallAlong,
  isColour,
  SnookerError,
  type BallId,
  type Colour,
  type Layout,
  type Point,
} from "@snooker/geometry";
import { describeValue } from "@snooker/geometry/internal";
import { redsIn } from "../model/balls";
import { assertFrame, assertLayout } from "../model/guards";
import type { Ball, BallOn, Frame, FrameState } from "../model/frame";

/** What one stroke is played at. */
export interface Target {
  /** Null after a red, until a colour is nominated. */
  readonly on: "red" | Colour | null;
  /** The colour that stands in for `on`. */
  readonly free: Colour | null;
  /** The free ball, or the colour of choice. */
  readonly nominated: Colour | null;
}

/** The balls that are on, or could be once nominated: pass a frame, or any layout and ball on. No free ball is listed. */
export function ballsOn(position: { readonly layout: Layout; readonly ballOn: BallOn }): BallId[] {
  if (!position?.layout) assertLayout(position);
  const { layout, ballOn } = position;
  if (ballOn === "red") return redsIn(layout);
  return (ballOn === "colour" ? COLOURS : [ballOn]).filter((id) => layout[id]);
}

/** The colours that the striker may nominate, as the colour of choice or as a free ball. Often there are none. */
export function nominations(frame: FrameState): readonly Colour[] {
  assertFrame(frame);
  if (frame.over || !(frame.ballOn === "colour" || frame.freeBall)) return [];
  return frame.colours.filter((colour) => colour !== frame.ballOn);
}

/** Whether the referee asks for a colour to be declared, as the cue ball touches one. Not to do so costs seven. */
export function mustNominate(frame: FrameState): boolean {
  assertFrame(frame);
  return !frame.over && frame.ballOn === "colour" && frame.touching.some(isColour);
}

/** The colour that aiming at `angle` radians nominates: the first ball on that line, if it may be nominated. */
export function impliedNomination(
  frame: Frame,
  angle: number,
  from: Point | undefined = frame?.layout?.cue,
): Colour | undefined {
  assertLayout(frame);
  const first = from && firstBallAlong(frame.layout, from, angle, { table: frame.table });
  return nominations(frame).find((colour) => colour === first?.ball);
}

/** Throws `cannot-nominate` unless this colour is the ball on or may be nominated. */
export function validateNomination(frame: FrameState, nominated: Colour | undefined): void {
  if (nominated === undefined) return;
  const open = frame.ballOn === "colour" || frame.freeBall || nominated === frame.ballOn;
  if (open && frame.colours.includes(nominated)) return;
  const remedy = open
    ? `Name a colour that is on the table: ${frame.colours.join(", ")}.`
    : `The ball on is ${frame.ballOn} and there is no free ball, so leave \`nominated\` out.`;
  throw new SnookerError("cannot-nominate", `Cannot nominate ${describeValue(nominated)}. ${remedy}`, { nominated });
}

/** S2 R12, S3 R12(a). With nothing named, a lone colour hit first is the nominated one, unless one had to be declared. */
export function targetOf(frame: FrameState, firstHit: readonly Ball[], named: Colour | undefined): Target {
  const { ballOn } = frame;
  if (ballOn !== "colour" && !frame.freeBall) return { on: ballOn, free: null, nominated: null };
  const hit = firstHit.filter((ball): ball is Colour => isColour(ball) && ball !== ballOn);
  const colour = named ?? (hit.length === 1 && !mustNominate(frame) ? hit[0] : undefined) ?? null;
  if (ballOn === "colour") return { on: colour, free: null, nominated: colour };
  const free = colour === ballOn ? null : colour;
  return { on: ballOn, free, nominated: free };
}
