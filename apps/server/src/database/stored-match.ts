import { SnookerError } from "@snooker/geometry";
import type { Scores, Seat, Side } from "@snooker/rules";
import type { Turn } from "@snooker/session";
import type { Forfeit, Offer, RatingChange } from "@snooker/session/protocol";
import { CompiledQuery } from "kysely";
import { writeCheckpoints, type Checkpoint } from "./checkpoints";
import type { EntryRow, MatchRow, Queries, SeatRow } from "./tables";

/** A break, and where it began. */
export interface Break {
  readonly points: number;
  readonly frameIndex: number;
  readonly moveIndex: number;
}

/** What is kept of a match beside its moves. It is stored as JSON, so a later release must read a missing key. */
export interface Progress {
  /** `hashFrame` of its frame. This and the next four repeat what the moves say, for lists and for clients. */
  readonly hash: string;
  readonly striker: Seat;
  readonly scores: Scores;
  readonly framesWon: Scores;
  readonly winner: Side | null;
  /** In play time. Null while no clock runs. */
  readonly turn: Turn | null;
  /** By seat: how many times in a row the shot clock has run out. */
  readonly timeouts: readonly number[];
  readonly offer: Offer | null;
  readonly declined?: Offer | null;
  readonly rematch: string | null;
  readonly forfeit: Forfeit | null;
  readonly latestBreak: Break | null;
  /** By seat. */
  readonly highestBreaks: readonly (Break | null)[];
  /** By seat, in a rated match: how many moves its player has made, not counting resignations. */
  readonly moves?: readonly number[];
  readonly ratingChanges?: readonly RatingChange[];
  /** In play time, while it is a house player's turn. */
  readonly houseMovesAt?: number | null;
}

/** A match's row, with its `progress` read. */
export interface MatchState extends Readonly<Omit<MatchRow, "progress">> {
  readonly progress: Progress;
}

/** A move that is yet to be stored. */
export type NewEntry = Pick<EntryRow, "seat" | "entry" | "submission">;

/** What a write adds to a match. */
export interface Additions {
  /** In place of any that it had. */
  readonly opening?: string;
  /** The last of its entries. Those that stood in their places, or beyond, are taken back. */
  readonly entries?: readonly NewEntry[];
  readonly checkpoints?: readonly Checkpoint[];
}

/** One step of a match, from one revision to the next. */
export interface Write extends Additions {
  readonly before: MatchState;
  readonly after: MatchState;
  /**
   * Whether it adds moves to a refereed match. It then lands if the match has had no other move, whatever offers have
   * come and gone, since a move ends any offer. Any other write lands only at the revision that it was judged at.
   */
  readonly isMove: boolean;
  /** Anything else that must land with it. */
  readonly inSameTransaction?: (transaction: Queries) => Promise<unknown>;
}

/** A match that is yet to be stored. */
export interface NewMatch extends Additions {
  readonly state: MatchState;
  readonly seats: readonly SeatRow[];
}

/** Tuned: the bytes that a row's other columns and its indexes take, and those of a new match's own row, seats, players and results. */
const OVERHEAD = { row: 100, match: 2500 };

/** Tuned: the most entries in one statement. */
const BATCH = 64;

/** The state in a row. */
export function stateOf(row: MatchRow): MatchState {
  return { ...row, progress: JSON.parse(row.progress) as Progress };
}

/** About how much room a write takes. */
export function bytesIn({ opening, entries = [], checkpoints = [] }: Additions): number {
  // An opening is stored without its table, which leaves about as much as the checkpoint that is stored with it.
  const openingBytes = opening === undefined ? 0 : OVERHEAD.match + Buffer.byteLength(checkpoints[0]?.state ?? "");
  const texts = [
    ...entries.map(({ entry, submission }) => entry + (submission ?? "")),
    ...checkpoints.map(({ state }) => state),
  ];
  return texts.reduce((sum, text) => sum + OVERHEAD.row + Buffer.byteLength(text), openingBytes);
}

/** Stores a match's record before its first move, in place of any that it had. */
export async function writeOpening(
  queries: Queries,
  { id, kind, revision }: MatchState,
  opening: string,
): Promise<void> {
  // A scoreboard has no table.
  const { table, ...rest } = (kind === "match" ? JSON.parse(opening) : {}) as { table?: { hash: string } };
  if (table) {
    await queries
      .insertInto("snooker_tables")
      .values({ hash: table.hash, definition: JSON.stringify(table) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  const values = { revision, record: table ? JSON.stringify(rest) : opening, table_hash: table?.hash ?? null };
  await queries
    .insertInto("openings")
    .values({ match_id: id, ...values })
    .onConflict((conflict) => conflict.column("match_id").doUpdateSet(values))
    .execute();
}

/** The rows of the last entries of a match in this state. */
export function entryRowsOf({ id, ply, revision, updated_at }: MatchState, entries: readonly NewEntry[]): EntryRow[] {
  const from = ply - entries.length;
  return entries.map((entry, i) => ({ match_id: id, ply: from + i, revision, created_at: updated_at, ...entry }));
}

const ENTRY_COLUMNS = ["match_id", "ply", "revision", "seat", "entry", "submission", "created_at"] as const;

/** Stores entries. Every move runs this, and a query builder would cost more than the insert does. */
export async function insertEntries(transaction: Queries, rows: readonly EntryRow[]): Promise<void> {
  for (let first = 0; first < rows.length; first += BATCH) {
    const values: unknown[] = [];
    const tuples = rows
      .slice(first, first + BATCH)
      .map((row) => `(${ENTRY_COLUMNS.map((column) => `$${values.push(row[column])}`).join()})`);
    const insert = `insert into entries (${ENTRY_COLUMNS.join()}) values ${tuples.join()}`;
    await transaction.executeQuery(CompiledQuery.raw(insert, values));
  }
}

/** Stores a new match. The caller holds a transaction. */
export async function insertMatch(transaction: Queries, match: NewMatch): Promise<void> {
  const { state, seats, opening, entries = [], checkpoints = [] } = match;
  const row = { ...state, progress: JSON.stringify(state.progress) };
  await transaction.insertInto("matches").values(row).execute();
  await transaction.insertInto("seats").values(seats).execute();
  if (opening !== undefined) await writeOpening(transaction, state, opening);
  await writeCheckpoints(transaction, state, checkpoints);
  await insertEntries(transaction, entryRowsOf(state, entries));
}

/** The refusal of an id that names nothing. */
export function noSuchMatch(): SnookerError {
  const message = "There is no such match here. It has been withdrawn or has expired, or its address is mistyped.";
  return new SnookerError("no-such-match", message);
}
