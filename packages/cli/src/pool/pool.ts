import { fork, type ChildProcess } from "node:child_process";
import { constants } from "node:os";
import { SnookerError } from "@snooker/geometry";
import { clearProgress } from "../terminal/progress";
import type { Answer } from "./serve-tasks";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

interface Job<Input, Result> {
  readonly input: Input;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: Error) => void;
}

/**
 * Processes that work through inputs, one each at a time. They are not threads, so that each can end its own bots
 * even when the command is killed outright, and so that its CPU time is its own.
 */
export class Pool<Input, Result> {
  private readonly waiting: Job<Input, Result>[] = [];
  /** Each living worker, with its job unless it is idle. */
  private readonly workers = new Map<ChildProcess, Job<Input, Result> | undefined>();
  private isClosed = false;

  /** `script` calls `serveTasks`. Workers start as they are needed, up to `size`. */
  constructor(
    private readonly script: string | URL,
    private readonly size: number,
  ) {
    for (const signal of STOP_SIGNALS) process.once(signal, this.stop);
  }

  /** The result for one input. It never settles if the pool closes first. */
  run(input: Input): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ input, resolve, reject });
      this.dispatch();
    });
  }

  /** Ends every worker, and resolves when all have gone. */
  async close(): Promise<void> {
    this.isClosed = true;
    for (const signal of STOP_SIGNALS) process.off(signal, this.stop);
    const ended = [...this.workers.keys()].map((worker) => new Promise((resolve) => worker.once("exit", resolve)));
    for (const worker of this.workers.keys()) worker.kill();
    await Promise.all(ended);
  }

  private readonly stop = async (signal: NodeJS.Signals): Promise<void> => {
    await this.close();
    clearProgress();
    process.exit(128 + constants.signals[signal]);
  };

  private dispatch(): void {
    if (this.isClosed || this.waiting.length === 0) return;
    const idle = [...this.workers].find(([, job]) => !job)?.[0];
    const worker = idle ?? (this.workers.size < this.size ? this.startWorker() : undefined);
    if (!worker) return;
    const job = this.waiting.shift() as Job<Input, Result>;
    this.workers.set(worker, job);
    worker.send(job.input as object);
  }

  private startWorker(): ChildProcess {
    const worker = fork(this.script, {
      // With a worker on every core, the collector's helper threads would only wait for one.
      execArgv: ["--single-threaded-gc"],
      stdio: ["ignore", "ignore", "inherit", "ipc"],
      // A signal to the command's whole group must leave the workers alive to end their bots.
      detached: process.platform !== "win32",
    });
    const lose = (error: Error): void => {
      if (!this.isClosed) this.workers.get(worker)?.reject(error);
      this.workers.delete(worker);
    };
    worker.on("error", lose);
    worker.on("exit", (code, signal) => lose(new Error(`A worker ended with ${signal ?? `code ${code}`}.`)));
    worker.on("message", (answer: Answer<Result>) => {
      const job = this.workers.get(worker);
      if (this.isClosed || !job) return;
      this.workers.set(worker, undefined);
      this.dispatch();
      if ("result" in answer) return job.resolve(answer.result);
      const { code, message, stack } = answer.error;
      job.reject(code ? new SnookerError(code, message) : Object.assign(new Error(message), { stack }));
    });
    return worker;
  }
}
