import { encodeEntry, newScoreMatch, nextSeat, type ScoreFrame, sideOf, undoMove } from "@snooker/rules";
import { createHost, type Host, type HostEvent, type HostMove } from "@snooker/session";
import type { SharingState } from "@snooker/session/remote";
import { createStore, type StoreApi } from "zustand";
import { download } from "../../../services/download";
import { dismissNotice, messageOf, showNotice } from "../../../services/notices";
import { askToKeepStorage } from "../../../services/persistence";
import { storedText } from "../../../services/settings";
import { readScorecard, type Scoring, startScoring, withTap } from "./scorecard";

/** Where local storage holds the match on the board. It is written at once, which IndexedDB cannot be. */
export const STORAGE_KEY = "snooker:scorecard";

/** A move on a real table. */
export type ScoreMove = HostMove<ScoreFrame>;

/** What is on the board. */
export interface ScorerState extends Scoring {
  /** A stored match that cannot be opened. Nothing is scored over it until another match is begun. */
  readonly unreadable?: string | undefined;
  /** How the copy for the wall stands, while there is one. */
  readonly wall?: SharingState | undefined;
}

/** Keeps the score of one match after another, storing each change before anyone hears of it. It uses no DOM. */
export interface Scorer {
  readonly store: StoreApi<ScorerState>;
  readonly host: Host<ScoreFrame>;
  /** Enters a move. Resolves to the reason, if it is refused. */
  play(move: ScoreMove): Promise<string | undefined>;
  /** Like `play`, but in place of the last move. */
  amend(move: ScoreMove): Promise<string | undefined>;
  undo(): void;
  redo(): void;
  /** Puts another match on the board. The caller has put the last one away. */
  begin(scoring: Scoring): void;
  share(shared: boolean): void;
  /** Takes up whatever another tab has stored. */
  refresh(): void;
  /** What is on the board, if storage has refused it and no other tab has stored anything since. */
  unstored(): Scoring | undefined;
}

/** A scorer whose board has the match that an earlier one left `unstored`, or the stored match, or else a blank one. */
export function createScorer(unstored?: Scoring): Scorer {
  const store = createStore<ScorerState>(() => startScoring(newScoreMatch({ bestOf: 3 })));
  const host = createHost({ match: store.getState().match });
  /** What storage held when it was last read or written. */
  let stored: string | null = null;
  let refused = false;

  function show(scoring: Scoring): void {
    store.setState({ ...scoring, unreadable: undefined });
    if (host.getState().match !== scoring.match) host.replace(scoring.match);
  }

  function saveAndShow(scoring: Scoring): void {
    const text = JSON.stringify(scoring.card);
    try {
      localStorage.setItem(STORAGE_KEY, text);
      if (stored === null) askToKeepStorage();
      stored = text;
      refused = false;
      dismissNotice("scorecard");
    } catch {
      // It is said once, or it would cover the board at every tap.
      if (!refused) showNotice("scorecard", { message: "This browser will not store the score. Keep the page open." });
      refused = true;
    }
    show(scoring);
  }

  /** Says whether the board already showed what is stored, and so whether a tap was meant for it. */
  function refresh(): boolean {
    const text = storedText(STORAGE_KEY);
    if (text === null || text === stored) return true;
    try {
      show(readScorecard(text));
      stored = text;
    } catch (error) {
      store.setState({ unreadable: text });
      showNotice("scorecard", {
        message: `The stored match cannot be opened. ${messageOf(error)} Start a new match, and it is kept under Results.`,
        remedies: [{ label: "Download it", run: () => download("snooker-unreadable.json", text) }],
      });
    }
    return false;
  }

  const recorder = (amends?: true) => (event: HostEvent<ScoreFrame>) => {
    if (event.kind !== "moved") return;
    const { card } = store.getState();
    const taps = [...card.taps.slice(0, card.played), { at: Date.now(), entry: encodeEntry(event), amends }];
    saveAndShow({ card: { ...card, taps, played: taps.length }, match: event.match });
  };

  async function submit(to: Host<ScoreFrame>, move: ScoreMove): Promise<string | undefined> {
    if (!refresh()) return "That was not entered, as the stored match was not the one on the board.";
    const { match, ply } = to.getState();
    const { striker } = match.frame;
    const seat = move.kind === "resign" && move.side !== sideOf(striker) ? nextSeat(match.frame) : striker;
    const answer = await to.submit(seat, move, ply);
    return answer.ok ? undefined : answer.error.message;
  }

  refresh();
  if (unstored) saveAndShow(unstored);
  host.subscribe(recorder());
  return {
    store,
    host,
    refresh,
    unstored() {
      const { card, match } = store.getState();
      return refused && (storedText(STORAGE_KEY) ?? stored) === stored ? { card, match } : undefined;
    },
    play: (move) => submit(host, move),
    amend(move) {
      // It is tried on a host of its own, so that nobody sees the match without the move that it replaces.
      const trial = createHost({ match: undoMove(host.getState().match) });
      trial.subscribe(recorder(true));
      return submit(trial, move);
    },
    undo() {
      const { card, match } = store.getState();
      const [last, earlier] = [card.taps[card.played - 1], card.taps[card.played - 2]];
      if (!refresh() || !last) return;
      const before = last.amends && earlier ? withTap(match, { ...earlier, amends: true }) : undoMove(match);
      saveAndShow({ card: { ...card, played: card.played - 1 }, match: before });
    },
    redo() {
      const { card, match } = store.getState();
      const next = card.taps[card.played];
      if (refresh() && next) saveAndShow({ card: { ...card, played: card.played + 1 }, match: withTap(match, next) });
    },
    begin({ card, match }) {
      stored = storedText(STORAGE_KEY);
      saveAndShow({ card: { ...card, shared: store.getState().card.shared }, match });
      // Full storage may hold the last match without its latest taps. That must not come back in place of the whole.
      if (refused && stored !== null) localStorage.removeItem(STORAGE_KEY);
    },
    share(shared) {
      refresh();
      const { card, match, unreadable } = store.getState();
      if (unreadable === undefined) saveAndShow({ card: { ...card, shared }, match });
    },
  };
}
