// A worker's side of the pool.

import { SnookerError } from "@snooker/geometry";

/** A worker's answer to one input. `code` marks an error that the user can put right. */
export type Answer<Result> =
  { readonly result: Result } | { readonly error: { readonly message: string; code?: string; stack?: string } };

/** Makes this process a worker of a `Pool`, which answers each input with `task`. Both are plain data. */
export function serveTasks<Input, Result>(task: (input: Input) => Result | Promise<Result>): void {
  const answerTo = async (input: Input): Promise<Answer<Result>> => {
    try {
      return { result: await task(input) };
    } catch (error) {
      const { message, stack, code, syscall } = error as NodeJS.ErrnoException;
      return { error: { message, stack, ...((error instanceof SnookerError || syscall) && { code }) } };
    }
  };
  process.on("message", async (input) => {
    process.send?.(await answerTo(input as Input), (error: Error | null) => error && process.exit());
  });
  // However the command ends, even by SIGKILL, the channel closes.
  process.on("disconnect", () => process.exit());
}
