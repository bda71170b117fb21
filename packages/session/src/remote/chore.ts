import { systemClock } from "../local/clock";

/** Work that brings something up to date, and so need never run twice at once. */
export class Chore {
  #running: Promise<void> | undefined;
  #next: Promise<void> | undefined;
  #cancelTimer: (() => void) | undefined;
  #stopped = false;

  constructor(private readonly work: () => Promise<void>) {}

  /** Resolves after a run that began no earlier than this call. */
  run(): Promise<void> {
    this.#cancelTimer?.();
    if (this.#stopped) return Promise.resolve();
    if (!this.#running) {
      this.#running = Promise.resolve()
        .then(this.work)
        .finally(() => (this.#running = undefined));
      return this.#running;
    }
    return (this.#next ??= this.#running.then(() => {
      this.#next = undefined;
      return this.run();
    }));
  }

  /** Runs it after this many milliseconds, unless it is run sooner. */
  runIn(milliseconds: number): void {
    this.#cancelTimer?.();
    if (!this.#stopped) this.#cancelTimer = systemClock.after(milliseconds, () => void this.run());
  }

  /** It will not be begun again. Resolves once it is not running. */
  async stop(): Promise<void> {
    this.#stopped = true;
    this.#cancelTimer?.();
    await this.#running;
  }
}
