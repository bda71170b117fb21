// Nearly every write only adds one move. PostgreSQL can store any number of those in one statement, where a transaction
// would take four round trips or more.

import { CompiledQuery } from "kysely";
import type { NewEntry, Write } from "./stored-match";
import type { Queries } from "./tables";

const APPEND = `
  with moved as (
    update matches set
      revision = revision + 1, ply = move.ply + 1, deadline = move.deadline, updated_at = move.at, progress = move.progress
    from unnest($1::text[], $2::bigint[], $3::int[], $4::bigint[], $5::bigint[], $6::text[], $7::int[], $8::text[], $9::text[])
      as move(id, created_at, ply, deadline, at, progress, seat, entry, submission)
    where matches.id = move.id and matches.created_at = move.created_at and matches.ply = move.ply
    returning matches.id, move.ply, revision, seat, entry, submission, at
  )
  insert into entries (match_id, ply, revision, seat, entry, submission, created_at)
  select * from moved returning match_id, revision`;

/** Whether a write adds one move to a match, and does nothing else. */
export function onlyAppends({ before, after, isMove, entries = [], checkpoints = [], ...rest }: Write): boolean {
  const isOneMove = isMove && entries.length === 1 && after.ply === before.ply + 1 && after.status === before.status;
  return isOneMove && checkpoints.length === 0 && rest.opening === undefined && !rest.inSameTransaction;
}

/** Stores writes that only append. Gives each one's new revision, or nothing if its match has had another move. */
export async function appendMoves(queries: Queries, writes: readonly Write[]): Promise<(number | undefined)[]> {
  const rows = writes.map(({ before, after, entries = [] }) => {
    const { seat, entry, submission } = entries[0] as NewEntry;
    const progress = JSON.stringify(after.progress);
    return [
      before.id,
      before.created_at,
      before.ply,
      after.deadline,
      after.updated_at,
      progress,
      seat,
      entry,
      submission,
    ];
  });
  const columns = (rows[0] ?? []).map((_, column) => rows.map((row) => row[column]));
  const stored = await queries.executeQuery<{ match_id: string; revision: number }>(CompiledQuery.raw(APPEND, columns));
  return writes.map(({ before }) => stored.rows.find(({ match_id }) => match_id === before.id)?.revision);
}
