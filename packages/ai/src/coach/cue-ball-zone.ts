import {
  distance,
  tournamentTable,
  type BallId,
  type Layout,
  type PocketId,
  type Point,
  type Shot,
  type TableOptions,
  type Tip,
} from "@snooker/geometry";
import { cos, isRed, knownKeys, rejectUnknownKeys, sin } from "@snooker/geometry/internal";
import { outcomeOf } from "@snooker/physics";
import { aimToPot } from "../aim/aim-to-pot";

/** A place where the cue ball can be made to stop, with a shot that makes the pot and leaves it there. */
export interface Finish {
  readonly place: Point;
  readonly shot: Shot;
}

/** Where the cue ball can finish after a pot. Shade a disc of `radius` metres about each finish. */
export interface CueBallZone {
  /** At most one in each square of side `radius`: the one that needs least spin. None if the pot cannot be made. */
  readonly finishes: readonly Finish[];
  readonly radius: number;
}

/** Tuned: the speeds that are tried first, in m/s. Each gap is then halved, up to `HALVINGS` times, where it shows. */
const SPEEDS = [0.4, 0.6, 0.85, 1.15, 1.5, 1.9, 2.4, 3, 3.7, 4.5, 5.5];
const HALVINGS = 2;

/** Tuned: rings of tip positions, as a share of the miscue limit and a count. */
const RINGS = [
  [0, 1],
  [0.3, 6],
  [0.6, 10],
  [0.9, 14],
] as const;

/** Tuned: the zone's grain, in ball radii. */
const GRAIN = 3;

const OPTIONS = /* @__PURE__ */ knownKeys<TableOptions>({ table: true });

/**
 * Where the cue ball can be made to finish while potting `ball` in `pocket`, by pace and spin with a level cue. Every
 * finish is simulated, and none is a foul. Throws as `aimToPot` does.
 */
export function cueBallZone(layout: Layout, ball: BallId, pocket: PocketId, options: TableOptions = {}): CueBallZone {
  rejectUnknownKeys(options, OPTIONS, "the options of cueBallZone");
  const { table = tournamentTable } = options;
  const radius = GRAIN * table.ballRadius;
  const squares = new Map<string, Finish>();

  const finishOf = (tip: Tip, speed: number): Point | undefined => {
    const shot = aimToPot(layout, ball, pocket, { table, tip, speed });
    if (!shot) return undefined;
    const { potted, firstHit, forcedOff, jumpedOver, pushed, layout: rest } = outcomeOf(layout, shot, { table });
    const isFair = [...firstHit, ...potted].every((id) => id === ball || (isRed(id) && isRed(ball)));
    if (!rest.cue || !isFair || forcedOff?.length || jumpedOver || pushed) return undefined;
    const square = `${Math.floor(rest.cue.x / radius)} ${Math.floor(rest.cue.y / radius)}`;
    if (!squares.has(square)) squares.set(square, { place: rest.cue, shot });
    return rest.cue;
  };
  const fill = (tip: Tip, slow: Sample, fast: Sample, halvings: number): void => {
    const isCovered = slow.place && fast.place ? distance(slow.place, fast.place) <= radius : slow.place === fast.place;
    if (halvings === 0 || isCovered) return;
    const speed = (slow.speed + fast.speed) / 2;
    const middle = { speed, place: finishOf(tip, speed) };
    fill(tip, slow, middle, halvings - 1);
    fill(tip, middle, fast, halvings - 1);
  };

  for (const [share, count] of RINGS) {
    const offset = share * table.params.miscueLimit;
    for (let i = 0; i < count; i++) {
      const turn = (2 * Math.PI * i) / count;
      const tip = { side: offset * sin(turn), height: offset * cos(turn) };
      const samples = SPEEDS.map((speed) => ({ speed, place: finishOf(tip, speed) }));
      samples.slice(1).forEach((fast, slower) => fill(tip, samples[slower] as Sample, fast, HALVINGS));
    }
  }
  return { finishes: [...squares.values()], radius };
}

interface Sample {
  readonly speed: number;
  readonly place: Point | undefined;
}
