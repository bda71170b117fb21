// The words of a position line. Writing and reading share this one list, so they cannot drift apart.

import { COLOURS } from "@snooker/geometry";
import type { BallOn, Frame, FrameState, Scores, Variant } from "../model/frame";

/** What a line says of the state of play, as it is read. */
export type Said = { -readonly [Key in keyof FrameState]?: FrameState[Key] } & {
  playerCount?: number;
  placeAnywhere?: boolean;
};

/** One part of a line, other than a ball or the table. */
export interface Field {
  /** The words that open it. */
  readonly name: string;
  /** What follows them, in lower case and with no spaces. */
  readonly value: RegExp;
  readonly example: string;
  /** What follows the name: `""` for nothing, or `undefined` to leave the part out. */
  readonly write: (frame: Frame) => string | undefined;
  readonly read: (value: string) => Said;
}

const WHOLE = /\d{1,7}(?![\d.,])/y;
const PAIR = /-?\d{1,7}[-:]-?\d{1,7}(?![\d.,])/y;

const VARIANT_WORDS: Readonly<Record<Variant, string>> = {
  standard: "standard",
  tenRed: "ten-red",
  sixRed: "six-red",
  shootOut: "shoot-out",
};
const TIE_BREAK_WORDS = { opens: "opens", "must-pot": "must pot", "may-win": "may win" } as const;

/** The key whose words these are. Spaces and hyphens do not count. */
function keyFor<Key extends string>(words: Readonly<Record<Key, string>>, value: string): Key {
  const letters = (text: string): string => text.replace(/[ -]/g, "");
  return (Object.keys(words) as Key[]).find((key) => letters(words[key]) === letters(value)) as Key;
}

function flag(name: string, isSet: (frame: Frame) => boolean, said: Said): Field {
  return { name, value: /(?:)/y, example: "", write: (frame) => (isSet(frame) ? "" : undefined), read: () => said };
}

function count(name: string, key: "break" | "misses" | "missRun" | "idleStrokes" | "blueBallRounds"): Field {
  const write = (frame: Frame): string | undefined => (frame[key] ? `${frame[key]}` : undefined);
  return { name, value: WHOLE, example: "2", write, read: (value) => ({ [key]: Number(value) }) };
}

/** People count the seats from 1. */
function seat(name: string, of: (frame: Frame) => number | undefined, said: (seat: number) => Said): Field {
  const write = (frame: Frame): string | undefined =>
    of(frame) === undefined ? undefined : `${(of(frame) as number) + 1}`;
  return { name, value: /[1-4](?![\d.,])/y, example: "1", write, read: (value) => said(Number(value) - 1) };
}

function pair(name: string, key: "scores" | "handicap" | "aggregate", isShown: (scores: Scores) => boolean): Field {
  return {
    name,
    value: PAIR,
    example: "34-12",
    write: ({ [key]: scores }) => (scores && isShown(scores) ? scores.join("-") : undefined),
    read: (value) => ({ [key]: (/^(-?\d+)[-:](-?\d+)$/.exec(value) as RegExpExecArray).slice(1).map(Number) }),
  };
}

/** Every part, in the order in which it is written. */
export function stateFields(): Field[] {
  return [
    {
      name: "on",
      value: new RegExp(`red|colou?r|${COLOURS.join("|")}`, "y"),
      example: "red",
      write: ({ ballOn }) => ballOn,
      read: (value) => ({ ballOn: (value === "color" ? "colour" : value) as BallOn }),
    },
    pair("score", "scores", () => true),
    seat(
      "striker",
      ({ striker }) => striker,
      (striker) => ({ striker }),
    ),
    count("break", "break"),
    flag("in hand anywhere", ({ inHand }) => inHand === "table", { inHand: "table" }),
    flag("in hand", ({ inHand }) => inHand === "D", { inHand: "D" }),
    flag("free ball", ({ freeBall }) => freeBall, { freeBall: true }),
    seat(
      "foul by",
      ({ afterFoul }) => afterFoul?.offender,
      (offender) => ({ afterFoul: { offender, replacement: null, placeAnywhere: false } }),
    ),
    flag("may place", ({ afterFoul }) => afterFoul?.placeAnywhere === true, { placeAnywhere: true }),
    count("misses", "misses"),
    count("in view", "missRun"),
    count("idle", "idleStrokes"),
    flag("standing in", ({ standIn }) => standIn, { standIn: true }),
    flag("respotted", ({ respottedBlack }) => respottedBlack, { respottedBlack: true }),
    flag("lots", ({ lots }) => lots, { lots: true }),
    {
      name: "tie-break",
      value: /opens|must-?pot|may-?win/y,
      example: "opens",
      write: ({ blueBall }) => (blueBall ? TIE_BREAK_WORDS[blueBall] : undefined),
      read: (value) => ({ blueBall: keyFor(TIE_BREAK_WORDS, value) }),
    },
    count("rounds", "blueBallRounds"),
    {
      name: "elapsed",
      value: /\d{1,7}(?:\.\d{1,20})?(?![\d.,])/y,
      example: "61.5",
      write: ({ elapsed }) => (elapsed ? `${Math.floor(elapsed * 1000) / 1000}` : undefined),
      read: (value) => ({ elapsed: Number(value) }),
    },
    {
      name: "variant",
      value: /standard|ten-?red|six-?red|shoot-?out/y,
      example: "six-red",
      write: ({ variant }) => (variant === "standard" ? undefined : VARIANT_WORDS[variant]),
      read: (value) => ({ variant: keyFor(VARIANT_WORDS, value) }),
    },
    flag("four-handed", ({ players }) => players.length === 4, { playerCount: 4 }),
    seat(
      "breaker",
      ({ breaker }) => breaker || undefined,
      (breaker) => ({ breaker }),
    ),
    pair("handicap", "handicap", (scores) => scores.some(Boolean)),
    pair("aggregate", "aggregate", () => true),
    flag("more frames", ({ lastFrame }) => !lastFrame, { lastFrame: false }),
    {
      name: "racked",
      value: WHOLE,
      example: "3",
      write: ({ rackedReds }) => rackedReds?.toString(),
      read: (value) => ({ rackedReds: Number(value) }),
    },
    flag("no miss rule", ({ missRule }) => missRule === false, { missRule: false }),
  ];
}
