import { SnookerError } from "@snooker/geometry";
import { isBeyondBlack } from "./ending";
import type { FrameState } from "../model/frame";
import { assertFrame } from "../model/guards";
import type { ChoiceKind } from "../model/move";
import { leadOf, penaltyPointsRequired } from "../model/points";
import { OFFER_RE_RACK } from "./stalemate";

/** For each kind of move: when it is open, and what to say when it is not. */
const CONDITIONS: Readonly<Record<ChoiceKind, readonly [(frame: FrameState) => boolean, string]>> = {
  stroke: [() => true, ""],
  "play-again": [
    (frame) => frame.afterFoul !== null,
    "The offender can be put in again only straight after a foul, and not in the Shoot Out",
  ],
  replace: [
    (frame) => Boolean(frame.afterFoul?.replacement),
    "The balls can be replaced only straight after a Foul and a Miss",
  ],
  "place-anywhere": [
    (frame) => Boolean(frame.afterFoul?.placeAnywhere),
    "The cue ball can be taken in hand only in six-red, straight after a fifth miss",
  ],
  lots: [(frame) => frame.lots, "A starter is named only once, before the first stroke at a re-spotted black"],
  claim: [
    (frame) => isBeyondBlack(frame) && leadOf(frame) > 0,
    "A frame can be claimed only when more than seven ahead with just the black left, and not on aggregate",
  ],
  concede: [(frame) => penaltyPointsRequired(frame) > 0, "The striker can concede only when needing penalty points"],
  "re-rack": [
    (frame) => frame.idleStrokes >= OFFER_RE_RACK,
    "The referee has seen no stalemate, so a re-rack needs `agreed: true` from both sides",
  ],
};

/** The kinds of move that the striker may make now. After a foul, `"stroke"` means playing as the balls lie. */
export function choices(frame: FrameState): ChoiceKind[] {
  assertFrame(frame);
  return frame.over ? [] : (Object.keys(CONDITIONS) as ChoiceKind[]).filter((kind) => CONDITIONS[kind][0](frame));
}

/** Throws `frame-over` if the frame has ended. */
export function assertUnderWay(frame: FrameState): void {
  assertFrame(frame);
  if (!frame.over) return;
  const message = `The frame is over, at ${frame.scores.join("–")}. Start another with newFrame.`;
  throw new SnookerError("frame-over", message, { scores: frame.scores });
}

/** Throws `illegal-move` unless this kind of move is open. */
export function assertOpen(frame: FrameState, kind: ChoiceKind): void {
  const [isOpen, reason] = CONDITIONS[kind];
  if (isOpen(frame)) return;
  const open = choices(frame);
  const message = `"${kind}" is not open now. ${reason}. The choices are: ${open.join(", ")}.`;
  throw new SnookerError("illegal-move", message, { kind, choices: open });
}
