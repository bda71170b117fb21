// Browsers and Node both have it. Declaring it keeps the types of either out of the package.
declare function queueMicrotask(run: () => void): void;

/** A list of listeners, each of which hears every event in order, even if one of them causes another. */
export class Events<Event> {
  readonly #listeners = new Set<(event: Event) => void>();
  readonly #waiting: Event[] = [];

  /** How many are listening. */
  get size(): number {
    return this.#listeners.size;
  }

  /** Returns a function that stops the listener. */
  subscribe(listener: (event: Event) => void): () => void {
    // Wrapped, so that one function subscribed twice is two listeners.
    const entry = (event: Event): void => listener(event);
    this.#listeners.add(entry);
    return () => void this.#listeners.delete(entry);
  }

  emit(event: Event): void {
    if (this.#waiting.push(event) > 1) return;
    for (const next of this.#waiting) for (const listener of [...this.#listeners]) this.#tell(listener, next);
    this.#waiting.length = 0;
  }

  clear(): void {
    this.#listeners.clear();
  }

  #tell(listener: (event: Event) => void, event: Event): void {
    try {
      if (this.#listeners.has(listener)) listener(event);
    } catch (error) {
      // It is still reported as uncaught, but a fault in the picture cannot keep a move from being saved.
      queueMicrotask(() => {
        throw error;
      });
    }
  }
}
