import { SnookerError } from "@snooker/geometry";
import { describeValue, knownKeys, rejectUnknownKeys } from "@snooker/geometry/internal";
import { checkCharacter, type Character } from "./character";

/** The name of a ready-made standard. */
export type Level = "novice" | "club" | "amateur" | "professional" | "champion" | "perfect";

/** How well an opponent cues and how far it plans. Each error is one standard deviation, on a comfortable stroke. */
export interface Standard {
  /** In the cue ball's direction, in radians. Power, side and a raised cue add to it. */
  readonly aimError: number;
  /** In the cue ball's speed, as a share of that speed. */
  readonly speedError: number;
  /** In where the tip lands, in metres, both across and up. It alters the spin, not the direction. */
  readonly tipError: number;
  /** Further error in aim, in radians, when there is no ball to aim at: off a cushion, or with a swerve. */
  readonly blindError: number;
  /** How far from the centre it will strike, as a share of the miscue limit, from 0 to 1. */
  readonly spin: number;
  /** 0 only pots the ball. 1 plays for position on the next. 2 also tries the strokes that would follow. */
  readonly lookahead: 0 | 1 | 2;
  /** Whether it plays safe, and minds what a miss would leave. */
  readonly safety: boolean;
  /** How many strokes it considers, as a multiple of a champion's. Above 0, at most 10. */
  readonly breadth: number;
  /** How it likes to play. With none, it has no leaning. */
  readonly character?: Character;
}

/** Options of anything that needs only a standard of play. */
export interface LevelOptions {
  /** A level's name, or a `Standard` of your own. `"champion"` if left out. */
  readonly level?: Level | Standard;
}

/** Options of anything that weighs the striker's chances against the opponent's. */
export interface PairingOptions extends LevelOptions {
  /** The standard of the striker's opponent. The same as `level` if left out. */
  readonly against?: Level | Standard;
}

/** The levels, weakest first. */
export const LEVELS: readonly Level[] = ["novice", "club", "amateur", "professional", "champion", "perfect"];

/** Tuned, by self-play: the data behind each level. Spread one to adjust it: `{ ...STANDARDS.club, spin: 1 }`. */
// prettier-ignore
export const STANDARDS: Readonly<Record<Level, Standard>> = {
  novice:       { aimError: 0.0035,  speedError: 0.2,   tipError: 0.002,  blindError: 0.04,  spin: 0.4, lookahead: 0, safety: false, breadth: 0.15 },
  club:         { aimError: 0.0016,  speedError: 0.13,  tipError: 0.0015, blindError: 0.025, spin: 0.7, lookahead: 1, safety: true,  breadth: 0.3 },
  amateur:      { aimError: 0.00125, speedError: 0.09,  tipError: 0.0012, blindError: 0.018, spin: 0.9, lookahead: 1, safety: true,  breadth: 0.5 },
  professional: { aimError: 0.00104, speedError: 0.057, tipError: 0.0008, blindError: 0.012, spin: 1,   lookahead: 1, safety: true,  breadth: 0.8 },
  champion:     { aimError: 0.00093, speedError: 0.042, tipError: 0.0007, blindError: 0.01,  spin: 1,   lookahead: 2, safety: true,  breadth: 1 },
  perfect:      { aimError: 0,       speedError: 0,     tipError: 0,      blindError: 0,     spin: 1,   lookahead: 2, safety: true,  breadth: 1 },
};

type Check = readonly [isValid: (value: unknown) => boolean, remedy: string];

function upTo(most: number, unit: string): Check {
  return [(value) => typeof value === "number" && value >= 0 && value <= most, `${unit}, from 0 to ${most}`];
}

/** A level's standard, or the caller's own once it is checked. Throws `unknown-level` or `invalid-standard`. */
export function standardOf(level: Level | Standard): Standard {
  if (typeof level !== "object" || level === null) {
    if (LEVELS.includes(level)) return STANDARDS[level];
    const message = `There is no level called ${describeValue(level)}. Use ${LEVELS.join(", ")} or a Standard.`;
    throw new SnookerError("unknown-level", message, { level });
  }
  const checks: Record<Exclude<keyof Standard, "character">, Check> = {
    aimError: upTo(0.1, "radians"),
    speedError: upTo(0.5, "a share of the speed"),
    tipError: upTo(0.01, "metres"),
    blindError: upTo(0.2, "radians"),
    spin: upTo(1, "a share of the miscue limit"),
    lookahead: [(value) => value === 0 || value === 1 || value === 2, "0, 1 or 2"],
    safety: [(value) => typeof value === "boolean", "true or false"],
    breadth: [(value) => typeof value === "number" && value > 0 && value <= 10, "a number above 0, at most 10"],
  };
  rejectUnknownKeys(level, new Set([...Object.keys(checks), "character"]), "a standard");
  for (const [field, [isValid, remedy]] of Object.entries(checks)) {
    const value = level[field as keyof Standard];
    if (isValid(value)) continue;
    const message = `The standard's ${field} is ${describeValue(value)}. Give ${remedy}, or start from STANDARDS.`;
    throw new SnookerError("invalid-standard", message, { field, value });
  }
  if (level.character !== undefined) checkCharacter(level.character);
  return level;
}

const LEVEL_OPTIONS = /* @__PURE__ */ knownKeys<LevelOptions>({ level: true });

/** The standard in the options that `caller` was given, which may hold nothing else. */
export function standardIn(options: LevelOptions, caller: string): Standard {
  rejectUnknownKeys(options, LEVEL_OPTIONS, `the options of ${caller}`);
  const { level = "champion" } = options;
  return standardOf(level);
}

const PAIRING_OPTIONS = /* @__PURE__ */ knownKeys<PairingOptions>({ level: true, against: true });

/** The striker's and the opponent's standards in the options that `caller` was given, which may hold nothing else. */
export function pairingIn(options: PairingOptions, caller: string): Record<"standard" | "rival", Standard> {
  rejectUnknownKeys(options, PAIRING_OPTIONS, `the options of ${caller}`);
  const { level = "champion", against = level } = options;
  return { standard: standardOf(level), rival: standardOf(against) };
}

/** Whether every stroke comes out exactly as it was meant. */
export function isFlawless({ aimError, speedError, tipError, blindError }: Standard): boolean {
  return aimError + speedError + tipError + blindError === 0;
}
