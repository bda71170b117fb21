import { parseArgs } from "node:util";

/** A script's `--name number` options. It exits with one line if one is wrong, and by itself after `--minutes`. */
export function readCounts<Name extends string>(defaults: Record<Name | "minutes", number>): Record<Name, number> {
  const counts: Record<string, number> = { ...defaults };
  const options = Object.fromEntries(Object.keys(defaults).map((name) => [name, { type: "string" } as const]));
  try {
    for (const [name, text] of Object.entries(parseArgs({ options }).values)) {
      if (!/^[1-9]\d*$/.test(String(text))) throw new Error(`--${name} is "${text}". Give a whole number from 1 up`);
      counts[name] = Number(text);
    }
  } catch (error) {
    const usage = Object.entries(defaults).map(([name, count]) => `--${name} ${count}`);
    fail(`${(error as Error).message}. The options and their defaults are: ${usage.join(" ")}`);
  }
  setTimeout(() => fail(`Not finished after ${counts.minutes} minutes.`), 60_000 * Number(counts.minutes));
  // Exiting, unlike being killed, stops the servers that the script has started.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
  return counts;
}

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}
