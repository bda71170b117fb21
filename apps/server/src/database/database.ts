import type { RawBuilder } from "kysely";
import type { Queries } from "./tables";

/** A database of either kind, with the few things in which they differ. */
export interface Database {
  readonly queries: Queries;
  /** For moves and the clock. On PostgreSQL these have connections of their own, so they never wait for a list. */
  readonly urgent: Queries;
  /** The database's own time, in milliseconds since 1970. Nodes use it so that their clocks need not agree. */
  readonly now: RawBuilder<number>;
  /** Whether a `with` clause may write, so that one statement can change two tables. */
  readonly hasWritingWith: boolean;
  /** Runs a transaction while no other of this name runs, on any node. */
  exclusively<T>(name: string, work: (transaction: Queries) => Promise<T>): Promise<T>;
  /** The bytes that it holds, and those for which its disk has room. The second is `Infinity` if it cannot be known. */
  measure(): Promise<{ used: number; free: number }>;
  /** Whether an error is the database's answer to a statement. Any other means that it could not be reached. */
  isAnswer(error: unknown): boolean;
  close(): Promise<void>;
}
