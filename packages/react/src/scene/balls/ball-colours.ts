import { type BallId, type Colour, isColour } from "@snooker/geometry";

/** The cue ball, any red, or one of the colours. */
export type BallKind = Colour | "cue" | "red";

/** Tuned: the balls as a camera sees them under white light. `ballPaint`'s green is for a dark diagram, and is lost on lit baize. */
export const BALL_COLOURS: Readonly<Record<BallKind, number>> = {
  cue: 0xfaf5e0,
  red: 0xcc0a16,
  yellow: 0xffcf14,
  green: 0x00663e,
  brown: 0x8f4f1e,
  blue: 0x1250d6,
  pink: 0xff8fa3,
  black: 0x151518,
};

export function kindOf(id: BallId): BallKind {
  return id === "cue" || isColour(id) ? id : "red";
}
