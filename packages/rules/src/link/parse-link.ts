import { SnookerError, validateLayout, type Table } from "@snooker/geometry";
import * as v from "valibot";
import type { Stroke } from "../model/move";
import { assertSimulator, type Simulator } from "../referee/play";
import { stored as checked } from "../model/checked";
import { Count, MoveSchema } from "../model/schemas";
import { frameAt } from "../match/history";
import type { FrameRecord, Match, MoveAt } from "../match/match";
import { restoreMatch } from "../record/restore";
import { withLayouts } from "./coarsen";
import { standardTable, validateMoveCount, type LinkKind } from "./encode-link";
import { unwrap } from "./envelope";
import { unpackFrames } from "./pack";
import { replayed } from "./replay";

/** What a link held. */
export interface OpenedLink {
  readonly kind: LinkKind;
  /** For `play`, the whole match. Otherwise one frame with just the moves shared: none for `position` and `fault`. */
  readonly match: Match;
  /** The first move to show. Only `play` starts past the first, and there may be no move at all. */
  readonly watch: MoveAt;
  /** The moves that do not come out today as they did for the sender. `match` has the sender's results for them. */
  readonly diverged: readonly MoveAt[];
  /** For `fault`: the stroke that failed from `match.frame`, under `match.engine`, and what the simulator said. */
  readonly fault?: { readonly stroke: Stroke; readonly message: string };
}

/**
 * A link, opened or refused. The codes are `not-a-link`, `link-cut-off`, `link-mangled`, `link-too-large`,
 * `link-inflates`, `newer-format` and `invalid-link`.
 */
export type ParsedLink =
  { readonly ok: true; readonly link: OpenedLink } | { readonly ok: false; readonly error: SnookerError };

/**
 * Opens a link from a fragment, a whole address or a pasted message. No text makes it throw. The scores and resting
 * positions are the sender's, whatever the simulator does; one that agrees restores the positions to the bit.
 */
export function parseLink(text: string, simulator: Simulator): ParsedLink {
  assertSimulator(simulator);
  try {
    return { ok: true, link: open(text, simulator) };
  } catch (error) {
    if (error instanceof SnookerError && /link|newer-format/.test(error.code)) return { ok: false, error };
    const message = `The link arrived whole, but what it holds is faulty. Ask for a new one. (${(error as Error).message})`;
    return { ok: false, error: new SnookerError("invalid-link", message) };
  }
}

function open(text: string, simulator: Simulator): OpenedLink {
  const { outline, numbers } = unwrap(text);
  const { kind, watch, fault, record, frames, parts } = readOutline(outline);
  validateMoveCount(frames);
  const [id, hash] = typeof record.table === "string" ? record.table.split(" ") : [];
  const data = {
    ...record,
    table: standardTable(id) ?? record.table,
    frames: unpackFrames({ frames, parts, numbers }),
  };
  const stored = restoreMatch(data, 16_000_000) as Match;
  const { table } = stored.frame;
  if (!table || (kind === "fault") !== (fault !== undefined)) throw new Error("A part of it is missing.");
  frameAt(stored, watch.frameIndex, watch.moveIndex);
  // A fault may lie in the position itself, and a standard table's pockets may have been recut since.
  if (!fault && (hash ?? table.hash) === table.hash) for (const frame of stored.frames) validateLayouts(frame, table);

  const again = untilItThrows(simulator);
  const results = stored.frames.map((frame) => replayed(frame, table, again));
  const whole = { ...stored, frames: results.map(({ frame }) => frame) };
  return {
    kind,
    match: { ...whole, frame: frameAt(whole, results.length - 1) },
    watch,
    diverged: results.flatMap(({ diverged }, frameIndex) => diverged.map((moveIndex) => ({ frameIndex, moveIndex }))),
    ...(fault && { fault }),
  };
}

function readOutline(outline: string) {
  const schema = v.object({
    kind: v.picklist(["position", "stroke", "break", "frame", "play", "fault"]),
    watch: v.optional(v.object({ frameIndex: Count, moveIndex: Count }), { frameIndex: 0, moveIndex: 0 }),
    fault: v.optional(v.object({ stroke: MoveSchema.options[0], message: v.string() })),
    parts: v.array(v.unknown()),
    record: v.looseObject({ table: v.unknown() }),
    frames: v.custom<{ moves: unknown[] }[]>((frames) =>
      v.is(v.array(v.object({ moves: v.array(v.unknown()) })), frames),
    ),
  });
  return checked(schema, JSON.parse(outline), "link", "invalid-record");
}

function validateLayouts({ start, moves }: FrameRecord, table: Table): void {
  validateLayout(start.layout, { table });
  for (const record of moves) {
    withLayouts(record, (layout) => {
      validateLayout(layout, { table });
      return layout;
    });
  }
}

/** A simulator that fails may work long before it does, so it is not given the chance twice. */
function untilItThrows(simulator: Simulator): Simulator {
  let failed = false;
  return (layout, shot, options) => {
    if (failed) throw new Error("The simulator has already failed on this link.");
    failed = true;
    const simulation = simulator(layout, shot, options);
    failed = false;
    return simulation;
  };
}
