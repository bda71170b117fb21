import { randomBytes } from "node:crypto";
import { ID_LENGTH, randomCode } from "../identity";
import { writeOpening, type MatchState } from "./stored-match";
import type { EntryRow, Queries } from "./tables";

/** One step of a match, from one revision to the next. */
export interface Write {
  readonly before: MatchState;
  readonly after: MatchState;
  /** The last of `after`'s entries. Those that stood in their places, or beyond, are taken back. */
  readonly entries: readonly Pick<EntryRow, "seat" | "entry" | "submission">[];
  readonly opening?: string;
  /** Anything else that must land with it. */
  readonly also?: (transaction: Queries) => Promise<unknown>;
  /** The play time at which it was decided. */
  readonly time: number;
}

interface Waiting {
  readonly write: Write;
  readonly resolve: (landed: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/** Tuned: the most writes in one transaction, and the most entries in one statement. */
const BATCH = 64;

/** Stores changes to matches. Those that arrive while it is busy share the next transaction, and so one disk flush. */
export class Writer {
  /** The play time at which a write failed, until the database is seen to take one again. */
  failedAt: number | undefined;
  private readonly waiting: Waiting[] = [];
  private busy = false;

  constructor(private readonly queries: Queries) {}

  /** Resolves once the write is on disk, or with false if the match has been changed by somebody else. */
  commit(write: Write): Promise<boolean> {
    if (!this.busy) setImmediate(() => void this.drain());
    this.busy = true;
    return new Promise((resolve, reject) => this.waiting.push({ write, resolve, reject }));
  }

  /** Stores and deletes a large entry, and throws if that fails. A full disk may still allow small updates. */
  async probe(): Promise<void> {
    const id = randomCode(ID_LENGTH);
    await this.queries.transaction().execute(async (transaction) => {
      // If this node dies before it deletes the match, the sweep finds it expired.
      const kind = { kind: "scoreboard", status: "finished", deadline: Number(this.failedAt) + 60_000 } as const;
      const terms = { variant: "standard", best_of: 1, cueing: "exact", listed: 0 } as const;
      const row = { id, ...kind, ...terms, revision: 1, ply: 1, progress: "{}", created_at: 0, updated_at: 0 };
      await transaction.insertInto("matches").values(row).execute();
      const entry = { match_id: id, ply: 0, revision: 1, entry: randomBytes(32_768).toString("hex"), created_at: 0 };
      await transaction.insertInto("entries").values(entry).execute();
    });
    await this.queries.deleteFrom("matches").where("id", "=", id).execute();
    this.failedAt = undefined;
  }

  private async drain(): Promise<void> {
    // Every node locks rows in the order of their ids, so no two wait for each other.
    const batch = this.waiting.splice(0, BATCH).sort((a, b) => (a.write.after.id < b.write.after.id ? -1 : 1));
    const writes = batch.map(({ write }) => write);
    try {
      const landed = await this.queries.transaction().execute((transaction) => store(transaction, writes));
      for (const { write, resolve } of batch) resolve(landed.has(write));
    } catch (error) {
      this.failedAt ??= Math.min(...writes.map(({ time }) => time));
      for (const { reject } of batch) reject(error);
    }
    this.busy = this.waiting.length > 0;
    if (this.busy) setImmediate(() => void this.drain());
  }
}

async function store(transaction: Queries, writes: readonly Write[]): Promise<Set<Write>> {
  const landed = new Set<Write>();
  const rows: EntryRow[] = [];
  for (const write of writes) {
    if (!(await advance(transaction, write))) continue;
    landed.add(write);
    const { before, after, entries, opening, also } = write;
    const { id, revision, updated_at } = after;
    const from = after.ply - entries.length;
    if (from < before.ply) {
      await transaction.deleteFrom("entries").where("match_id", "=", id).where("ply", ">=", from).execute();
    }
    rows.push(
      ...entries.map((entry, i) => ({ match_id: id, ply: from + i, revision, created_at: updated_at, ...entry })),
    );
    if (opening !== undefined) await writeOpening(transaction, after, opening);
    await also?.(transaction);
  }
  while (rows.length > 0) await transaction.insertInto("entries").values(rows.splice(0, BATCH)).execute();
  return landed;
}

/** The compare-and-set. A scoreboard that is withdrawn and shared again has its old id, but not its `created_at`. */
async function advance(transaction: Queries, { before, after }: Write): Promise<boolean> {
  const { status, revision, ply, deadline, updated_at } = after;
  const { numUpdatedRows } = await transaction
    .updateTable("matches")
    .set({ revision, ply, deadline, updated_at, progress: JSON.stringify(after.progress) })
    // Naming an indexed column rewrites its index, changed or not.
    .$if(status !== before.status, (update) => update.set({ status }))
    .where("id", "=", before.id)
    .where("revision", "=", before.revision)
    .where("created_at", "=", before.created_at)
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}
