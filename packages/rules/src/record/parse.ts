import { SnookerError } from "@snooker/geometry";
import { describeValue } from "@snooker/geometry/internal";
import type { Frame, ScoreFrame } from "../frame/frame";
import type { Match } from "../match/match";
import { MAX_RECORD_LENGTH, RECORD_FORMAT, RECORD_VERSION, tooLarge } from "./format";
import { restoreMatch } from "./restore";

/**
 * A record, opened or refused. The codes are `record-too-large`, `not-json`, `not-a-record`, `newer-format`,
 * `other-kind` and `invalid-record`; `error.details` has the `path`, or the `line` and `column`, of the fault.
 */
export type ParsedMatch<F extends Frame | ScoreFrame = Frame> =
  { readonly ok: true; readonly match: Match<F> } | { readonly ok: false; readonly error: SnookerError };

/**
 * Opens a record of a simulated match or, with `scoreboard`, of one on a real table. It never throws, and it neither
 * simulates nor referees: the match is as it was stored. To check that it is honest, use `verifyMatch`.
 */
export function parseMatch(text: string): ParsedMatch;
export function parseMatch(text: string, options: { readonly scoreboard: true }): ParsedMatch<ScoreFrame>;
export function parseMatch(text: string, { scoreboard = false } = {}): ParsedMatch<Frame | ScoreFrame> {
  try {
    const match = restoreMatch(readRecord(text)) as Match<Frame | ScoreFrame>;
    if (!match.frame.table === scoreboard) return { ok: true, match };
    const message = scoreboard
      ? "This is the record of a simulated match. Open it without `scoreboard`."
      : "This is a scoreboard's record of a real table, and has no positions. Open it with `scoreboard: true`.";
    return { ok: false, error: new SnookerError("other-kind", message, { path: "table" }) };
  } catch (error) {
    if (error instanceof SnookerError) return { ok: false, error };
    // Data nested deep enough to exhaust the stack ends here.
    return { ok: false, error: new SnookerError("invalid-record", `The record cannot be read: ${String(error)}.`) };
  }
}

/** The record's data, once its format and version are known to be ours. */
function readRecord(text: string): object {
  if (typeof text !== "string") {
    throw new SnookerError("not-a-record", `The record is ${describeValue(text)}. Give its text, read as UTF-8.`);
  }
  if (text.length > MAX_RECORD_LENGTH) throw tooLarge(text.length);
  const data = readJson(text.replace(/^\uFEFF/, "")) as { format?: unknown; version?: unknown } | null;
  if (data?.format !== RECORD_FORMAT) {
    const message = `This is not a match record: it lacks "format": "${RECORD_FORMAT}". Give what encodeMatch wrote.`;
    throw new SnookerError("not-a-record", message, { path: "format" });
  }
  const { version } = data;
  if (version === RECORD_VERSION) return data;
  if (typeof version === "number" && version > RECORD_VERSION) {
    const message = `The record is in a newer format, version ${version}, than this release's ${RECORD_VERSION}. Update to open it.`;
    throw new SnookerError("newer-format", message, { path: "version", version });
  }
  const message = `The record's version is ${describeValue(version)}. Expected the number ${RECORD_VERSION}.`;
  throw new SnookerError("invalid-record", message, { path: "version" });
}

function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const reason = (error as Error).message;
    const cutShort = /^\s*\{/.test(text) && !text.trimEnd().endsWith("}");
    // Engines word this differently, and not all of them give a position.
    const position = /position (\d+)/.exec(reason)?.[1] ?? (/end of/i.test(reason) ? text.length : undefined);
    const lines = position === undefined ? undefined : text.slice(0, Number(position)).split("\n");
    const place = lines && { line: lines.length, column: (lines.at(-1) as string).length + 1 };
    const where = place ? ` at line ${place.line}, column ${place.column}` : "";
    const remedy = cutShort ? "It seems to be cut short: get the whole file." : "Give a match record, saved as UTF-8.";
    throw new SnookerError("not-json", `The record is not valid JSON${where} (${reason}). ${remedy}`, place);
  }
}
