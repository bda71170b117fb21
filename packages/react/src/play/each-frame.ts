/** Calls `onFrame` on each animation frame, with the seconds since the last. Returns a function that stops it. */
export function eachFrame(onFrame: (seconds: number) => void): () => void {
  let last = performance.now();
  const tick = (): void => {
    const now = performance.now();
    const seconds = (now - last) / 1000;
    last = now;
    // Asked for first, so that `onFrame` can cancel it.
    request = requestAnimationFrame(tick);
    onFrame(seconds);
  };
  let request = requestAnimationFrame(tick);
  return () => cancelAnimationFrame(request);
}
