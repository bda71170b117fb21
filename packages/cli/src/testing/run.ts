// Runs the built command, as a user's shell would.

import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const MAIN = fileURLToPath(new URL("../../dist/main.js", import.meta.url));

/** Options that make a frame cheap. */
export const QUICK = ["--variant", "six-red", "--budget", "50"];

/** A folder with these files, which is also the cache and goes when the test ends. */
export function workspace(files: Record<string, string | Buffer> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "snooker-cli-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name: string) => join(folder, name);
  for (const [name, contents] of Object.entries(files)) writeFileSync(path(name), contents);

  const start = (args: string[], input = "") => {
    const env = { ...process.env, XDG_CACHE_HOME: path("cache") };
    const child = spawn(process.execPath, [MAIN, ...args], { cwd: folder, env });
    onTestFinished(() => void child.kill());
    child.stdin.on("error", () => undefined).end(input);
    const output = { out: "", err: "" };
    child.stdout.setEncoding("utf8").on("data", (text) => (output.out += text));
    child.stderr.setEncoding("utf8").on("data", (text) => (output.err += text));
    const ended = new Promise<typeof output & { code: number | null }>((resolve) =>
      child.on("close", (code) => resolve({ ...output, code })),
    );
    return { child, ended };
  };
  return { path, start, snooker: (args: string[], input?: string) => start(args, input).ended };
}

/** Each line of some output, parsed. */
export function jsonLines(text: string) {
  return text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}
