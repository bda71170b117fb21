/** Tuned: the longest rest between two tasks, in milliseconds. A move is read, refereed and stored in about this long. */
const LONGEST_REST = 2;

/**
 * Starts one task in each turn of the event loop, taking its groups in rotation. Whatever does not go through it, such
 * as a move, therefore waits for at most one task, and a group with many tasks delays another's by one each time round.
 * While the node is more than half busy it also rests between tasks, which lets a move run from start to finish.
 */
export class FairQueue {
  /** In the order of their turns. */
  private readonly groups = new Map<string, (() => void)[]>();
  private running = 0;
  private readonly runningIn = new Map<string, number>();
  private isScheduled = false;
  private loop = performance.eventLoopUtilization();
  /** By how many milliseconds the event loop has lately been more busy than idle. */
  private overwork = 0;

  /** The limits are on the tasks that have begun and are waiting for something, such as the database. */
  constructor(
    private readonly mostRunning = Infinity,
    private readonly mostInGroup = Infinity,
  ) {}

  /** Runs `task` in its group's turn. */
  async run<T>(group: string, task: () => T | Promise<T>): Promise<T> {
    await new Promise<void>((start) => {
      const waiting = this.groups.get(group);
      if (waiting) waiting.push(start);
      else this.groups.set(group, [start]);
      this.schedule();
    });
    try {
      return await task();
    } finally {
      this.count(group, -1);
      this.schedule();
    }
  }

  private count(group: string, change: number): void {
    this.running += change;
    const inGroup = (this.runningIn.get(group) ?? 0) + change;
    if (inGroup > 0) this.runningIn.set(group, inGroup);
    else this.runningIn.delete(group);
  }

  /** The first group in turn that may start a task. */
  private nextGroup(): string | undefined {
    for (const group of this.groups.keys()) if ((this.runningIn.get(group) ?? 0) < this.mostInGroup) return group;
    return undefined;
  }

  private schedule(): void {
    if (this.isScheduled || this.running >= this.mostRunning || this.nextGroup() === undefined) return;
    this.isScheduled = true;
    setImmediate(() => {
      const rest = this.restDue();
      if (rest >= 1) setTimeout(() => this.startNext(), rest);
      else this.startNext();
    });
  }

  private restDue(): number {
    const loop = performance.eventLoopUtilization();
    const { active, idle } = performance.eventLoopUtilization(loop, this.loop);
    this.loop = loop;
    this.overwork = Math.max(0, Math.min(LONGEST_REST, this.overwork + active - idle));
    return this.overwork;
  }

  private startNext(): void {
    const group = this.nextGroup() as string;
    const waiting = this.groups.get(group) as (() => void)[];
    this.groups.delete(group);
    waiting.shift()?.();
    if (waiting.length > 0) this.groups.set(group, waiting);
    this.count(group, 1);
    this.isScheduled = false;
    this.schedule();
  }
}
