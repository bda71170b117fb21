import type { ScoreFrame } from "@snooker/rules";
import type { Club, RemoteHost } from "@snooker/session/remote";
import { createStore, type StoreApi } from "zustand";
import { messageOf } from "../../../services/notices";
import type { ScoreMatch } from "../scoring/scorecard";

/** Tuned: the milliseconds between asking for a scoreboard that is not there. Nobody is at a television to reload it. */
const RETRY = 5000;

const NOT_SHARED = "No score is being shared at this address. It will show here when one is.";

/** What a watcher sees. */
export interface Watching {
  readonly match: ScoreMatch | undefined;
  /** Why there is no score, or why it may be behind. */
  readonly trouble: string | undefined;
}

/** Follows a shared scoreboard until the club is closed, through any loss of connection or pause in its sharing. */
export function watch(club: Club, id: string): StoreApi<Watching> {
  const store = createStore<Watching>(() => ({ match: undefined, trouble: "Connecting" }));
  let host: RemoteHost<ScoreFrame> | undefined;
  let absence = "Connecting";
  let timer: ReturnType<typeof setTimeout> | undefined;

  function troubleNow(): string | undefined {
    const { status, error } = club.getConnection();
    if (status === "refused") return error?.message;
    if (status !== "online")
      return host ? "Reconnecting" : error ? "The server cannot be reached. Still trying." : absence;
    if (!host) return absence;
    return host.getDetails().connected[0] ? undefined : "Waiting for the scorer";
  }

  function wait(reason: string): void {
    host?.close();
    host = undefined;
    absence = reason;
    if (!["closed", "refused"].includes(club.getConnection().status)) timer = setTimeout(() => void open(), RETRY);
  }

  function report(): void {
    if (host?.getDetails().status === "withdrawn") wait(NOT_SHARED);
    if (club.getConnection().status === "closed") clearTimeout(timer);
    store.setState({ match: host?.getState().match, trouble: troubleNow() });
  }

  async function open(): Promise<void> {
    try {
      host = await club.watchScoreboard(id);
      host.subscribe(report);
      host.on("details", report);
    } catch (error) {
      const { code } = error as { code?: string };
      const isBroken = code === "invalid-message";
      wait(
        isBroken
          ? "This address is not whole. Copy it again from the scorer."
          : code === "no-such-match"
            ? NOT_SHARED
            : messageOf(error),
      );
    }
    report();
  }

  club.subscribe(report);
  void open();
  return store;
}
