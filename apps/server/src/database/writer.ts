import { CompiledQuery } from "kysely";
import { appendMoves, onlyAppends } from "./append-moves";
import { writeCheckpoints } from "./checkpoints";
import type { Database } from "./database";
import { entryRowsOf, insertEntries, writeOpening, type Write } from "./stored-match";
import type { EntryRow, Queries } from "./tables";

interface Waiting {
  readonly write: Write;
  readonly resolve: (revision: number | undefined) => void;
  readonly reject: (error: unknown) => void;
}

/** Tuned: the most writes in one transaction. */
const BATCH = 64;

/** Stores changes to matches. Those that arrive while it is busy share the next transaction, and so one disk flush. */
export class Writer {
  private readonly waiting: Waiting[] = [];
  private busy = false;

  constructor(
    private readonly queries: Queries,
    private readonly database: Pick<Database, "isAnswer" | "hasWritingWith">,
  ) {}

  /** Resolves with the new revision once the write is on disk, or with nothing if another change got in first. */
  commit(write: Write): Promise<number | undefined> {
    if (!this.busy) setImmediate(() => void this.drain());
    this.busy = true;
    return new Promise((resolve, reject) => this.waiting.push({ write, resolve, reject }));
  }

  private async drain(): Promise<void> {
    // Every node locks rows in the order of their ids, so no two wait for each other.
    await this.settle(this.waiting.splice(0, BATCH).sort((a, b) => (a.write.after.id < b.write.after.id ? -1 : 1)));
    this.busy = this.waiting.length > 0;
    if (this.busy) setImmediate(() => void this.drain());
  }

  private async settle(batch: readonly Waiting[], isRetry = false): Promise<void> {
    try {
      const writes = batch.map(({ write }) => write);
      const revisions = await (this.database.hasWritingWith && writes.every(onlyAppends)
        ? appendMoves(this.queries, writes)
        : this.queries.transaction().execute((transaction) => store(transaction, writes)));
      batch.forEach(({ resolve }, i) => resolve(revisions[i]));
    } catch (error) {
      // One write that the database refuses must not fail the others. After a deadlock, it may even land itself.
      if (!isRetry && this.database.isAnswer(error)) for (const each of batch) await this.settle([each], true);
      else for (const { reject } of batch) reject(error);
    }
  }
}

async function store(transaction: Queries, writes: readonly Write[]): Promise<(number | undefined)[]> {
  const revisions: (number | undefined)[] = [];
  const rows: EntryRow[] = [];
  for (const write of writes) {
    const revision = await advance(transaction, write);
    revisions.push(revision);
    if (revision === undefined) continue;
    const { before, entries = [], checkpoints = [], opening, inSameTransaction } = write;
    const after = { ...write.after, revision };
    const { id, status, ending, ended_at } = after;
    // Naming an indexed column rewrites its index, changed or not, so the usual update leaves these out.
    if (status !== before.status) {
      await transaction.updateTable("matches").set({ status, ending, ended_at }).where("id", "=", id).execute();
    }
    const from = after.ply - entries.length;
    if (from < before.ply || opening !== undefined) {
      const firstOutdated = opening === undefined ? from + 1 : 0;
      await transaction.deleteFrom("entries").where("match_id", "=", id).where("ply", ">=", from).execute();
      await transaction
        .deleteFrom("checkpoints")
        .where("match_id", "=", id)
        .where("ply", ">=", firstOutdated)
        .execute();
    }
    rows.push(...entryRowsOf(after, entries));
    if (opening !== undefined) await writeOpening(transaction, after, opening);
    await writeCheckpoints(transaction, after, checkpoints);
    await inSameTransaction?.(transaction);
  }
  await insertEntries(transaction, rows);
  return revisions;
}

/** Every move runs this, and building it each time would cost more than running it. Both databases read `$1`. */
const ADVANCE = `update matches set revision = revision + 1, ply = $1, deadline = $2, updated_at = $3, progress = $4
  where id = $5 and created_at = $6`;

/** The compare-and-set. A scoreboard that is withdrawn and shared again has its old id, but not its `created_at`. */
async function advance(transaction: Queries, { before, after, isMove }: Write): Promise<number | undefined> {
  const { ply, deadline, updated_at, progress } = after;
  const values = [ply, deadline, updated_at, JSON.stringify(progress), before.id, before.created_at];
  const updateIf = (condition: string, expected: number) =>
    transaction.executeQuery<{ revision: number }>(
      CompiledQuery.raw(`${ADVANCE} and ${condition}`, [...values, expected]),
    );
  // This alone is nearly always enough, and is the quicker for returning nothing.
  if ((await updateIf("revision = $7", before.revision)).numAffectedRows) return before.revision + 1;
  return isMove ? (await updateIf("ply = $7 returning revision", before.ply)).rows[0]?.revision : undefined;
}
