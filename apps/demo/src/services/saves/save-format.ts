import { type SnookerError, validateLayout } from "@snooker/geometry";
import { encodeMatch, parseMatch } from "@snooker/rules";
import * as v from "valibot";
import { messageOf } from "../notices";
import { type SeatedMatch, withPeople } from "../seated-match";
import { FALLIBLE_LEVELS } from "../settings-format";

const VERSION = 1;

const GameSchema = v.object({
  version: v.literal(VERSION),
  savedAt: v.pipe(v.string(), v.isoTimestamp()),
  players: v.array(v.nullable(v.picklist([...FALLIBLE_LEVELS, "perfect", "link"]))),
  copy: v.fallback(v.optional(v.boolean()), undefined),
});

/** A save, opened or refused. A bare match record has no `savedAt`. `newer` means that an update would open it. */
export type ParsedSave =
  | { readonly ok: true; readonly seated: SeatedMatch; readonly savedAt?: Date }
  | { readonly ok: false; readonly error: string; readonly newer?: true };

const NEWER = {
  ok: false,
  error: "It was saved by a newer release of the game. Update to open it.",
  newer: true,
} as const;

/** A save is a match record with one more field, `game`, which says who plays. Any reader of records opens it. */
export function encodeSave({ match, players, copy }: SeatedMatch, savedAt: Date): string {
  return encodeMatch(match).replace("{", `{"game":${JSON.stringify({ version: VERSION, savedAt, players, copy })},\n`);
}

/** Why a record was refused, for a player. The library's own words are for programmers. */
function refusal({ code, message }: SnookerError, text: string): ParsedSave {
  const wrongFile = "This is not a match record. Choose a file that was saved with Download.";
  const cutShort = "It seems to be cut short. Get the whole file, and try again.";
  if (code === "newer-format") return NEWER;
  if (code === "not-a-record") return { ok: false, error: wrongFile };
  if (code === "not-json")
    return { ok: false, error: /^\s*\{/.test(text) && /cut short/.test(message) ? cutShort : wrongFile };
  if (code === "other-kind") return { ok: false, error: "It is the score of a real table, and has no balls to show." };
  return { ok: false, error: code === "invalid-record" ? `It has been damaged or edited. ${message}` : message };
}

/** Opens a save, or any match record, in which every player is then a person. It never throws. */
export function parseSave(text: string): ParsedSave {
  const parsed = parseMatch(text);
  if (!parsed.ok) return refusal(parsed.error, text);
  const { match } = parsed;
  const { layout, afterFoul, table } = match.frame;
  try {
    // A record is read as it was written, but one that is to be played on needs balls that can be.
    for (const balls of [layout, afterFoul?.replacement?.layout ?? {}]) validateLayout(balls, { table });
  } catch (error) {
    return { ok: false, error: messageOf(error) };
  }
  const { game } = JSON.parse(text.trimStart()) as { game?: { version?: unknown } | null };
  if (game === undefined) return { ok: true, seated: withPeople(match) };
  if (typeof game?.version === "number" && game.version > VERSION) return NEWER;
  const read = v.safeParse(GameSchema, game);
  if (!read.success || read.output.players.length !== match.players.length) {
    return { ok: false, error: 'Its "game" field does not say who plays. Without that field, people play every seat.' };
  }
  const { players, copy, savedAt } = read.output;
  return { ok: true, seated: { match, players, copy }, savedAt: new Date(savedAt) };
}
