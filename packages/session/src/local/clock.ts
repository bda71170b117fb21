/** A host's only source of time. A test hands it one that it winds by hand. */
export interface Clock {
  /** In milliseconds, from any origin. */
  now(): number;
  /** Calls `run` once, after this many milliseconds. Returns a function that cancels it. */
  after(milliseconds: number, run: () => void): () => void;
}

// Browsers and Node both have these. Declaring them keeps the types of either out of the package.
declare const performance: { now(): number };
declare function setTimeout(run: () => void, milliseconds: number): unknown;
declare function clearTimeout(timer: unknown): void;

/** Real time, in a browser or in Node. Setting the device's date does not move it. */
export const systemClock: Clock = {
  now: () => performance.now(),
  after(milliseconds, run) {
    const timer = setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  },
};
