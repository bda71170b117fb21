import { SnookerError, tournamentTable, type Table, type TableOptions } from "@snooker/geometry";
import { describeValue } from "@snooker/geometry/internal";
import * as v from "valibot";
import { checked } from "../model/checked";
import type { AnyFrame, Frame, ScoreFrame, Scores } from "../model/frame";
import { assertFrame, isFrame, isMatch } from "../model/guards";
import { Finite, Flag, RackedRedsSchema, ScoresSchema } from "../model/schemas";
import { rackOf, withHouseRules } from "../model/variants";
import type { FrameOptions } from "../referee/new-frame";
import { RULES_VERSION, snapshotOf, type EarlierPlay, type Match, type Meta } from "./match";
import { assemble, frameTermsOf, isComplete, rackFrame, tallyOf } from "./tally";
import { BestOfSchema, FramesWonSchema, MetaSchema, ShotClockSchema, VersionSchema } from "./terms";

/** Options of `newMatch` and `newScoreMatch`. `handicap`, `reds` and `missRule` apply to every frame, and `breaker` to the first. */
export interface MatchOptions<F extends AnyFrame = Frame> extends Pick<
  FrameOptions,
  "variant" | "players" | "breaker" | "handicap" | "reds" | "missRule"
> {
  /** From 1, the default, to 999. An even number allows a draw. */
  readonly bestOf?: number;
  /** Play all `bestOf` frames, and decide on total points. */
  readonly aggregate?: boolean;
  /** Play all `bestOf` frames, even once the match is won. */
  readonly playAllFrames?: boolean;
  /** The seconds allowed for each move. It opens the `timeout` move. The Shoot Out has its own clock. */
  readonly shotClock?: number | null;
  /** The frames that each side has won already, to resume a match. `breaker` then breaks off in the next. */
  readonly framesWon?: Scores;
  /** With `framesWon`: each side's points in those frames. A match on aggregate needs them. */
  readonly totals?: Scores;
  /** Notes of your own, such as a venue or ids. The record and its links keep them. */
  readonly meta?: Meta | null;
  /** 0 if left out. */
  readonly seed?: number;
  /** `ENGINE_VERSION` of @snooker/physics, or your own simulator's. */
  readonly engine?: string | null;
  /** A position from which to play the first frame. It then sets the table, variant, players, breaker and handicap. */
  readonly start?: F;
}

/** Checked where it is used. */
const Passed = v.optional(v.any());

const ScoreMatchOptions = v.object({
  variant: Passed,
  players: Passed,
  breaker: Passed,
  handicap: Passed,
  start: Passed,
  reds: v.optional(RackedRedsSchema),
  missRule: Flag,
  framesWon: v.optional(FramesWonSchema),
  totals: v.optional(ScoresSchema),
  bestOf: v.optional(BestOfSchema, 1),
  aggregate: v.optional(v.boolean(), false),
  playAllFrames: v.optional(v.boolean(), false),
  shotClock: v.nullish(ShotClockSchema, null),
  meta: v.nullish(MetaSchema, null),
  seed: v.optional(Finite, 0),
  engine: v.nullish(VersionSchema, null),
});
const SimulatedMatchOptions = v.object({ ...ScoreMatchOptions.entries, table: Passed });

type CheckedOptions = v.InferOutput<typeof ScoreMatchOptions>;

/** A match on a simulated table, with its first frame racked. */
export function newMatch(options: MatchOptions & TableOptions = {}): Match {
  const { table = tournamentTable, ...terms } = checkedOptions(SimulatedMatchOptions, options);
  return begin(terms, table) as Match;
}

/** A match on a real table, for a scoreboard. Report its strokes to `refereeInMatch`, or its totals to `playInMatch`. */
export function newScoreMatch(options: MatchOptions<ScoreFrame> = {}): Match<ScoreFrame> {
  return begin(checkedOptions(ScoreMatchOptions, options), undefined) as Match<ScoreFrame>;
}

function checkedOptions<S extends v.GenericSchema>(schema: S, options: unknown): v.InferOutput<S> {
  if (isFrame(options)) refuse("start", "A frame was given as the options. To play on from it, give { start: frame }");
  return checked(schema, options, "options", "invalid-option");
}

function begin(options: CheckedOptions, table: Table | undefined): Match<AnyFrame> {
  const { variant, players, breaker, handicap, reds, missRule, start, framesWon, totals, ...agreed } = options;
  const earlier = earlierOf(options, framesWon, totals);
  const { seed, ...scoring } = frameTermsOf(agreed, tallyOf({ earlier }, []));
  const frame =
    start === undefined
      ? rackFrame({ variant, players, breaker, handicap, reds, missRule, seed, ...scoring }, table)
      : { ...startingFrame(start, options), ...scoring };
  if (agreed.shotClock !== null && frame.variant === "shootOut") {
    refuse("shotClock", "The Shoot Out has its own shot clock, of 15 seconds and then 10. Leave `shotClock` out");
  }
  const terms = {
    ...termsShownBy(frame),
    ...agreed,
    earlier,
    excerpt: false,
    setUp: start !== undefined,
    rules: RULES_VERSION,
  };
  return assemble(terms, [{ order: frame.players.map((_, i) => i), start: snapshotOf(frame), moves: [] }], frame);
}

function termsShownBy(frame: AnyFrame) {
  const { players, variant, breaker, handicap } = frame;
  return { players, variant, breaker, handicap, reds: rackOf(frame), missRule: frame.missRule ?? true };
}

function startingFrame(start: AnyFrame, { reds, missRule }: CheckedOptions): AnyFrame {
  if (isMatch(start)) assertFrame(start);
  if (!isFrame(start) || start.over) {
    refuse("start", `options.start is ${describeValue(start)} that cannot be played on. Build one with frameFrom`);
  }
  return withHouseRules(start, { reds: reds ?? rackOf(start), missRule: missRule ?? start.missRule ?? true });
}

function earlierOf(options: CheckedOptions, framesWon: Scores = [0, 0], totals?: Scores): EarlierPlay | null {
  const frames = framesWon[0] + framesWon[1];
  if (frames === 0) {
    if (totals?.some((points) => points !== 0))
      refuse("totals", "`totals` are the points of earlier frames. Give `framesWon` too");
    return null;
  }
  if (options.aggregate && !totals) refuse("totals", "To resume a match on aggregate, give each side's `totals`");
  const earlier = { frames, framesWon, totals: totals ?? ([0, 0] as const), moves: 0, fingerprint: null };
  if (isComplete(options, earlier)) {
    refuse("framesWon", `At ${framesWon.join("–")}, a best of ${options.bestOf} is already over. Check \`bestOf\``);
  }
  return earlier;
}

function refuse(option: string, reason: string): never {
  throw new SnookerError("invalid-option", `${reason}.`, { path: `options.${option}` });
}
