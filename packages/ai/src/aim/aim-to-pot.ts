import {
  distance,
  minimumElevation,
  pointAlong,
  SnookerError,
  tournamentTable,
  validateLayout,
  type BallId,
  type Layout,
  type PocketId,
  type Shot,
  type TableOptions,
  type Tip,
} from "@snooker/geometry";
import {
  atan2,
  describeValue,
  knownKeys,
  missingCueBall,
  rejectUnknownKeys,
  validateShot,
} from "@snooker/geometry/internal";
import { firstContact, simulate } from "@snooker/physics";
import { leastSpeed } from "./pace";
import { solveAim, type Sighter } from "./solve-aim";
import { newWindow, windowReader } from "./window";

/** Options of `aimToPot`. */
export interface AimOptions extends TableOptions {
  /** The cue ball's, in m/s. If left out, a comfortable pace for the pot. */
  readonly speed?: number;
  /** The centre of the ball if left out. */
  readonly tip?: Tip;
  /** In radians. The cue is raised further if it must be, to clear a ball or the rail. */
  readonly elevation?: number;
}

/** Tuned: a comfortable pace is this many times the least that pots, but no more than this many m/s. */
const COMFORTABLE = { times: 1.6, most: 7 } as const;

/** Where in the window to aim, as shares of its margin: the middle, or else past a ball that hides part of it. */
const PARTS = [0, 0.4, -0.4, 0.8, -0.8];

const OPTIONS = /* @__PURE__ */ knownKeys<AimOptions>({ table: true, speed: true, tip: true, elevation: true });

/**
 * The snapped shot that pots `ball` in `pocket`, allowing for throw, squirt and swerve. It is checked with the solver,
 * and is `undefined` if the pot cannot be made directly at that speed and tip. The cue ball may still go in-off.
 */
export function aimToPot(layout: Layout, ball: BallId, pocket: PocketId, options: AimOptions = {}): Shot | undefined {
  rejectUnknownKeys(options, OPTIONS, "the options of aimToPot");
  const { table = tournamentTable, tip = { side: 0, height: 0 }, elevation } = options;
  validateLayout(layout, { table });
  validateShot({ angle: 0, speed: options.speed ?? 1, tip, elevation });
  const { cue, [ball]: object } = layout;
  if (!cue) throw missingCueBall();
  if (object?.x === undefined || ball === "cue") {
    const message = `Cannot pot ${describeValue(ball)}. Name an object ball that is in the layout, such as "black".`;
    throw new SnookerError("ball-not-on-table", message, { ball });
  }
  const target = table.pockets.find(({ id }) => id === pocket);
  if (!target) {
    const names = table.pockets.map(({ id }) => id).join(", ");
    throw new SnookerError("unknown-pocket", `There is no pocket ${describeValue(pocket)}. Use ${names}.`, { pocket });
  }

  const window = windowReader(target, table)(object, newWindow());
  const ghost = pointAlong(object, window, -2 * table.ballRadius);
  const reach = distance(cue, ghost);
  const cutCosine = ((ghost.x - cue.x) * window.x + (ghost.y - cue.y) * window.y) / reach;
  if (!(window.margin > 0 && cutCosine > 0)) return undefined;
  const least = leastSpeed({ reach, length: window.length, cutCosine }, tip.height, table);
  const { speed = Math.min(COMFORTABLE.most, COMFORTABLE.times * least) } = options;

  const sighter: Sighter = { table, contact: (pair, shot) => firstContact(pair, shot, { table }) };
  for (const part of PARTS) {
    const errand = { object, heading: atan2(window.y, window.x) + part * window.margin, tolerance: window.margin / 10 };
    let shot = solveAim(sighter, layout, errand, { speed, tip, elevation })?.shot;
    const clear = shot ? minimumElevation(layout, shot, { table }) : 0;
    // Allowing for swerve can swing the butt over a ball.
    if (clear > (shot?.elevation ?? 0))
      shot = solveAim(sighter, layout, errand, { speed, tip, elevation: clear + 0.02 })?.shot;
    if (!shot || minimumElevation(layout, shot, { table }) > (shot.elevation ?? 0)) continue;
    const { outcome, events } = simulate(layout, shot, { table });
    const drops = events.some((event) => event.kind === "pot" && event.pocket === pocket && event.balls[0] === ball);
    if (drops && outcome.firstHit[0] === ball) return shot;
  }
  return undefined;
}
