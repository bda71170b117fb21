import {
  distance,
  isColour,
  type BallId,
  type Colour,
  type Layout,
  type PocketId,
  type Point,
  type Table,
} from "@snooker/geometry";
import type { Frame } from "@snooker/rules";
import type { Journey } from "../aim/pace";
import { judgedRange } from "../skill/error";
import { gapOf } from "../skill/route";

/** What sort of stroke it is. An `escape` aims at a cushion or swerves; `play-away` leaves a touching ball. */
export type StrokeKind = "pot" | "plant" | "double" | "safety" | "break-off" | "escape" | "play-away";

/** A ball and the pocket that it is meant for. */
export interface PotTarget {
  /** The ball to go in. In a plant it is not the one that is hit. */
  readonly ball: BallId;
  readonly pocket: PocketId;
}

/** The pot that a plan is after. */
export interface Potting extends Journey, PotTarget {
  /** How far the first ball's heading may be out either way, in radians. */
  readonly margin: number;
}

/** Where a stroke is played from. */
export interface Start {
  /** With the cue ball in its place. */
  readonly layout: Layout;
  readonly cue: Point;
  /** The same place, if the cue ball is in hand. */
  readonly from: Point | undefined;
}

/** A family of strokes with one purpose. */
export interface Plan extends Start {
  readonly kind: StrokeKind;
  /** The ball to hit first. */
  readonly ball: BallId;
  readonly nominated: Colour | undefined;
  readonly potting?: Potting;
  /** Whether the cue is simply pointed, and any fair outcome will do. */
  readonly isPlain?: boolean;
}

/** One stroke of a plan, before it is aimed. */
export interface Idea {
  readonly plan: Plan;
  /** Where the first ball is to go or, on a blind or plain stroke, where the cue points. In radians. */
  readonly heading: number;
  readonly speed: number;
  readonly side: number;
  readonly height: number;
  /** Only for a swerve. */
  readonly elevation?: number;
}

/** Whether the heading of a plan's ideas is that of the cue, and not of a ball. */
export function isPointed({ kind, isPlain = false }: Plan): boolean {
  return isPlain || kind === "escape" || kind === "play-away";
}

/** The further balls or cushions that a pot of this kind depends on. */
export function linksOf(kind: StrokeKind): number {
  return Number(kind === "plant" || kind === "double");
}

/** The range that will set the error in aim of a plan to pot the ball `potted`, before its route is known. */
export function rangeOf(plan: Pick<Plan, "kind" | "cue" | "layout" | "ball">, potted: BallId, table: Table): number {
  const { kind, cue, layout, ball } = plan;
  const chain = { links: linksOf(kind), gap: gapOf(layout, ball, potted, table) };
  return judgedRange(distance(cue, layout[ball] as Point), chain, table);
}

/** Whether the cue ball is behind the baulk line. */
export function isInBaulk({ cue }: Layout, table: Table): boolean {
  return cue !== undefined && cue.x < table.d.centre.x;
}

/** The start with the cue ball at `cue`: where it lies, or where it is placed. */
export function startAt({ layout, inHand }: Frame, cue: Point): Start {
  return inHand ? { layout: { ...layout, cue }, cue, from: cue } : { layout, cue, from: undefined };
}

/** A plan to hit `ball` first, which nominates it if it is a colour of choice or a free ball. */
export function planOf(frame: Frame, start: Start, kind: StrokeKind, ball: BallId, potting?: Potting): Plan {
  const declares = frame.ballOn === "colour" || (frame.freeBall && ball !== frame.ballOn);
  const { layout, cue, from } = start;
  return { layout, cue, from, kind, ball, nominated: declares && isColour(ball) ? ball : undefined, potting };
}
