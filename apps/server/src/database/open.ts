import { Kysely, PostgresDialect, sql, SqliteDialect, type RawBuilder, type SqliteDatabase } from "kysely";
import Libsql from "libsql";
import { LRUCache } from "lru-cache";
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import pg from "pg";
import { isPostgres } from "../settings";
import { migrate } from "./migrations";
import type { Queries, Tables } from "./tables";

/** A database of either kind, with the few things in which they differ. */
export interface Database {
  readonly queries: Queries;
  /** The database's own time, in milliseconds since 1970. Nodes use it so that their clocks need not agree. */
  readonly now: RawBuilder<number>;
  /** Runs a transaction while no other of this name runs, on any node. */
  exclusively<T>(name: string, work: (transaction: Queries) => Promise<T>): Promise<T>;
}

/** Tuned: how long to wait for PostgreSQL before a request is refused, in milliseconds. */
const POSTGRES_TIMEOUT = 5000;

/** Tuned: how long to wait for another program's lock on an SQLite file, in milliseconds. The node stalls meanwhile. */
const SQLITE_TIMEOUT = { starting: 10_000, running: 250 };

/** Opens a file or a PostgreSQL address, and migrates it. */
export async function openDatabase(address: string): Promise<Database> {
  return isPostgres(address) ? openPostgres(address) : openSqlite(address);
}

/** A pool that outlives its server: a lost connection fails its query, and is replaced. */
export function postgresPool(address: string, options: pg.PoolConfig = {}): pg.Pool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: address,
    types,
    keepAlive: true,
    connectionTimeoutMillis: POSTGRES_TIMEOUT,
    query_timeout: POSTGRES_TIMEOUT,
    // A node that freezes must not keep its locks.
    idle_in_transaction_session_timeout: 2 * POSTGRES_TIMEOUT,
    ...options,
  });
  // Without listeners these events would end the process. Whoever was querying hears of the error too.
  return pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
}

async function openPostgres(address: string): Promise<Database> {
  const over = (pool: pg.Pool): Database => {
    const queries = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
    return {
      queries,
      now: sql`cast(extract(epoch from statement_timestamp()) * 1000 as bigint)`,
      exclusively: (name, work) =>
        queries.transaction().execute(async (transaction) => {
          await sql`select pg_advisory_xact_lock(hashtext(${`snooker ${name}`}))`.execute(transaction);
          return work(transaction);
        }),
    };
  };
  // A migration may take, or wait for, any length of time.
  const unhurried = over(postgresPool(address, { query_timeout: 0 }));
  await unhurried
    .exclusively("migration", (transaction) => migrate(transaction, true))
    .finally(() => unhurried.queries.destroy());
  return over(postgresPool(address));
}

async function openSqlite(path: string): Promise<Database> {
  mkdirSync(dirname(path), { recursive: true });
  const file = new Libsql(path, { timeout: SQLITE_TIMEOUT.starting });
  const statements = new LRUCache<string, Libsql.Statement>({
    max: 200,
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
  file.exec(`pragma busy_timeout = ${SQLITE_TIMEOUT.running}`);
  return {
    queries,
    now: sql`cast(unixepoch('subsec') * 1000 as integer)`,
    exclusively: (_name, work) => queries.transaction().execute(work),
  };
}
