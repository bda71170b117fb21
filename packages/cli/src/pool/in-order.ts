import { Pool } from "./pool";

/** Tuned: how many inputs are under way for each worker. One long frame then leaves no other worker idle. */
const AHEAD = 4;

/**
 * Hands a worker script's result for each input to `take`, in order, until that returns false. Only a few are ever
 * held, so the inputs may be endless.
 */
export async function runInOrder<Input, Result>(
  script: URL,
  inputs: Iterable<Input> | AsyncIterable<Input>,
  workers: number,
  take: (result: Result) => Promise<boolean>,
): Promise<void> {
  const pool = new Pool<Input, Result>(script, workers);
  // Each link of the chain takes one result, once the link before it has.
  const chain: Promise<boolean>[] = [];
  let last = Promise.resolve(true);
  try {
    for await (const input of inputs) {
      const result = pool.run(input);
      last = last.then(async (wantsMore) => wantsMore && take(await result));
      // A failure is thrown when its turn comes.
      for (const promise of [result, last]) promise.catch(() => undefined);
      chain.push(last);
      if (chain.length >= AHEAD * workers && !(await chain.shift())) break;
    }
    await last;
  } finally {
    await pool.close();
  }
}
