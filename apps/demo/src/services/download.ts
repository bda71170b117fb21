import { type Match, sideName } from "@snooker/rules";
import { encodeSave } from "./saves/save-format";
import type { SeatedMatch } from "./seated-match";

/** Tuned: the most characters of a side's name that go into a file's. */
const LONGEST_NAME = 30;

/** Hands the player some text or bytes as a file. */
export function download(name: string, content: BlobPart, type = "application/json"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** A name for a match's file, which says who played and when, and which any file system takes. */
export function fileNameOf(match: Pick<Match, "players">, savedAt: Date): string {
  const [first, second] = ([0, 1] as const).map((side) => [...sideName(match, side)].slice(0, LONGEST_NAME).join(""));
  const day = [savedAt.getFullYear(), savedAt.getMonth() + 1, savedAt.getDate()].map((part) =>
    String(part).padStart(2, "0"),
  );
  return `${["snooker", first, "v", second, ...day].join("-").replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")}.json`;
}

/** Hands the player a match as a save. */
export function downloadMatch(seated: SeatedMatch): void {
  const now = new Date();
  download(fileNameOf(seated.match, now), encodeSave(seated, now));
}
