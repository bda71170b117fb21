import { clubTable, hashText, tournamentTable } from "@snooker/geometry";
import type { simulate } from "../simulate";
import { randomPlay } from "./random-play";

/**
 * The fingerprint of each ENGINE_VERSION. If a change moves it, results have changed: raise the version, add its
 * fingerprint here and say why in a changeset. Never edit a released one.
 */
export const PINNED_SIGNATURES: Readonly<Record<string, string>> = { "1": "abe9e331da4e2692", "2": "1d3c59901a45cfd5" };

/** A fingerprint of every event and resting place of 1,000 chained shots, half on each table. */
export function physicsSignature(run: typeof simulate): string {
  let signature = "";
  for (const table of [tournamentTable, clubTable]) {
    randomPlay(table, 1, 500, (layout, shot) => {
      const { outcome, events } = run(layout, shot, { table });
      const moments = events.map(({ kind, time, speed }) => [kind, time, speed]);
      signature = hashText(JSON.stringify([signature, outcome, moments]));
      return outcome.layout;
    });
  }
  return signature;
}
