import { type Club, createClub, type SharedScoreboard } from "@snooker/session/remote";
import { showNotice } from "../../../services/notices";
import { deviceToken, serverAddress } from "../../../services/server";
import type { Scorer } from "../scoring/scorer";

/** With the device's token it decides the address, which so stays the same for every match. It may never change. */
const KEY = "scorer";

/** Tuned: the seconds for which a request waits for a signal. Sending is tried again, but withdrawing is not. */
const PATIENCE = 10;

/** Copies the score to the server whenever the scorecard says that it is shared, until `signal` is aborted. */
export function keepShared(scorer: Scorer, signal: AbortSignal): void {
  const { store, host } = scorer;
  const token = deviceToken();
  let sending: { readonly club: Club; readonly copy: SharedScoreboard } | undefined;
  /** Changes are made in turn, so that a withdrawal never deletes the copy that follows it. */
  let changing = Promise.resolve();

  function start(): void {
    const club = createClub(serverAddress(), { token, patience: PATIENCE });
    const copy = club.shareScoreboard(host, { key: KEY });
    sending = { club, copy };
    const report = (): void => {
      const { id, upToDate, error } = copy.getState();
      const connection = club.getConnection();
      const wall = { id, upToDate: upToDate && connection.status === "online", error: connection.error ?? error };
      if (sending?.copy === copy) store.setState({ wall });
    };
    copy.subscribe(report);
    club.subscribe(report);
  }

  async function follow(): Promise<void> {
    const { shared } = store.getState().card;
    if (shared && !sending && !signal.aborted) return start();
    if (shared || !sending) return;
    const { club, copy } = sending;
    sending = undefined;
    store.setState({ wall: undefined });
    const { ok } = await copy.withdraw();
    club.close();
    if (!ok)
      showNotice("wall", {
        message: "Nothing more is sent. The server was out of reach, so it keeps any score that it had.",
      });
  }

  const change = (): void => void (changing = changing.then(follow));
  store.subscribe(({ card }, before) => card.shared !== before.card.shared && change());
  signal.addEventListener("abort", () => sending?.club.close());
  change();
}
