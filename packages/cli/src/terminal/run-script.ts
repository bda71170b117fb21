import { SnookerError } from "@snooker/geometry";
import { note } from "./output";
import { clearProgress } from "./progress";

/** The exit codes. A signal gives 128 and its number, as in a shell. */
export const EXIT = { done: 0, notVerified: 1, badInput: 2, fault: 3 } as const;

/** Runs a program to its exit code. An error becomes one line on standard error, in JSON after `--json`. */
export async function runScript(main: () => Promise<unknown>): Promise<void> {
  // `print` reports a failed write itself, and a lost note is no reason to stop.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);
  try {
    await main();
  } catch (error) {
    const { code = "fault", message = String(error), syscall } = Object(error) as Partial<NodeJS.ErrnoException>;
    // The reader has all that it wants, as with `| head`.
    if (code === "EPIPE") return;
    const isBadInput = error instanceof SnookerError || syscall !== undefined || /^ERR_PARSE_ARGS/.test(code);
    const line = message.replace(/\s*\n\s*/g, " ");
    clearProgress();
    if (process.env.SNOOKER_DEBUG) console.error(error);
    else if (process.argv.includes("--json")) note(JSON.stringify({ error: { code, message: line } }));
    else note(isBadInput ? `snooker: ${line}` : `snooker: a fault of ours (SNOOKER_DEBUG=1 shows where): ${line}`);
    process.exitCode = isBadInput ? EXIT.badInput : EXIT.fault;
  }
}
