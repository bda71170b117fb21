import { Kysely, PostgresDialect, sql } from "kysely";
import type { Socket } from "node:net";
import pg from "pg";
import type { Database } from "./database";
import { migrate } from "./migrations";
import type { Queries, Tables } from "./tables";

/** Tuned: how long PostgreSQL may be silent before its connection is given up, in milliseconds. */
const TIMEOUT = 5000;

/** Tuned: the most connections for moves, and for everything else. */
const CONNECTIONS = { urgent: 4, other: 6 };

/** Options of `postgresPool`. */
export interface PoolOptions {
  readonly max?: number;
  /** In milliseconds. With 0, a query may take any length of time. */
  readonly timeout?: number;
  /** Prepares each new connection. */
  readonly onConnect?: (client: pg.ClientBase) => Promise<unknown>;
}

/** A pool that outlives its server: a connection that breaks or goes silent fails its query, and is replaced. */
export function postgresPool(address: string, { max, timeout = TIMEOUT, onConnect }: PoolOptions = {}): pg.Pool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const socketOf = (client: pg.ClientBase): Socket => (client as pg.Client).connection.stream as Socket;
  const idle = new Set<Socket>();

  async function prepare(client: pg.ClientBase): Promise<void> {
    const socket = socketOf(client);
    // Without a listener this event would end the process. Whoever was querying hears of the error too.
    client.on("error", () => {});
    socket.once("close", () => idle.delete(socket));
    // After a failover every connection is silent, and finding that out one at a time would take a minute.
    socket.setTimeout(timeout).on("timeout", () => {
      for (const each of [socket, ...idle]) each.destroy(new Error(`PostgreSQL was silent for ${timeout} ms`));
    });
    // A node that freezes must not keep its locks. A pooler would refuse this as a startup parameter.
    await client.query(`set idle_in_transaction_session_timeout = ${2 * TIMEOUT}`);
    await onConnect?.(client);
  }

  const config = { connectionString: address, types, max, keepAlive: true, connectionTimeoutMillis: TIMEOUT };
  return new pg.Pool({ ...config, onConnect: prepare })
    .on("error", () => {})
    .on("acquire", (client) => idle.delete(socketOf(client).setTimeout(timeout)))
    .on("release", (_error, client) => socketOf(client).destroyed || idle.add(socketOf(client).setTimeout(0)));
}

/** Connects to a PostgreSQL database, and migrates it. */
export async function openPostgres(address: string): Promise<Database> {
  const connect = (options: PoolOptions): Queries =>
    new Kysely<Tables>({ dialect: new PostgresDialect({ pool: postgresPool(address, options) }) });
  // A migration may take, or wait for, any length of time.
  const migrating = connect({ timeout: 0 });
  await exclusively(migrating, "migration", (transaction) => migrate(transaction, true)).finally(() =>
    migrating.destroy(),
  );
  const [queries, urgent] = [connect({ max: CONNECTIONS.other }), connect({ max: CONNECTIONS.urgent })];
  const size = queries.selectNoFrom(sql<number>`pg_database_size(current_database())`.as("used"));
  return {
    queries,
    urgent,
    now: sql`cast(extract(epoch from statement_timestamp()) * 1000 as bigint)`,
    hasWritingWith: true,
    exclusively: (name, work) => exclusively(queries, name, work),
    measure: async () => ({ ...(await size.executeTakeFirstOrThrow()), free: Infinity }),
    isAnswer: (error) => error instanceof pg.DatabaseError,
    close: async () => void (await Promise.all([queries.destroy(), urgent.destroy()])),
  };
}

function exclusively<T>(queries: Queries, name: string, work: (transaction: Queries) => Promise<T>): Promise<T> {
  return queries.transaction().execute(async (transaction) => {
    await sql`select pg_advisory_xact_lock(hashtext(${`snooker ${name}`}))`.execute(transaction);
    return work(transaction);
  });
}
