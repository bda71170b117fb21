import { kindOf } from "../model/balls";
import {
  nextSeat,
  sideOf,
  type AnyFrame,
  type Ball,
  type FrameState,
  type ScoreBall,
  type Seat,
  type Side,
} from "../model/frame";
import { assertMatch } from "../model/guards";
import { movesOf, type Match, type MoveAt, type MoveRecord } from "./match";

/** One turn at the table. `frameIndex` and `moveIndex` are those of its first move. */
export interface Visit extends MoveAt {
  /** An index in the match's `players`. */
  readonly player: number;
  readonly side: Side;
  /** The break: points from pots alone. */
  readonly points: number;
  /** The balls potted, in order and with a free ball as itself, or null if they were entered as a total. */
  readonly balls: readonly ScoreBall[] | null;
  /** Given away by the foul that ended it, or 0. */
  readonly penalty: number;
  /** Whether that foul was also a miss. */
  readonly miss: boolean;
}

/**
 * Who scored what: every visit of a match in order, those that scored nothing and one in progress included. A foul
 * that leaves the turn alone, such as the non-striker's, is listed as a visit of its own.
 */
export function visits(match: Match<AnyFrame>): Visit[] {
  assertMatch(match);
  const all: Visit[] = [];
  let open = -1;
  for (const { frameIndex, moveIndex, record, before, order } of movesOf(match)) {
    const { move, outcome, ruling, after } = record;
    if (moveIndex === 0 || before.break === 0) open = -1;
    const isPlay = outcome !== undefined || move.kind === "visit";
    if (!isPlay && ruling.kind !== "foul") continue;
    const seat = authorOf(before, record);
    const isAside = !isPlay && (seat !== before.striker || after.striker === before.striker) && !after.over;
    const fresh = { frameIndex, moveIndex, player: order[seat] as number, side: sideOf(seat), points: 0, balls: [] };
    const continued = isAside || sideOf(seat) !== sideOf(before.striker) ? undefined : all[open];
    const { points, balls, ...who } = continued ?? fresh;
    const potted = ballsPotted(record);
    const visit = {
      ...who,
      points: points + ruling.points,
      balls: balls && potted && [...balls, ...potted],
      penalty: ruling.penalty,
      miss: ruling.miss,
    };
    if (continued) all[open] = visit;
    else if (isAside) all.push(visit);
    else open = all.push(visit) - 1;
  }
  return all;
}

/** Who made a move or, for a foul, who committed it. */
export function authorOf(before: FrameState, { move, ruling, after }: MoveRecord<AnyFrame>): Seat {
  if (move.kind === "resign") return sideOf(before.striker) === move.side ? before.striker : nextSeat(before);
  if (move.kind === "foul" && move.nonStriker) return nextSeat(before);
  const endedTurn = ruling.kind === "foul" && after.striker !== before.striker;
  return (endedTurn ? after.afterFoul?.offender : undefined) ?? before.striker;
}

function ballsPotted({ move, outcome, ruling }: MoveRecord<AnyFrame>): ScoreBall[] | null {
  if (ruling.points === 0) return [];
  if (!outcome) return null;
  const fell = move.kind === "seen" ? move.fell : move.kind === "stroke" ? move.calls?.fell : undefined;
  const potted: readonly Ball[] = outcome.potted;
  const fallen = fell ? potted.indexOf(fell.ball) : -1;
  return potted.filter((_, i) => i !== fallen).map(kindOf);
}
