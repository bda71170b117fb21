import { SnookerError } from "@snooker/geometry";
import { setFlagsFromString } from "node:v8";
import { pino } from "pino";
import { startNode } from "./node";
import { readSettings } from "./settings";

/** Tuned: how long a stop may take, in milliseconds. Whatever has been acknowledged is already on disk. */
const LONGEST_STOP = 8000;

// Each move turns a frame that has reached the old heap into garbage. On a machine with memory to spare, V8 would let
// the heap grow to four times what is live before it collected any.
setFlagsFromString("--heap-growing-percent=40");

try {
  const settings = readSettings(process.env);
  // A database's error may quote a row, so only its message and code are kept.
  const err = ({ name, message, code, stack }: NodeJS.ErrnoException): object => ({ name, message, code, stack });
  const log = pino({ level: settings.LOG_LEVEL, serializers: { err } });
  const { address, metricsAddress, stop } = await startNode(settings, log);

  let stopping: Promise<void> | undefined;
  for (const signal of ["SIGTERM", "SIGINT"]) {
    process.on(signal, () => {
      setTimeout(() => process.exit(1), LONGEST_STOP);
      stopping ??= stop().then(() => {
        log.info({ signal }, "Stopped");
        process.exit(0);
      });
    });
  }
  log.info({ address, metricsAddress }, `Snooker is at ${address}`);
} catch (error) {
  if (!(error instanceof SnookerError)) throw error;
  console.error(error.message);
  process.exit(1);
}
