import { createAdapter } from "@socket.io/postgres-adapter";
import type pg from "pg";
import type { Logger } from "pino";
import type { Server } from "socket.io";
import { postgresPool } from "../database/open";

/** Carries broadcasts between nodes, through PostgreSQL. Returns a function that closes its connections. */
export function relayThrough(address: string, io: Server, log: Logger): () => Promise<void> {
  // It has a pool of its own, so that moving cues never keep a move from being stored. One connection listens, and
  // one sends, which keeps this node's broadcasts in order.
  const pool = postgresPool(address, { max: 2 });
  const lender = {
    query: pool.query.bind(pool),
    // The adapter never gives back a listening connection that has died, so each restart would cost the pool one.
    async connect(): Promise<pg.PoolClient> {
      const client = await pool.connect();
      const { release } = client;
      return client.once("end", () => release(true));
    },
  };
  const errorHandler = (error: Error): void => log.debug({ err: error }, "A broadcast was lost");
  io.adapter(createAdapter(lender as unknown as pg.Pool, { errorHandler }));
  return () => pool.end();
}
