import { createStore, delMany, get, getMany, keys, setMany } from "idb-keyval";
import * as v from "valibot";
import { readScorecard, type Scoring } from "../scoring/scorecard";
import type { Scorer } from "../scoring/scorer";
import { type Summary, summaryOf, SummarySchema } from "./summary";

// Each match that has left the board has two keys in IndexedDB: its id, for its summary, and [id, "card"].

/** The matches on this device. */
export interface MatchList {
  /** The latest first. The one on the board is among them, once it has had a move. */
  readonly summaries: readonly Summary[];
  /** The ids of those that this release cannot read. */
  readonly unreadable: readonly string[];
}

/** The matches that were scored before. Every method rejects if the browser's storage refuses. */
export interface PastMatches {
  list(): Promise<MatchList>;
  /** A match's scorecard, as it was stored. */
  textOf(id: string): Promise<string>;
  open(id: string): Promise<Scoring>;
  remove(id: string): Promise<void>;
  /** Puts a match on the board, once the one that was there is safely kept. */
  putOnBoard(scoring: Scoring): Promise<void>;
}

/** Connects to the browser's IndexedDB, when it is first needed. */
export function openPastMatches(scorer: Scorer): PastMatches {
  const store = createStore("snooker-scorer", "matches");
  const put = (id: string, summary: Summary | null, text: string): Promise<void> =>
    setMany(
      [
        [id, summary],
        [[id, "card"], text],
      ],
      store,
    );
  const textOf = async (id: string): Promise<string> => (await get<string>([id, "card"], store)) ?? "";
  const remove = (id: string): Promise<void> => delMany([id, [id, "card"]], store);
  return {
    textOf,
    remove,
    open: async (id) => readScorecard(await textOf(id)),
    async list() {
      const onBoard = scorer.store.getState();
      // A match that is taken up again keeps its older copy here, until it is put away over it.
      const ids = (await keys(store)).filter((key) => typeof key === "string").filter((id) => id !== onBoard.card.id);
      const read = (await getMany(ids, store)).map((stored) => v.safeParse(SummarySchema, stored));
      const summaries = read.flatMap((result) => (result.success ? [result.output] : []));
      if (onBoard.card.played > 0) summaries.push(summaryOf(onBoard));
      return {
        summaries: summaries.sort((a, b) => b.startedAt - a.startedAt),
        unreadable: ids.filter((_, i) => !read[i]?.success),
      };
    },
    async putOnBoard(scoring) {
      scorer.refresh();
      const leaving = scorer.store.getState();
      const { card, unreadable } = leaving;
      if (unreadable !== undefined) await put(`unreadable-${Date.now()}`, null, unreadable);
      if (card.taps.length > 0) await put(card.id, summaryOf(leaving), JSON.stringify(card));
      // Another tab may have scored more of a past match since it was opened here.
      const latest = scoring.card.taps.length > 0 && (await textOf(scoring.card.id));
      scorer.begin(latest ? readScorecard(latest) : scoring);
    },
  };
}
