import { distance, isOnBed, type Pocket, type Point, type Table, tournamentTable } from "@snooker/geometry";
import { type Figure, figure } from "../reference/figure";
import { add, bearing, cross, DEGREE, scale, turn, UP, vector } from "../reference/vector";
import { simulate, simulateFrom } from "../src";
import { ballAt } from "./experiments";
import model from "./fixtures/windows.json";

/**
 * How the ball sets off. A `rolling` ball and a `stunned` one, which has no spin, stay on the cloth. The others are
 * struck in the centre by a raised cue, so that they hop on the way and may meet a jaw in the air.
 */
export const LAUNCHES = ["rolling", "stunned", "cue at 5°", "cue at 10°"] as const;
export type Launch = (typeof LAUNCHES)[number];

const ELEVATIONS: Partial<Record<Launch, number>> = { "cue at 5°": 5 * DEGREE, "cue at 10°": 10 * DEGREE };

export interface Approach {
  readonly table: Table;
  readonly pocket: Pocket["kind"];
  /** Degrees off the pocket's axis. 45 at a corner is along the side cushion. */
  readonly angle: number;
  /** At the start, in m/s. */
  readonly speed: number;
  readonly launch: Launch;
}

/** Paths start this far from the pocket, this far apart, and up to this far to either side, in metres. */
const RUN_UP = 0.3;
const SPACING = 0.0005;
const SWEEP = 0.15;

/** The tournament table's windows for a rolling ball, from a separate simulation. */
export const MODEL_WINDOWS = model.rows as readonly {
  pocket: Pocket["kind"];
  angle: number;
  speeds: number[];
  widths: number[];
  tolerances: number[];
}[];

function pocketOf(table: Table, kind: Pocket["kind"]): Pocket {
  return table.pockets.find(({ id }) => id === (kind === "corner" ? "top-left" : "middle-left")) as Pocket;
}

/** Whether a ball sent from here drops in this pocket, without going off round the table first. */
function drops(place: Point, heading: number, { table, pocket, speed, launch }: Omit<Approach, "angle">): boolean {
  const delivery = { speed, top: launch === "rolling" ? 1 : 0, side: 0 };
  const elevation = ELEVATIONS[launch];
  const shot = elevation
    ? simulate({ cue: place }, { angle: heading, speed, elevation }, { table })
    : simulateFrom({ cue: ballAt(place, turn(vector(1, 0), heading), delivery, table) }, { table });
  const { id, origin } = pocketOf(table, pocket);
  const end = shot.events.find(({ kind, position }) => kind === "pot" || distance(position, origin) > RUN_UP + SWEEP);
  return end?.pocket === id;
}

/** The total width, in millimetres across the line of travel, of the parallel paths that pot. */
export function pocketWindow(approach: Approach): number {
  const { origin, axis } = pocketOf(approach.table, approach.pocket);
  const direction = turn(vector(axis.x, axis.y), -approach.angle * DEGREE);
  const middle = add(vector(origin.x, origin.y), scale(direction, -RUN_UP));
  const paths = Math.round(SWEEP / SPACING);
  let potted = 0;
  for (let i = -paths; i < paths; i++) {
    const { x, y } = add(middle, scale(cross(UP, direction), (i + 0.5) * SPACING));
    const place = { x, y };
    if (isOnBed(place, { table: approach.table }) && drops(place, bearing(direction) * DEGREE, approach)) potted++;
  }
  return potted * (SPACING * 1000);
}

/** Whether a ball drops when it is sent along the side cushion to a corner, `gap` metres clear of the cushion. */
export function dropsAlongCushion(table: Table, gap: number, speed: number, launch: Launch): boolean {
  const place = { x: table.length / 2 - RUN_UP, y: table.width / 2 - table.ballRadius - gap };
  return drops(place, 0, { table, pocket: "corner", speed, launch });
}

/** One row of the separate model's windows, measured on the solver. */
export function againstModel(
  { pocket, angle, speeds, widths, tolerances }: (typeof MODEL_WINDOWS)[number],
  table: Table = tournamentTable,
): Figure[] {
  return speeds.map((speed, i) => {
    const width = pocketWindow({ table, pocket, angle, speed, launch: "rolling" });
    // However wide the tolerance, a narrow window must not pass by being shut.
    const tolerance = widths[i] > 0 ? Math.min(tolerances[i], widths[i] / 2) : SPACING * 1000;
    return figure(`${speed} m/s`, width, widths[i], tolerance);
  });
}
