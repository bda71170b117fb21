import type { Variant } from "@snooker/rules";

/** Every value of the `cueing` term: `"exact"`, or the level whose error the server adds to each stroke. */
export const CUEING_TERMS = ["exact", "champion", "professional", "amateur", "club", "novice"] as const;

/** One of `CUEING_TERMS`. */
export type CueingTerm = (typeof CUEING_TERMS)[number];

/** Tuned: the shot clocks that a listed match may have, in seconds: half a minute, a minute, and three days. */
export const SHOT_CLOCKS = [30, 60, 259_200] as const;

/** Tuned: the longest online match, in frames. It is the length of a World Championship final. */
export const MOST_ONLINE_FRAMES = 35;

/** Tuned: the longest name online, in UTF-16 code units. */
export const LONGEST_ONLINE_NAME = 40;

/** Tuned: for how many seconds a player may be disconnected from a listed match with a clock of a minute or less. */
export const ABSENCE_LIMIT = 120;

/** Tuned: a player who lets the shot clock run out this many times in a row loses the match. */
export const TIMEOUT_LIMIT = 3;

/** All that players can say to each other, by id. */
export const PHRASES = {
  hello: "Hello",
  "good-luck": "Good luck",
  "good-shot": "Good shot",
  unlucky: "Unlucky",
  sorry: "Sorry, a fluke",
  thanks: "Thanks",
  "one-moment": "One moment",
  "well-played": "Well played",
} as const;

/** The id of one of the `PHRASES`. */
export type Phrase = keyof typeof PHRASES;

/** What is agreed before an online match. */
export interface OnlineTerms {
  /** `"standard"` by default. */
  readonly variant: Variant;
  /** From 1, the default, to 35. */
  readonly bestOf: number;
  /** Whole seconds, up to three days, or null for none. A listed match has one of `SHOT_CLOCKS`: 60 by default. */
  readonly shotClock: number | null;
  /** `"exact"` by default. A listed match always has `"champion"`. */
  readonly cueing: CueingTerm;
  /** Whether the lobby shows the match, for anyone to take or watch. False by default. */
  readonly listed: boolean;
}
