import { ballsTouching, type Colour, type Layout } from "@snooker/geometry";
import { kindOf } from "../model/balls";
import type { AnyFrame, Ball, InHand } from "../model/frame";
import type { AnyOutcome, Judgements } from "../model/move";
import { respot } from "./respot";

/** The table after a stroke, with the colours spotted. */
export interface Leave {
  readonly reds: number;
  readonly colours: readonly Colour[];
  readonly respotted: readonly Colour[];
  readonly inHand: InHand;
  readonly layout: Layout | undefined;
  /** Only where no ball has moved. */
  readonly touching?: readonly Ball[];
}

/** S3 R3(h), (i), R7: reds stay off, and every colour returns but the one that `staysDown`. */
export function leaveAfter(frame: AnyFrame, outcome: AnyOutcome, staysDown: Colour | null): Leave {
  let { reds, colours } = frame;
  let inHand: InHand = false;
  const respotted: Colour[] = [];
  for (const ball of outcome.forcedOff ? [...outcome.potted, ...outcome.forcedOff] : outcome.potted) {
    const kind = kindOf(ball);
    if (kind === "red") reds--;
    else if (kind === "cue") inHand = "D";
    else if (kind === staysDown) colours = colours.filter((colour) => colour !== kind);
    else respotted.push(kind);
  }
  const rest = frame.layout && outcome.layout;
  const layout = rest && respotted.length > 0 ? respot(rest, respotted, frame) : rest;
  return { reds, colours, respotted, inHand, layout };
}

/** The table as it stands, for a foul that moves no ball. */
export function leaveAsIs({ reds, colours, inHand, layout, touching }: AnyFrame): Leave {
  return { reds, colours, respotted: [], inHand, layout, touching };
}

/** The balls that the cue ball is left against. */
export function touchingIn({ table }: AnyFrame, { layout, touching }: Leave, calls: Judgements): readonly Ball[] {
  if (calls.touchingAfter) return [...calls.touchingAfter];
  return touching ?? (table && layout?.cue ? ballsTouching(layout, layout.cue, { table, except: "cue" }) : []);
}
