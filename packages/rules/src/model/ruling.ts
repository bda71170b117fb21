import type { Colour } from "@snooker/geometry";
import type { Offence } from "./offences";
import type { AnyFrame } from "./frame";

/** The referee's verdict on a move. A choice, such as play again, is a `no-score`. */
export interface Ruling {
  readonly kind: "score" | "no-score" | "foul";
  /** Scored by the striker. */
  readonly points: number;
  /** Given to the offender's opponent. */
  readonly penalty: number;
  /** Whether Foul and a Miss was called. */
  readonly miss: boolean;
  /** The foul that set the penalty. */
  readonly offence: Offence | null;
  /** The colour of choice or the free ball, whether named or implied. */
  readonly nominated: Colour | null;
  /** The colours that came back onto the table. */
  readonly respotted: readonly Colour[];
  /** The clause applied, such as `"S3 R11(a)(vii)"`. `ruleSummary` explains it. */
  readonly rule: string;
  /** The reason, in English. */
  readonly explanation: string;
}

/** A frame after a move, with the ruling that led to it. */
export interface Ruled<F extends AnyFrame = AnyFrame> {
  readonly frame: F;
  readonly ruling: Ruling;
}

/** A ruling that scores and penalises nothing. */
export function plainRuling(rule: string, explanation: string): Ruling {
  return {
    kind: "no-score",
    points: 0,
    penalty: 0,
    miss: false,
    offence: null,
    nominated: null,
    respotted: [],
    rule,
    explanation,
  };
}

/** The same ruling with one more sentence. */
export function adding(ruling: Ruling, sentence: string): Ruling {
  return { ...ruling, explanation: `${ruling.explanation} ${sentence}` };
}
