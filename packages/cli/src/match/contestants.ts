// The two sides of a match, from their words on the command line.

import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import type { Goal, Standard } from "@snooker/ai";
import { handsOf, levelOf, namesLevel } from "../play/level";
import { namesModule } from "../protocol/bot-module";
import { shortened } from "../terminal/output";

/** Tuned: whose hands two bots get, unless others are chosen. */
const USUAL_HANDS = "professional";

/** Tuned: the most characters in a name. */
const LONGEST_NAME = 48;

/** Tuned: a file up to this many bytes is told by its contents, and a larger one by its size and time. */
const LARGEST_HASHED = 50_000_000;

/** One side, as plain data. */
export type Contestant = {
  readonly name: string;
  /** The level whose hands it has, as it was typed. */
  readonly hands: string;
  /** That level's standard, which gives its errors and prices its luck. */
  readonly cueing: Standard;
} & (
  | { readonly kind: "level"; readonly standard: Standard; readonly goal: Goal }
  /** `files` changes with the files that `source` names, so that an edited bot is another player. */
  | { readonly kind: "module" | "program"; readonly source: string; readonly files: string }
);

/** Both get the `chosen` hands. If none are chosen, a level keeps its own, and a bot gets those of the level it plays. */
export function contestantsOf(texts: readonly [string, string], chosen?: string): [Contestant, Contestant] {
  const [first, second] = texts.map((text) => shortened(text, LONGEST_NAME)) as [string, string];
  const contestant = (text: string, name: string): Contestant => {
    const hands = chosen ?? [text, ...texts].find(namesLevel) ?? USUAL_HANDS;
    const cueing = levelOf(hands, "--hands").standard;
    if (namesLevel(text)) {
      const { standard, goal } = levelOf(text);
      return { name, hands, cueing, kind: "level", standard: { ...standard, ...handsOf(cueing) }, goal };
    }
    const kind = namesModule(text) ? "module" : "program";
    return { name, hands, cueing, kind, source: text, files: filesIn(text) };
  };
  return [contestant(texts[0], first), contestant(texts[1], second === first ? `${second} (2)` : second)];
}

/** A hash of every file that a command names. */
function filesIn(command: string): string {
  const words = [...command.matchAll(/"([^"]*)"|'([^']*)'|[^\s"']+/g)].map((word) => word[1] ?? word[2] ?? word[0]);
  // What follows `>` is written by the bot, and so is no part of it.
  const read = words.filter((_, i) => !words[i - 1]?.endsWith(">"));
  const hash = createHash("sha256");
  for (const path of [command, ...read]) {
    try {
      const stats = statSync(path);
      if (stats.isFile())
        hash.update(stats.size > LARGEST_HASHED ? `${stats.size} ${stats.mtimeMs}` : readFileSync(path));
    } catch {
      // Most words are not files.
    }
  }
  return hash.digest("hex");
}
