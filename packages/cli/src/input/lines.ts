import type { Readable } from "node:stream";
import { SnookerError } from "@snooker/geometry";

/** Tuned: the longest line, in characters. The longest that we write, with a whole table in it, is under 20,000. */
export const LONGEST_LINE = 1_000_000;

/** A stream's lines, trimmed. It reads no further than it is asked to, and throws `line-too-long` past the limit. */
export async function* linesOf(stream: Readable): AsyncGenerator<string, undefined> {
  let unfinished = "";
  for await (const chunk of stream.setEncoding("utf8")) {
    for (const [i, piece] of (chunk as string).split("\n").entries()) {
      if (i > 0) yield unfinished.trim();
      unfinished = i > 0 ? piece : unfinished + piece;
      if (unfinished.length > LONGEST_LINE) {
        throw new SnookerError("line-too-long", `A line is over the limit of ${LONGEST_LINE} characters.`);
      }
    }
  }
  if (unfinished) yield unfinished.trim();
}
