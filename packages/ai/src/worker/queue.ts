/* global AbortSignal, Worker */

// Puts questions to a worker, one at a time. A search cannot be interrupted, so to stop one is to end its worker.

import { SnookerError } from "@snooker/geometry";
import { proxy, wrap, type Remote } from "comlink";
import type { answer, Progress, Questions } from "./answers";

/** A function for the worker to run. */
export interface Question {
  readonly name: keyof Questions;
  readonly inputs: readonly unknown[];
  readonly signal?: AbortSignal;
  readonly onProgress?: Progress;
}

/** The questions of one opponent. */
export interface Queue {
  ask(question: Question): Promise<unknown>;
  /** Ends the worker, and rejects every question that is not yet answered. */
  close(): void;
}

interface Pending extends Question {
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

/** A queue that starts a worker when it has a question and no worker. */
export function newQueue(startWorker: () => Worker): Queue {
  // The first is the one that the worker has.
  const pending: Pending[] = [];
  let running: { readonly worker: Worker; readonly remote: Remote<typeof answer> } | undefined;

  function start(): NonNullable<typeof running> {
    const worker = startWorker();
    worker.addEventListener("error", ({ message }) => {
      if (running?.worker !== worker) return;
      const cause = message || "its script could not be loaded";
      stop();
      pending[0]?.reject(new SnookerError("worker-failed", `The opponent's worker failed: ${cause}. Ask again.`));
    });
    return { worker, remote: wrap(worker) };
  }

  function stop(): void {
    running?.worker.terminate();
    running = undefined;
  }

  async function put(question: Pending): Promise<unknown> {
    const { name, inputs, onProgress } = question;
    const report: Progress = (share) => void (pending[0] === question && onProgress?.(share));
    const reply = await (running ??= start()).remote(name, inputs, onProgress && proxy(report));
    if (!reply.refusal) return reply.value;
    throw new SnookerError(reply.refusal.code, reply.refusal.message, reply.refusal.details);
  }

  function putFirst(): void {
    const [first] = pending;
    // A signal that several questions share tells each in turn, and no worker need start for those still to hear.
    if (first && !first.signal?.aborted) put(first).then(first.resolve, first.reject);
  }

  function ask(question: Question): Promise<unknown> {
    const { signal } = question;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const leave = (): void => {
        signal?.removeEventListener("abort", abort);
        const place = pending.indexOf(entry);
        if (place >= 0) pending.splice(place, 1);
        if (place === 0) putFirst();
      };
      const abort = (): void => {
        if (pending[0] === entry) stop();
        entry.reject(signal?.reason);
      };
      const entry: Pending = {
        ...question,
        resolve: (value) => (resolve(value), leave()),
        reject: (reason) => (reject(reason), leave()),
      };
      signal?.addEventListener("abort", abort);
      if (pending.push(entry) === 1) putFirst();
    });
  }

  function close(): void {
    stop();
    const error = new SnookerError("opponent-closed", "The opponent was closed before it answered.");
    for (const { reject } of pending.splice(0)) reject(error);
  }

  return { ask, close };
}
