import { BALL_IDS, COLOURS, REDS, SnookerError } from "@snooker/geometry";
import { describeValue } from "@snooker/geometry/internal";
import * as v from "valibot";
import { OFFENCES, type Offence } from "../fouls/offences";

// One set of shapes checks both a caller's arguments and a record, so whatever is played can be stored and read back.

/** Tuned: the longest name, in UTF-16 code units. */
const LONGEST_NAME = 200;

/** Tuned: a bound on any score, far above what can be played. */
const MOST_POINTS = 1_000_000;

/** A whole number in a range. */
export function whole(least: number, most: number): v.GenericSchema<number> {
  const message = `Give a whole number from ${least} to ${most}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}

export const Finite = v.pipe(v.number(), v.finite("Give a finite number"));
export const Seconds = v.pipe(Finite, v.minValue(0, "Give seconds, from 0 up"));
export const Count = whole(0, MOST_POINTS);
const Score = whole(-MOST_POINTS, MOST_POINTS);
export const ScoresSchema = v.strictTuple([Score, Score], "Give one number for each side, such as [0, 0]");
export const SideSchema = v.picklist([0, 1]);
export const SeatSchema = whole(0, 3);
export const RedsSchema = whole(0, REDS.length);
export const ColourSchema = v.picklist(COLOURS);
export const BallSchema = v.picklist([...BALL_IDS, "red"], `Name a ball, such as "cue", "red", "red-1" or "pink"`);
export const BallOnSchema = v.picklist(["red", "colour", ...COLOURS]);
export const InHandSchema = v.union([v.literal(false), v.literal("D"), v.literal("table")]);
export const VariantSchema = v.picklist(["standard", "tenRed", "sixRed", "shootOut"]);
export const PointSchema = v.object({ x: Finite, y: Finite });
export const Flag = v.optional(v.boolean());

export const NamesSchema = v.pipe(
  v.array(
    v.pipe(v.string(), v.maxLength(LONGEST_NAME, `Keep a name within ${LONGEST_NAME} characters`)),
    "Give two or four names",
  ),
  v.check((names) => names.length === 2 || names.length === 4, "Give two or four names"),
);

export const OffenceSchema = v.picklist(Object.keys(OFFENCES) as Offence[], `Name an offence, such as "touched-ball"`);

const CalledFoulEntries = { offence: OffenceSchema, ball: v.optional(BallSchema) };

const JudgementEntries = {
  view: v.optional(v.picklist(["fullBall", "partial", "none", "impossible"])),
  miss: Flag,
  deliberate: Flag,
  snookeredAfter: Flag,
  snookeringBalls: v.optional(v.array(BallSchema)),
  touchingAfter: v.optional(v.array(BallSchema)),
  stalemate: Flag,
  touched: v.optional(BallSchema),
  outsideD: Flag,
  timeFoul: Flag,
  fouls: v.optional(v.array(v.object(CalledFoulEntries))),
  waive: v.optional(v.array(v.picklist(["push-stroke", "jump-shot"]))),
  fell: v.optional(v.object({ ball: BallSchema, wouldHaveHit: Flag })),
};

const ClockEntries = { elapsed: v.optional(Seconds), shotTime: v.optional(Seconds) };

const AddressEntries = {
  nominated: v.optional(ColourSchema),
  from: v.optional(PointSchema),
  attempt: v.optional(v.picklist(["pot", "safety"])),
  ...ClockEntries,
};

export const RefereeOptionsSchema = v.object({ ...AddressEntries, ...JudgementEntries });

const ShotSchema = v.object({
  angle: Finite,
  speed: Finite,
  tip: v.optional(v.object({ side: Finite, height: Finite })),
  elevation: v.optional(Finite),
});

export const MoveSchema = v.variant("kind", [
  v.object({
    kind: v.literal("stroke"),
    shot: ShotSchema,
    intended: v.optional(ShotSchema),
    ...AddressEntries,
    calls: v.optional(v.object(JudgementEntries)),
  }),
  v.object({ kind: v.picklist(["play-again", "replace", "place-anywhere", "concede", "claim"]) }),
  v.object({ kind: v.literal("re-rack"), agreed: Flag }),
  v.object({ kind: v.literal("lots"), player: SeatSchema }),
  v.object({
    kind: v.literal("foul"),
    ...CalledFoulEntries,
    nominated: v.optional(ColourSchema),
    nonStriker: Flag,
    snookeredAfter: Flag,
  }),
  v.object({ kind: v.literal("clock"), ...ClockEntries }),
  v.object({ kind: v.literal("award"), winner: SideSchema }),
]);

/** A failed check as a place, such as `frames[0].moves[3]`, and a sentence. */
function describeIssue(issue: v.BaseIssue<unknown>, root: string): { path: string; message: string } {
  const steps = (issue.path ?? []).map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  const path = `${root}${steps.join("")}`.replace(/^\./, "");
  const found = issue.input === undefined ? "missing" : describeValue(issue.input);
  // Valibot's own messages, which all start alike, repeat the value in full.
  const expected = issue.input === undefined ? "It is required" : `Expected ${issue.expected?.replace(/[()]/g, "")}`;
  return { path, message: `${path} is ${found}. ${issue.message.startsWith("Invalid") ? expected : issue.message}.` };
}

/** A checked copy of a caller's argument, called `name`. Throws `code` if it has the wrong shape. */
export function checked<S extends v.GenericSchema>(
  schema: S,
  value: unknown,
  name: string,
  code: string,
): v.InferOutput<S> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const { path, message } = describeIssue(result.issues[0], name);
  throw new SnookerError(code, message, { path, value: result.issues[0].input });
}
