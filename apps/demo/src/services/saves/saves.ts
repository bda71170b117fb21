import { type Match, plyOf } from "@snooker/rules";
import { createStore, type StoreApi } from "zustand";
import { askToKeepStorage } from "../persistence";
import type { SeatedMatch } from "../seated-match";
import { newId, startAutosave } from "./autosave";
import { type Database, openDatabase, type StoredClocks, type StoredSave } from "./database";
import { readSave, type Save, textOf, type UnreadableSave } from "./read-save";
import { encodeSave } from "./save-format";

export type { Save, UnreadableSave };

/** What the owner of the open match is told. */
export interface SaveListener {
  /** Called for the first write that fails, and with nothing once one is stored again. */
  onProblem(problem: "full" | "blocked" | undefined): void;
  /** Another tab has played on in the same save, so this match has gone on in a copy. */
  onSplit(): void;
  /** The player has deleted it, and nothing more of it is stored. */
  onDeleted(): void;
}

/** The save of the match that is open. */
export interface OpenSave {
  /** Stores the moves that `match` has added. */
  write(match: Match): void;
  writeClocks(clocks: StoredClocks): void;
  close(): void;
}

/** What changes about the saves. */
export interface SavesState {
  /** The save of the match that is open. */
  readonly openId: string | undefined;
  /** Goes up whenever a save is added or deleted by hand. */
  readonly revision: number;
}

/** The matches that this browser holds. What storage refuses is held in memory, until the page is closed. */
export interface Saves {
  readonly store: StoreApi<SavesState>;
  /** The save with this id or, with none, the one played last. */
  read(id?: string): Promise<Save | UnreadableSave | undefined>;
  /** Newest first, after any that cannot be read. `blocked` means that storage could not be read. */
  list(): Promise<{ readonly saves: (Save | UnreadableSave)[]; readonly blocked: boolean }>;
  /** Keeps a match stored as it is played: in `save`, of which it must hold every move, or else as a new one. */
  open(seated: SeatedMatch, save: Save | undefined, listener: SaveListener): OpenSave;
  /** Adds a match from a file, unless it is already here. `kept` is false if storage refused it. */
  add(seated: SeatedMatch, savedAt: Date): Promise<{ readonly id: string; readonly kept: boolean }>;
  /** Deletes a save, and returns a function that brings it back. It rejects if storage refuses. */
  remove(id: string): Promise<() => Promise<void>>;
}

function causeOf(error: unknown): "full" | "blocked" {
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
}

function newestFirst(a: Save | UnreadableSave, b: Save | UnreadableSave): number {
  const time = (save: Save | UnreadableSave): number =>
    save.ok ? (save.savedAt?.getTime() ?? 0) : Number.MAX_SAFE_INTEGER;
  return time(b) - time(a);
}

/** The saves in a database. */
export function createSaves(database: Database = openDatabase()): Saves {
  const store = createStore<SavesState>(() => ({ openId: undefined, revision: 0 }));
  const revise = (): void => store.setState(({ revision }) => ({ revision: revision + 1 }));
  /** By id: the whole of each match of which storage lacks some or all. */
  const unstored = new Map<string, StoredSave>();
  const hold = (id: string, seated: SeatedMatch, savedAt = new Date()): void =>
    void unstored.set(id, { id, text: encodeSave(seated, savedAt), moves: [] });
  let lastOpenId: string | undefined;
  let onOpenDeleted: (() => void) | undefined;

  const find = async (id: string): Promise<StoredSave | undefined> => unstored.get(id) ?? database.read(id);

  const saves: Saves = {
    store,
    async read(wanted) {
      const id =
        wanted ??
        (lastOpenId && unstored.has(lastOpenId) ? lastOpenId : await database.latestId().catch(() => undefined));
      const stored = id === undefined ? undefined : await find(id).catch(() => undefined);
      return stored && readSave(stored);
    },

    async list() {
      const ids = await database.ids().catch(() => undefined);
      const read = await Promise.all([...new Set([...(ids ?? []), ...unstored.keys()])].map((id) => saves.read(id)));
      return { saves: read.filter((save) => save !== undefined).sort(newestFirst), blocked: !ids };
    },

    open(start, wanted, listener) {
      // Storage lacks some of a match that is held in memory, so that one is written whole, as a new save.
      const save = wanted && !unstored.delete(wanted.stored.id) ? wanted : undefined;
      let seated = start;
      let id = "";
      let failing = false;
      let closed = false;
      let asked = false;
      const autosave = startAutosave(database, start, save, {
        onId(next) {
          unstored.delete(id);
          id = next;
          if (closed) return;
          lastOpenId = id;
          store.setState({ openId: id });
        },
        onSaved() {
          unstored.delete(id);
          if (failing) listener.onProblem(undefined);
          failing = false;
          if (asked || plyOf(seated.match) === 0) return;
          asked = true;
          askToKeepStorage();
        },
        onFailure(error) {
          hold(id, seated);
          if (!failing && !closed) listener.onProblem(causeOf(error));
          failing = true;
        },
        onSplit: listener.onSplit,
      });
      const onDeleted = (onOpenDeleted = () => {
        autosave.stop();
        listener.onDeleted();
      });
      return {
        write(match) {
          seated = { ...seated, match };
          autosave.write(match);
        },
        writeClocks: autosave.writeClocks,
        close() {
          closed = true;
          // The next match is opened before this one is closed.
          if (onOpenDeleted === onDeleted) store.setState({ openId: undefined });
        },
      };
    },

    async add(seated, savedAt) {
      const text = encodeSave(seated, savedAt);
      const twin = (await saves.list()).saves.find(
        (save) => save.ok && save.savedAt?.getTime() === savedAt.getTime() && textOf(save) === text,
      );
      const id = twin?.stored.id ?? newId();
      try {
        if (!twin) await database.put({ id, text, moves: [] });
        // With no match on the table, this is the one to continue.
        if (!store.getState().openId && !seated.match.over) await database.markLatest(id);
        askToKeepStorage();
      } catch {
        hold(id, seated, savedAt);
      }
      revise();
      return { id, kept: !unstored.has(id) };
    },

    async remove(id) {
      if (id === store.getState().openId) onOpenDeleted?.();
      const stored = await find(id);
      const held = unstored.delete(id);
      await database.remove(id).catch((error: unknown) => {
        if (!held) throw error;
      });
      revise();
      return async () => {
        if (stored) await database.put(stored).catch(() => unstored.set(id, stored));
        revise();
      };
    },
  };
  return saves;
}
