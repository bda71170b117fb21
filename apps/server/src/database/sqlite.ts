import { Kysely, sql, SqliteDialect, type SqliteDatabase } from "kysely";
import type Libsql from "libsql";
import { LRUCache } from "lru-cache";
import { mkdir, statfs } from "node:fs/promises";
import { dirname } from "node:path";
import type { Database } from "./database";
import { migrate } from "./migrations";
import type { Tables } from "./tables";

/** Tuned: how long to wait for another program's lock on the file, in milliseconds. The node stalls meanwhile. */
const LOCK_TIMEOUT = { starting: 10_000, running: 250 };

/** Opens an SQLite file, or creates it, and migrates it. */
export async function openSqlite(path: string): Promise<Database> {
  // It has no binary for some platforms, where PostgreSQL must still work.
  const { default: Connection } = await import("libsql");
  await mkdir(dirname(path), { recursive: true });
  const file = new Connection(path, { timeout: LOCK_TIMEOUT.starting });
  const statements = new LRUCache<string, Libsql.Statement>({
    max: 400,
    // A transaction that reads before it writes would fail at once if another program had written in between.
    memoMethod: (text) => file.prepare(text === "begin" ? "begin immediate" : text),
  });
  const database = {
    prepare: (text: string) => statements.memo(text),
    close(): void {
      file.exec("pragma wal_checkpoint(truncate)");
      file.close();
    },
    get inTransaction() {
      return file.inTransaction;
    },
  };
  const queries = new Kysely<Tables>({ dialect: new SqliteDialect({ database: database as SqliteDatabase }) });
  file.exec("pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on");
  await queries.transaction().execute((transaction) => migrate(transaction, false));
  file.exec(`pragma busy_timeout = ${LOCK_TIMEOUT.running}`);
  const size = sql<{ whole: number; unused: number }>`
    select page_count * page_size as whole, freelist_count * page_size as unused
    from pragma_page_count(), pragma_freelist_count(), pragma_page_size()`;
  return {
    queries,
    urgent: queries,
    now: sql`cast(unixepoch('subsec') * 1000 as integer)`,
    hasWritingWith: false,
    exclusively: (_name, work) => queries.transaction().execute(work),
    async measure() {
      const { bavail, bsize } = await statfs(path);
      const { whole, unused } = (await size.execute(queries)).rows[0] as { whole: number; unused: number };
      return { used: whole - unused, free: bavail * bsize + unused };
    },
    isAnswer: (error) => (error as NodeJS.ErrnoException).code !== "SQLITE_BUSY",
    close: () => queries.destroy(),
  };
}
