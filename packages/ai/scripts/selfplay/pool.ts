// Plays many frames on many cores, and keeps each so that a run can be stopped and taken up again.

import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { hashText } from "@snooker/geometry";
import Tinypool from "tinypool";
import { bundle, bundleCommit } from "./bundle";
import type { Fixture, FixtureLog } from "./play-fixture";

const STORE = fileURLToPath(new URL("../../../../.selfplay", import.meta.url));

/** Writes a file whole or not at all. */
function save(path: string, text: string): void {
  writeFileSync(`${path}.${process.pid}`, text);
  renameSync(`${path}.${process.pid}`, path);
}

/** A script's function, which takes plain data and gives plain data. */
export interface Task {
  /** Its file, from the scripts' folder. */
  readonly file: string;
  readonly name: string;
  /** The commits whose opponents it loads. */
  readonly commits?: readonly string[];
}

/** Bundles a task in a folder named by the bundle's hash. Results are kept there, so those of other code never mix in. */
async function snapshot({ file, name, commits = [] }: Task): Promise<string> {
  const scripts = fileURLToPath(new URL("..", import.meta.url));
  const code = await bundle(`export { ${name} as default } from "./${file}";`, scripts);
  const folder = join(STORE, hashText(code));
  mkdirSync(folder, { recursive: true });
  save(join(folder, "task.mjs"), code);
  for (const commit of new Set(commits)) save(join(folder, `${commit}.mjs`), await bundleCommit(commit));
  return folder;
}

function showProgress(done: number, total: number, secondsLeft: number): void {
  if (!process.stderr.isTTY && done % Math.ceil(total / 10) !== 0) return;
  const bar = "█".repeat(Math.floor((30 * done) / total)).padEnd(30, "░");
  const end = process.stderr.isTTY && done < total ? "\r" : "\n";
  process.stderr.write(`${bar} ${done}/${total} frames, about ${Math.round(secondsLeft)} s left   ${end}`);
}

/** The log of each fixture, in order. */
export function playAll(fixtures: readonly Fixture[], workers: number): Promise<FixtureLog[]> {
  const commits = fixtures.flatMap(({ players }) => players.flatMap(({ commit }) => commit ?? []));
  return runAll({ file: "selfplay/play-fixture", name: "playFixture", commits }, fixtures, workers);
}

/** A task's result for each fixture, in order: read back if this code has had it before, or else worked out now. */
export async function runAll<Result>(task: Task, fixtures: readonly Fixture[], workers: number): Promise<Result[]> {
  const folder = await snapshot(task);
  const pathOf = (fixture: Fixture): string => join(folder, `${hashText(JSON.stringify(fixture))}.json`);
  const unplayed = fixtures.filter((fixture) => !existsSync(pathOf(fixture)));
  console.error(`${fixtures.length - unplayed.length} of ${fixtures.length} frames are already in ${folder}`);

  // Each worker is a process, so that its CPU time is its own.
  const pool = new Tinypool({
    filename: join(folder, "task.mjs"),
    runtime: "child_process",
    minThreads: workers,
    maxThreads: workers,
  });
  const started = performance.now();
  let played = 0;
  try {
    await Promise.all(
      unplayed.map(async (fixture) => {
        save(pathOf(fixture), JSON.stringify(await pool.run(fixture)));
        const secondsEach = (performance.now() - started) / 1000 / ++played;
        const left = unplayed.length - played;
        showProgress(fixtures.length - left, fixtures.length, secondsEach * left);
      }),
    );
  } finally {
    await pool.destroy();
  }
  return fixtures.map((fixture) => JSON.parse(readFileSync(pathOf(fixture), "utf8")) as Result);
}
