/** Runs the tasks that share a key one after another. */
export class Queues {
  private readonly tails = new Map<string, Promise<unknown>>();

  /** Runs `task` once those before it with this key have settled. */
  run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const result = this.tails.get(key)?.then(task) ?? task();
    const release = (): void => void (this.tails.get(key) === tail && this.tails.delete(key));
    const tail = result.then(release, release);
    this.tails.set(key, tail);
    return result;
  }
}
