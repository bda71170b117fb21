// Safari deletes a site's data after seven days unused, and any browser may when its disk fills, unless it has agreed
// to keep it. A page served over plain HTTP has no `navigator.storage`.

/** Asks the browser never to clear what the game stores. Call it once there is something to keep. */
export function askToKeepStorage(): void {
  navigator.storage?.persist().catch(() => undefined);
}

/** Whether the browser has agreed to that. */
export async function isStorageKept(): Promise<boolean> {
  return (await navigator.storage?.persisted().catch(() => false)) ?? false;
}
