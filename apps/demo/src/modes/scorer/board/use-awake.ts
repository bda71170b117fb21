import { useEffect } from "react";

/** Keeps the screen on while a component is shown. A page served over plain HTTP cannot. */
export function useAwake(): void {
  useEffect(() => {
    const listening = new AbortController();
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const renew = (held?: WakeLockSentinel): WakeLockSentinel | Promise<WakeLockSentinel | undefined> =>
      held && !held.released ? held : navigator.wakeLock?.request().catch(() => undefined);
    const ask = (): void => void (lock = Promise.resolve(lock).then(renew));
    ask();
    // The browser takes the lock back whenever the page is hidden, and Safari gives it only after a press.
    for (const type of ["visibilitychange", "click"])
      document.addEventListener(type, ask, { signal: listening.signal });
    return () => {
      listening.abort();
      void lock?.then((held) => held?.release());
    };
  }, []);
}
