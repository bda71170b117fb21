import { SnookerError, type BallId, type Colour, type Layout, type Point, type Table } from "@snooker/geometry";
import { describeValue, knownKeys, rejectUnknownKeys } from "@snooker/geometry/internal";
import { validateNomination } from "../position/nomination";
import { placeCueBall } from "../position/placement";
import { assertUnderWay } from "./choices";
import type { AnyFrame, Ball, Frame } from "../model/frame";
import type { AnyOutcome, CalledFoul, RefereeOptions } from "../model/move";
import { checked } from "../model/checked";
import { RefereeOptionsSchema } from "../model/schemas";

const OUTCOME_KEYS = /* @__PURE__ */ knownKeys<AnyOutcome>({
  firstHit: true,
  potted: true,
  forcedOff: true,
  jumpedOver: true,
  pushed: true,
  cushion: true,
  layout: true,
});

/** Checks all that is known before a stroke, and returns the frame with the cue ball placed. */
export function addressFrame(frame: AnyFrame, options: RefereeOptions): AnyFrame {
  assertUnderWay(frame);
  if (typeof options !== "object" || options === null)
    checked(RefereeOptionsSchema, options, "options", "invalid-call");
  validateNomination(frame, options.nominated);
  const placed = frame.layout ? placeCueBall(frame as Frame, options.from) : frame;
  for (const key in options) {
    // A search names only these two, thousands of times a move, and they are checked above.
    if (key === "nominated" || key === "from") continue;
    validateCalls(placed, checked(RefereeOptionsSchema, options, "options", "invalid-call"));
    break;
  }
  return placed;
}

function validateCalls(frame: AnyFrame, calls: RefereeOptions): void {
  const { touched, fell, snookeringBalls = [], touchingAfter = [], fouls = [] } = calls;
  for (const ball of [touched, fell?.ball, ...snookeringBalls, ...touchingAfter]) validateBall(frame, ball);
  for (const foul of fouls) validateFoul(frame, foul);
  if (calls.timeFoul) validateFoul(frame, { offence: "shot-clock" });
  if (calls.outsideD) validateFoul(frame, { offence: "outside-d" });
}

/** Throws unless this foul can happen in this frame. */
export function validateFoul(frame: AnyFrame, { offence, ball }: CalledFoul): void {
  validateBall(frame, ball);
  const refuse = (when: string): never => {
    throw new SnookerError("invalid-call", `"${offence}" is a foul only ${when}. Leave the call out.`, { offence });
  };
  if ((offence === "shot-clock" || offence === "no-cushion") && frame.variant !== "shootOut")
    refuse("in the Shoot Out");
  if (offence === "timeout") refuse(`as the move { kind: "timeout" }`);
  if (offence === "touched-in-consultation" && frame.misses === 0 && !frame.afterFoul?.replacement) {
    refuse("while the balls are being replaced after a miss");
  }
  if ((offence === "out-of-turn" || offence === "conferring") && frame.players.length < 4) refuse("when four-handed");
  if (offence === "outside-d" && frame.inHand !== "D") refuse("when the cue ball is in hand in the D");
}

/** Throws unless the outcome could follow from this frame: it names only balls on the table, and loses none. */
export function validateOutcome(frame: AnyFrame, outcome: AnyOutcome, { fell }: RefereeOptions): void {
  if (!Array.isArray(outcome?.firstHit) || !Array.isArray(outcome.potted) || !Array.isArray(outcome.forcedOff ?? [])) {
    refuseOutcome("it lacks a list of balls. Give { firstHit: [...], potted: [...] }", { outcome });
  }
  const gone = outcome.forcedOff ? [...outcome.potted, ...outcome.forcedOff] : outcome.potted;
  validateList(frame, outcome.firstHit);
  validateList(frame, gone);
  validateBall(frame, outcome.pushed);
  validateBall(frame, outcome.jumpedOver);
  if (outcome.firstHit.includes("cue")) refuseOutcome("the cue ball cannot hit itself. List an object ball", {});
  if (fell && !outcome.potted.includes(fell.ball)) {
    refuseOutcome(`${fell.ball} fell in, but is not among the potted balls. List it there`, { ball: fell.ball });
  }
  if (frame.layout) validateRest(frame as Frame, outcome.layout, gone);
  else rejectUnknownKeys(outcome, OUTCOME_KEYS, "a stroke's outcome");
}

function validateList(frame: AnyFrame, balls: readonly Ball[]): void {
  let reds = 0;
  balls.forEach((ball, i) => {
    validateBall(frame, ball ?? null);
    if (ball === "red" ? ++reds <= frame.reds : balls.indexOf(ball) === i) return;
    const message = `${describeValue(ball)} is listed more often than it is on the table. List each ball once.`;
    throw new SnookerError("ball-not-on-table", message, { ball });
  });
}

function validateBall(frame: AnyFrame, ball: Ball | undefined): void {
  if (ball === undefined || ball === "cue") return;
  const { layout, reds, colours } = frame;
  if (
    colours.includes(ball as Colour) ||
    (layout ? layout[ball as BallId]?.x !== undefined : ball === "red" && reds > 0)
  )
    return;
  const naming = layout ? `by its id, such as "red-1"` : `with "red" for any red`;
  const left = `There are ${reds} reds, and these colours: ${colours.join(", ") || "none"}`;
  const message = `${describeValue(ball)} is not on the table. ${left}. Name one of those, ${naming}.`;
  throw new SnookerError("ball-not-on-table", message, { ball });
}

/** Every ball is either gone or at rest, and no other has appeared. */
function validateRest({ layout: before, table }: Frame, after: Layout | undefined, gone: readonly Ball[]): void {
  if (typeof after !== "object" || after === null) {
    refuseOutcome("it has no layout. Give the balls at rest, or use a ScoreFrame", { layout: after });
  }
  let unaccounted = -gone.length;
  for (const id in before) if (before[id as BallId]) unaccounted++;
  for (const key in after) {
    const ball = key as BallId;
    const place = after[ball];
    if (!place) continue;
    if (!before[ball] || gone.includes(ball)) {
      refuseOutcome(`${describeValue(ball)} is in its layout, though off the table. Leave it out`, { ball });
    }
    if (!isOverTable(place, table)) {
      const where = `(${describeValue(place.x)}, ${describeValue(place.y)})`;
      refuseOutcome(`${ball} rests at ${where}, off the table. Give { x, y } in metres`, { ball, place });
    }
    unaccounted--;
  }
  if (unaccounted === 0) return;
  const ball = (Object.keys(before) as BallId[]).find((id) => before[id] && !after[id] && !gone.includes(id));
  refuseOutcome(`${ball} has vanished. List it in the layout, or as potted or forced off`, { ball });
}

/** A quick, loose test of a resting place: a ball in a pocket's throat may be beyond the cushions, but not far. */
export function isOverTable({ x, y }: Point, { length, width, ballRadius }: Table): boolean {
  const margin = 8 * ballRadius;
  const isNumeric = typeof x === "number" && typeof y === "number";
  return isNumeric && Math.abs(x) <= length / 2 + margin && Math.abs(y) <= width / 2 + margin;
}

function refuseOutcome(reason: string, details: Record<string, unknown>): never {
  throw new SnookerError("invalid-outcome", `Cannot referee this outcome: ${reason}.`, details);
}
