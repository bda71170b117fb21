import { dismissNotice, showNotice } from "../services/notices";
import { type Shell, topMode } from "../services/shell";
import { type ReleaseWatcher, watchForUpdates } from "../services/updates";

/** Offers each new release between strokes. Returns a function that looks for one now, and says what it finds. */
export function offerUpdates(shell: Shell, watcher: ReleaseWatcher, reload: () => void): () => Promise<void> {
  let offers = 0;
  const offer = async (update: () => void): Promise<void> => {
    offers++;
    await topMode(shell.store.getState())?.untilIdle?.();
    showNotice("update", {
      message: "A new release of the game is ready. Updating reloads the page, and comes back to what is saved.",
      remedies: [{ label: "Update", run: update }],
    });
  };
  const updates = watchForUpdates(watcher, reload, (update) => void offer(update));
  return async () => {
    const before = offers;
    dismissNotice("update");
    const message = await updates.check().then(
      (found) => (found ? "The new release is being fetched." : "There is no newer release at this address yet."),
      () => "The game's server could not be reached. Connect, and try again.",
    );
    if (offers === before) showNotice("update", { message });
  };
}
