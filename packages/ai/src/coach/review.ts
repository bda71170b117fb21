import { frameAt, sideOf, type FrameRecord, type Match, type Seat } from "@snooker/rules";
import { analyse } from "../choose/choose-move";
import { standardIn, type LevelOptions } from "../skill/standards";
import { isChoice, type RankedMove } from "../choose/think";
import { winChances } from "../evaluate/win-chances";
import { checkMatch } from "../input/check-frame";
import { blameFor, type Blame, type Loss } from "./blame";

/** A move on which a frame turned. Its chances are those of the player who made it, from 0 to 1. */
export interface TurningPoint extends Blame {
  /** `frameAt(match, frameIndex, moveIndex)` is the position that it was made in. */
  readonly moveIndex: number;
  readonly striker: Seat;
  /** The chance after the move, less the chance before. */
  readonly swing: number;
  /** What the champion would have played. */
  readonly best: RankedMove;
}

/** A frame's review, as plain data. */
export interface Review {
  /** Each side's chance of winning after 0, 1, 2 … moves, as `winChances` gives it. */
  readonly chances: readonly (readonly [number, number])[];
  /** In the order of play. */
  readonly turningPoints: readonly TurningPoint[];
}

/** Tuned: a turning point moves the chances this much. There is at most one for so many moves, and this many in all. */
const TURNING = { swing: 0.06, moves: 6, most: 6 } as const;

/** Tuned: when turning points compete for a place, a gain counts for this share of a loss, which has more to teach. */
const GAIN_WEIGHT = 0.6;

/** Tuned: the share of a review's time that goes on the graph. */
const GRAPH_SHARE = 0.1;

/** Reviews one frame of a match, finished or not, for two players of `level`. The same input gives the same review. */
export function reviewFrame(match: Match, frameIndex: number, options: LevelOptions = {}): Review {
  const steps = reviewSteps(match, frameIndex, options);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/**
 * `reviewFrame`, a step at a time. It yields its progress, from 0 to 1, and returns the review. No step is longer than
 * one move of the champion's. To cancel, stop asking.
 */
export function* reviewSteps(
  match: Match,
  frameIndex: number,
  options: LevelOptions = {},
): Generator<number, Review, void> {
  const level = standardIn(options, "a review");
  checkMatch(match);
  const chances = [winChances(frameAt(match, frameIndex, 0), { level })];
  const { moves } = match.frames[frameIndex] as FrameRecord;
  const swings: Swing[] = [];
  for (const [moveIndex, { move }] of moves.entries()) {
    const frame = frameAt(match, frameIndex, moveIndex);
    const side = sideOf(frame.striker);
    const after = winChances(frameAt(match, frameIndex, moveIndex + 1), { level });
    const swing = after[side] - (chances.at(-1) as typeof after)[side];
    if (move.kind === "stroke" || isChoice(move.kind))
      swings.push({ moveIndex, frame, move, swing, loss: -swing, result: after[side] });
    chances.push(after);
    yield (GRAPH_SHARE * (moveIndex + 1)) / moves.length;
  }

  const chosen = swings
    .filter(({ swing }) => Math.abs(swing) >= TURNING.swing)
    .sort((a, b) => weightOf(b) - weightOf(a))
    .slice(0, Math.min(TURNING.most, Math.ceil(moves.length / TURNING.moves)))
    .sort((a, b) => a.moveIndex - b.moveIndex);
  const progress = (done: number): number => 1 - (1 - GRAPH_SHARE) * (1 - done / chosen.length);
  const turningPoints: TurningPoint[] = [];
  for (const swing of chosen) {
    const best = analyse(swing.frame, { level: "champion" })[0] as RankedMove;
    yield progress(turningPoints.length + 0.5);
    const { moveIndex, frame } = swing;
    turningPoints.push({
      moveIndex,
      striker: frame.striker,
      swing: swing.swing,
      best,
      ...blameFor(swing, best, level),
    });
    yield progress(turningPoints.length);
  }
  return { chances, turningPoints };
}

/** A move that may be a turning point. */
type Swing = Loss & Pick<TurningPoint, "moveIndex" | "swing">;

function weightOf({ swing }: Swing): number {
  return swing > 0 ? GAIN_WEIGHT * swing : -swing;
}
