import { BALL_IDS } from "@snooker/geometry";
import * as v from "valibot";
import {
  BallOnSchema,
  BallsSchema,
  ColoursSchema,
  Count,
  Finite,
  Flag,
  InHandSchema,
  PointSchema,
  RedsSchema,
  ScoresSchema,
  SeatSchema,
  Seconds,
  SideSchema,
} from "./schemas";

export const BallIdSchema = v.picklist(BALL_IDS, `Name a ball, such as "cue", "red-1" or "pink"`);
export const LayoutSchema = v.record(BallIdSchema, v.optional(PointSchema));

/** The fields of a frame that a move can change, apart from its layout. */
export const PlaySchema = v.object({
  seed: v.nullable(Finite),
  scores: ScoresSchema,
  striker: SeatSchema,
  standIn: v.boolean(),
  ballOn: BallOnSchema,
  reds: RedsSchema,
  colours: ColoursSchema,
  estimated: Flag,
  break: Count,
  freeBall: v.boolean(),
  inHand: InHandSchema,
  touching: BallsSchema,
  afterFoul: v.nullable(
    v.object({
      offender: SeatSchema,
      replacement: v.nullable(
        v.object({
          reds: RedsSchema,
          ballOn: BallOnSchema,
          inHand: InHandSchema,
          touching: BallsSchema,
          misses: Count,
          missRun: Count,
          layout: v.optional(LayoutSchema),
        }),
      ),
      placeAnywhere: v.boolean(),
    }),
  ),
  misses: Count,
  missRun: Count,
  warned: v.boolean(),
  idleStrokes: Count,
  respottedBlack: v.boolean(),
  lots: v.boolean(),
  elapsed: Seconds,
  blueBall: v.nullable(v.picklist(["opens", "must-pot", "may-win"])),
  blueBallRounds: v.optional(Count),
  over: v.boolean(),
  winner: v.nullable(SideSchema),
  ending: v.nullable(
    v.picklist(["last-ball", "out-of-reach", "claimed", "conceded", "three-misses", "awarded", "time", "blue-ball"]),
  ),
});
