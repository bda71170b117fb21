import { BALL_IDS, type Layout, type Table } from "@snooker/geometry";
import type { Frame } from "../model/frame";
import { play, type Simulator } from "../referee/play";
import type { Ruling } from "../model/ruling";
import { snapshotOf, type FrameRecord, type MoveRecord } from "../match/match";
import { copyOf } from "../match/play-in-match";
import { isSame } from "../record/changes";
import { rackFor, rounded, withLayouts, withPlaces } from "./coarsen";

/**
 * A link's frame, played again. A move that comes out as it was stored, to the grid, regains its exact positions. Any
 * other stays as it was stored, and is listed in `diverged`.
 */
export function replayed(
  stored: FrameRecord,
  table: Table,
  simulator: Simulator,
): { frame: FrameRecord; diverged: number[] } {
  const diverged: number[] = [];
  const racked = rackFor(stored, table);
  const isRacked = isRoundedRack(stored.start.layout, racked);
  const start = isRacked ? { ...stored.start, layout: racked } : stored.start;
  let before = start;
  const moves = stored.moves.map((kept, moveIndex) => {
    const frame = { ...before, table };
    let record = attempt(frame, kept, simulator);
    if (!record || !isSame(comparable(record), comparable(kept))) {
      diverged.push(moveIndex);
      record = { ...kept, ruling: { ...kept.ruling, explanation: explanationOf(frame, kept) } };
    }
    before = record.after;
    return record;
  });
  return { frame: { ...stored, start, moves }, diverged };
}

/** What a move leads to today, or nothing if today's referee or simulator refuses it. */
function attempt(frame: Frame, { move }: MoveRecord, simulator: Simulator): MoveRecord | undefined {
  try {
    const { frame: after, ruling, simulation } = play(frame, move, simulator);
    const outcome = simulation && copyOf(simulation.outcome, after);
    return { move, ...(outcome && { outcome }), ruling, after: snapshotOf(after) } as MoveRecord;
  } catch {
    return undefined;
  }
}

function comparable(record: MoveRecord): MoveRecord {
  return { ...withLayouts(record, (layout) => withPlaces(layout, rounded)), ruling: unworded(record.ruling) };
}

function unworded(ruling: Ruling): Ruling {
  return { ...ruling, explanation: "" };
}

/** A link holds no wording. It is today's referee's, if that rules alike on the stored outcome, or else a plain one. */
function explanationOf(frame: Frame, kept: MoveRecord): string {
  const ruling = attempt(frame, kept, () => kept as Required<MoveRecord>)?.ruling;
  if (ruling && isSame(unworded(ruling), unworded(kept.ruling))) return ruling.explanation;
  const { kind, points, penalty } = kept.ruling;
  if (kind === "foul") return `A foul: ${penalty} points away.`;
  return kind === "score" ? `The stroke scores ${points}.` : "Nothing was scored.";
}

/** Whether each ball is stored at its place in the rack, exactly or rounded. A ball that was set up a hair away is not. */
function isRoundedRack(layout: Layout, racked: Layout): boolean {
  return BALL_IDS.every(
    (id) => isSame(layout[id], racked[id]) || (racked[id] && isSame(layout[id], rounded(racked[id]))),
  );
}
