import { minimumElevation, SnookerError } from "@snooker/geometry";
import * as v from "valibot";
import { checked } from "../model/checked";
import { sideOf, type AnyFrame, type Frame, type FrameState, type Seat } from "../model/frame";
import { assertFrame, validateSeat } from "../model/guards";
import type { Move, Stroke } from "../model/move";
import { SeatSchema } from "../model/schemas";
import { placeCueBall } from "../position/placement";
import { assertOpen, assertUnderWay } from "./choices";
import { checkedMove } from "./play";

/**
 * Tuned: a cue counts as level up to this many radians, which is 5°. Every real cue slopes a little to pass over the
 * rail (1.7° at the break-off), so a stroke need not say so.
 */
const NEARLY_LEVEL = (5 * Math.PI) / 180;

/** Tuned: radians by which a cue may be too low. It covers putting a shot on its grid. */
const ELEVATION_SLACK = 1e-3;

const Options = v.object({ seat: v.optional(SeatSchema) });

/**
 * Checks a move that comes from a player whom you do not trust, as over a network, and returns a copy. `seat` is the
 * sender's, and the striker's if left out. Anyone may resign for their own side; otherwise it throws `not-your-turn`,
 * `referees-move` for what only a referee may decide (calls, clocks, fouls, awards, totals), `illegal-move` for a kind
 * that `choices` does not list, or `cue-obstructed` if the cue would pass through a ball or a cushion.
 */
export function playerMove(frame: FrameState, value: unknown, options: { readonly seat?: Seat } = {}): Move {
  assertFrame(frame);
  const { seat = frame.striker } = checked(Options, options, "options", "invalid-option");
  validateSeat(frame.players, seat, "options.seat");
  const move = checkedMove(value as Move);
  switch (move.kind) {
    case "foul":
    case "clock":
    case "timeout":
    case "award":
    case "visit":
    case "correct":
      throw refereesMove(move.kind);
    case "stroke": {
      const claimed = (["calls", "elapsed", "shotTime"] as const).find((field) => move[field] !== undefined);
      if (claimed) throw refereesMove(claimed);
    }
  }
  assertUnderWay(frame);
  if (move.kind === "resign") {
    if (move.side === sideOf(seat)) return move;
    throw new SnookerError("illegal-move", `Seat ${seat} can resign only for its own side, ${sideOf(seat)}.`, { seat });
  }
  if (seat !== frame.striker) {
    throw new SnookerError("not-your-turn", `It is the turn of seat ${frame.striker}, not of seat ${seat}.`, { seat });
  }
  assertOpen(frame, move.kind);
  if (move.kind === "stroke" && (frame as AnyFrame).layout) assertCueClear(frame as Frame, move);
  return move;
}

function assertCueClear(frame: Frame, stroke: Stroke): void {
  const { layout, table } = placeCueBall(frame, stroke.from);
  for (const field of ["shot", "intended"] as const) {
    const shot = stroke[field];
    if (!shot) continue;
    const { elevation = 0 } = shot;
    const least = minimumElevation(layout, shot, { table });
    if (least <= NEARLY_LEVEL || elevation >= least - ELEVATION_SLACK) continue;
    const message =
      `At ${degrees(elevation)} the cue would pass through a ball or a cushion. ` +
      `Raise it to ${degrees(least)}: pass move.${field} through playableShot.`;
    throw new SnookerError("cue-obstructed", message, { field, elevation, minimumElevation: least });
  }
}

function degrees(radians: number): string {
  return `${((radians * 180) / Math.PI).toFixed(1)}°`;
}

function refereesMove(part: string): SnookerError {
  const message = `"${part}" is for the referee to decide. A player sends only a stroke, a choice or a resignation.`;
  return new SnookerError("referees-move", message, { part });
}
