// The command line's words, checked.

import { availableParallelism } from "node:os";
import { SnookerError } from "@snooker/geometry";
import { describeValue } from "@snooker/geometry/internal";
import { settingsOf, type Goal, type ThinkOptions } from "../../src/context/options";
import { standardOf, type Level } from "../../src/skill/standards";
import { commitOf } from "./bundle";
import type { Player } from "./play-fixture";

/** Tuned: the most frames in one run. */
const MOST_FRAMES = 100_000;

/** The option that every long script takes. */
export const WORKERS = { workers: { type: "string", default: String(availableParallelism()) } } as const;

function refuse(flag: string, text: string, remedy: string): never {
  throw new SnookerError("invalid-option", `${flag} is ${describeValue(text)}. ${remedy}.`);
}

/** A whole number from 1 to `most`. */
export function countOf(flag: string, text: string, most = 1024): number {
  const count = Number(text);
  return Number.isInteger(count) && count >= 1 && count <= most
    ? count
    : refuse(flag, text, `Give a whole number from 1 to ${most}`);
}

/** The seeds in a range such as "1-400", or just one. */
export function seedsOf(text: string): number[] {
  const [, first, last = first] = /^(\d{1,9})(?:-(\d{1,9}))?$/.exec(text) ?? [];
  const length = Number(last) - Number(first) + 1;
  if (!(length >= 1 && length <= MOST_FRAMES))
    refuse("--seeds", text, `Give a range of up to ${MOST_FRAMES}, such as 1-400`);
  return Array.from({ length }, (_, i) => Number(first) + i);
}

/** One of some words. */
export function oneOf<T extends string>(flag: string, text: string, words: readonly T[]): T {
  return words.find((word) => word === text) ?? refuse(flag, text, `Use ${words.join(", ")}`);
}

/** A player such as "club", "champion,safety=false,goal=maximum" or "champion,commit=HEAD~2". */
export function playerOf(text: string, maxSimulations: number): Player {
  const [name, ...changes] = text.split(",");
  const level: Record<string, unknown> = { ...standardOf(name as Level) };
  let goal: Goal = "win";
  let commit: string | undefined;
  for (const change of changes) {
    const [field = "", value = ""] = change.split("=");
    if (field === "goal") goal = value as Goal;
    else if (field === "commit") commit = commitOf(value);
    else {
      const known = oneOf("A player's field", field, [...Object.keys(level), "goal", "commit"]);
      level[known] = value === "true" || value === "false" ? value === "true" : value === "" ? value : Number(value);
    }
  }
  const options = { level, maxSimulations, goal } as unknown as ThinkOptions;
  settingsOf(options);
  return { options, commit };
}

/** Runs a script, and prints a mistake in its arguments as one line. */
export async function run(main: () => Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
    const isUsage =
      error instanceof SnookerError || String((error as { code?: string }).code).startsWith("ERR_PARSE_ARGS");
    console.error(isUsage ? (error as Error).message : error);
    process.exitCode = 1;
  }
}
