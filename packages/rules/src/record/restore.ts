import { ballsOf, COLOURS, SnookerError, type Table } from "@snooker/geometry";
import { hashTable } from "@snooker/geometry/internal";
import type * as v from "valibot";
import { redsIn } from "../frame/balls";
import { validateSeat } from "../frame/decide";
import { sideOf, type AnyFrame } from "../frame/frame";
import { validatePosition } from "../frame/new-frame";
import { checked } from "../frame/schemas";
import { isOverTable } from "../frame/validate-stroke";
import { assemble, withNextFrame, type FrameRecord, type Match, type MoveRecord, type Snapshot } from "../match/match";
import { isSame, withMoved } from "./changes";
import { RecordSchema, type EntrySchema } from "./format";

type State = Snapshot<AnyFrame>;

/** The match that a record's data describes. Throws `invalid-record`, with the path, where it does not hold together. */
export function restoreMatch(data: object): Match<AnyFrame> {
  const { table: outline, frames: stored, ...terms } = checked(RecordSchema, data, "", "invalid-record");
  // The table is kept as it came, with whatever the release that wrote it knew of tables.
  const table = outline ? (data as { table: Table }).table : undefined;
  if (table && hashTable(table) !== table.hash) refuse("table", "It does not match its hash, so it has been edited");
  at("breaker", () => validateSeat(terms.players, terms.breaker, "breaker"));

  const frames = stored.map(({ order, start: fields, moves: entries }, index): FrameRecord<AnyFrame> => {
    const path = `frames[${index}]`;
    const seated = terms.players.every((_, player) =>
      order.some((p, seat) => p === player && sideOf(seat) === sideOf(p)),
    );
    if (!seated || order.length !== terms.players.length)
      refuse(`${path}.order`, "Seat each player once, on their side");
    const players = order.map((player) => terms.players[player] as string);
    const start: State = { variant: terms.variant, players, handicap: terms.handicap, ...fields };
    if (start.over) refuse(`${path}.start`, "A frame cannot start finished");
    at(`${path}.start`, () => validateState(start, table));
    let before = start;
    const moves = entries.map((entry, i) => {
      const record = at(`${path}.moves[${i}]`, () => restoreMove(before, entry, table));
      before = record.after;
      return record;
    });
    if (!before.over && index < stored.length - 1) refuse(path, "It is unfinished, yet another frame follows");
    return { order, start, moves };
  });

  const { start, moves } = frames.at(-1) as FrameRecord<AnyFrame>;
  const frame = { ...(moves.at(-1)?.after ?? start), ...(table && { table }) };
  if (assemble(terms, frames.slice(0, -1), frame).over) {
    refuse(`frames[${frames.length - 1}]`, "The match was over before this frame");
  }
  return withNextFrame(assemble(terms, frames, frame));
}

function restoreMove(before: State, entry: v.InferOutput<typeof EntrySchema>, table?: Table): MoveRecord<AnyFrame> {
  const { move, ruling } = entry;
  if (before.over) fault("The frame was already over");
  if (move.kind === (table ? "seen" : "stroke"))
    fault(`A record ${table ? "with" : "without"} a table has no "${move.kind}"`);
  if ((move.kind === "stroke" || move.kind === "seen") !== (entry.outcome !== undefined)) {
    fault("Every stroke has an outcome, and no other move has");
  }
  const { moved: struck, ...seen } = entry.outcome ?? {};
  const { moved, ...changes } = entry.changes;
  const rest = before.layout && withMoved(before.layout, struck);
  const after = { ...before, ...changes, ...(rest && { layout: withMoved(rest, moved) }) };
  validateState(after, table);
  const outcome = entry.outcome && { outcome: { ...seen, ...(rest && { layout: rest }) } };
  return { move, ...outcome, ruling, after } as MoveRecord<AnyFrame>;
}

/** Checks that a state could be shown and played on. Whether the rules led to it is for `verifyMatch`. */
function validateState(state: State, table: Table | undefined): void {
  const { layout, afterFoul, over } = state;
  validatePosition(state);
  if (over !== (state.ending !== null) || (!over && state.winner !== null)) fault("Its `over` contradicts its result");
  if (afterFoul) validateSeat(state.players, afterFoul.offender, "offender");
  if (afterFoul?.replacement)
    validateState({ ...state, ...afterFoul.replacement, afterFoul: null, freeBall: false }, table);
  if (!layout !== !table) fault("Frames have a layout when the record has a table, and only then");
  const colours = COLOURS.filter((colour) => (layout ? layout[colour] : state.colours.includes(colour)));
  if (!isSame(colours, state.colours)) fault(`Its colours should be ${colours.join(", ")}`);
  if (!layout || !table) return;
  if (redsIn(layout).length !== state.reds) fault(`Its layout does not have ${state.reds} reds`);
  if (!layout.cue && !state.inHand && !over) fault("The cue ball is neither on the table nor in hand");
  for (const [id, place] of ballsOf(layout)) if (!isOverTable(place, table)) fault(`${id} is off the table`);
}

function fault(reason: string): never {
  throw new SnookerError("invalid-record", `${reason}.`);
}

/** Runs `read`, and adds the path to any fault that it finds. */
function at<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof SnookerError) refuse(path, error.message.slice(0, -1));
    throw error;
  }
}

function refuse(path: string, reason: string): never {
  throw new SnookerError("invalid-record", `The record is faulty at ${path}. ${reason}.`, { path });
}
