import * as v from "valibot";

/** Scores for routines or tables that this release does not know, and a later release's extra fields, are carried along. */
const schema = v.looseObject({
  format: v.fallback(v.number(), 1),
  tables: v.fallback(v.record(v.string(), v.fallback(v.record(v.string(), v.fallback(v.number(), 0)), {})), {}),
});

/** Personal bests as they are stored: by table, and then by routine. */
export type Bests = v.InferOutput<typeof schema>;

/** Reads stored bests. No text, or text that holds none, gives none. */
export function parseBests(text: string | null): Bests {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return read.success ? read.output : v.parse(schema, {});
}

/** The best score so far, which is 0 before the first. */
export function bestOf({ tables }: Bests, table: string, routine: string): number {
  return tables[table]?.[routine] ?? 0;
}

/** The bests with one more score, which counts only if it is higher. */
export function withScore(bests: Bests, table: string, routine: string, score: number): Bests {
  const best = Math.max(score, bestOf(bests, table, routine));
  return { ...bests, tables: { ...bests.tables, [table]: { ...bests.tables[table], [routine]: best } } };
}
