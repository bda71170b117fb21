// What opening and verifying may cost. Libraries read no clock, so the budgets are in size and in work.

import { SnookerError } from "@snooker/geometry";
import type { AnyFrame } from "../model/frame";
import type { Played, Simulated } from "../referee/play";

/** Tuned: the longest record that `parseMatch` reads unless told otherwise, in characters. */
export const MAX_RECORD_LENGTH = 16_000_000;

/** Tuned: for each character of its limit, a record may have this many values and moves. A real move has about 90. */
const VALUES_PER_CHARACTER = 1 / 16;
const MOVES_PER_CHARACTER = 1 / 1280;

/** Measured in V8: an object can take as much memory as three other values. */
const OBJECT_WEIGHT = 3;

/** Throws `record-too-large` unless this text could be read within the budget. It builds nothing. */
export function validateSize(text: string, maxLength: number): void {
  if (text.length > maxLength) throw tooLarge(text.length, maxLength, "characters");
  const most = Math.ceil(maxLength * VALUES_PER_CHARACTER);
  if (text.length * OBJECT_WEIGHT <= most) return;
  // A few characters of JSON, such as `{},`, can cost thirty times their length once parsed.
  let values = 0;
  for (let i = 0; i < text.length; i++) {
    const character = text[i];
    if (character === "{") values += OBJECT_WEIGHT;
    else if (character === "," || character === "[") values++;
  }
  if (values > most) throw tooLarge(values, most, "values");
}

/** Throws `record-too-large` if these frames have more moves than the budget allows. */
export function validateMoveCount(frames: readonly { readonly moves: readonly unknown[] }[], maxLength: number): void {
  const count = frames.reduce((sum, { moves }) => sum + moves.length, 0);
  const most = Math.ceil(maxLength * MOVES_PER_CHARACTER);
  if (count > most) throw tooLarge(count, most, "moves");
}

function tooLarge(length: number, limit: number, unit: string): SnookerError {
  const message = `The record has ${length} ${unit}, and the limit is ${limit}. If you trust it, raise \`maxLength\`.`;
  return new SnookerError("record-too-large", message, { length, limit, unit });
}

/** Tuned: the work that `verifyMatch` does unless told otherwise. A unit is about the cost of one solver event. */
export const MAX_VERIFY_WORK = 1_000_000;

/** Tuned: the work of refereeing a move, of judging a snooker from the whole D, and of a stroke that lists no events. */
const WORK = { move: 20, snookerFromD: 400, unlistedStroke: 100 };

/** Counts the work of playing moves again. */
export class Budget {
  private left: number;

  constructor(work: number) {
    this.left = work;
  }

  get isSpent(): boolean {
    return this.left <= 0;
  }

  /** Charges for a move that has been played or, with no result, refused. */
  charge(played?: Played<Simulated | undefined, AnyFrame>): void {
    this.left -= WORK.move;
    if (!played) return;
    const { frame, ruling, simulation } = played;
    const { events } = (simulation ?? { events: [] }) as { events?: unknown };
    this.left -= Array.isArray(events) ? events.length : WORK.unlistedStroke;
    if (ruling.kind === "foul" && frame.inHand && frame.layout) this.left -= WORK.snookerFromD;
  }
}
