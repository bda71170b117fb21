import { distance, type Pocket, type Point, type Table } from "@snooker/geometry";
import { GRID, mouthOf, shapeOf, widestSine } from "./window-grid";
import windows from "./windows.json";

/** The directions in which a ball can be sent into a pocket, if nothing is in the way. */
export interface Window {
  /** The unit vector along the middle of the window. */
  x: number;
  y: number;
  /** How far the ball must travel, in metres. */
  length: number;
  /** How far its direction may be out either way, in radians. 0 if it cannot be potted. */
  margin: number;
}

/** Tuned: in radians. The margin of a ball that is already between the jaws. */
const IN_THE_JAWS = 0.35;

/**
 * Tuned: beyond this sine from a corner's axis a ball may also go in off the cushion beside it, so a wider opening
 * counts for more on that side: by this many times for each unit of the sine.
 */
const OFF_CUSHION = { sine: 0.55, times: 9 } as const;

/** Writes the window of a ball at `ball` into `out`. */
export type WindowReader = (ball: Point, out: Window) => Window;

/** Reads a pocket's windows from those measured for its shape, widened or narrowed to its own opening. */
export function windowReader(pocket: Pocket, table: Table): WindowReader {
  const { centres, halves, opening } = windows[shapeOf(pocket)];
  const { axis, well } = pocket;
  const mouth = mouthOf(pocket, table);
  const widening = (pocket.opening - opening) / 2;
  const offCushion = pocket.kind === "corner" ? OFF_CUSHION.times : 0;
  const columnsInSine = (GRID.columns - 1) / widestSine(pocket);
  const rowsInInverse = (GRID.rows - 1) / (1 / GRID.nearest - 1 / GRID.furthest);

  return (ball, out) => {
    const dx = mouth.x - ball.x;
    const dy = mouth.y - ball.y;
    const length = Math.sqrt(dx * dx + dy * dy);
    // A ball that hangs past the mouth goes straight in: on a line to the well, a jaw may leave the cue ball no room.
    const isHanging = length < pocket.opening && dx * axis.x + dy * axis.y < 0;
    if (isHanging || length < pocket.opening / 2) {
      out.length = distance(ball, well.centre);
      out.x = isHanging ? axis.x : (well.centre.x - ball.x) / out.length;
      out.y = isHanging ? axis.y : (well.centre.y - ball.y) / out.length;
      out.margin = IN_THE_JAWS;
      return out;
    }
    const x = dx / length;
    const y = dy / length;
    const sine = axis.x * y - axis.y * x;
    const row = Math.max(0, Math.min(GRID.rows - 1, (1 / length - 1 / GRID.furthest) * rowsInInverse));
    const column = Math.min(GRID.columns - 1, Math.abs(sine) * columnsInSine);
    const half = between(halves, row, column);
    const gain = widening * (axis.x * x + axis.y * y);
    const cushionGain = gain * offCushion * Math.max(0, Math.abs(sine) - OFF_CUSHION.sine);
    const turn = half > 0 ? (Math.sign(sine) * (between(centres, row, column) - cushionGain)) / length : 0;
    const scale = 1 / Math.sqrt(1 + turn * turn);
    out.x = (x - turn * y) * scale;
    out.y = (y + turn * x) * scale;
    out.length = length;
    out.margin = half > 0 ? Math.max(0, half + gain + cushionGain) / length : 0;
    return out;
  };
}

/** Interpolates a grid of tenths of a millimetre, in metres. */
function between(grid: readonly number[], row: number, column: number): number {
  const i = Math.min(GRID.rows - 2, row | 0);
  const j = Math.min(GRID.columns - 2, column | 0);
  const at = i * GRID.columns + j;
  const across = column - j;
  const far = (grid[at] as number) * (1 - across) + (grid[at + 1] as number) * across;
  const near = (grid[at + GRID.columns] as number) * (1 - across) + (grid[at + GRID.columns + 1] as number) * across;
  return (far + (near - far) * (row - i)) * 1e-4;
}

/** An empty window, for a reader to fill. */
export function newWindow(): Window {
  return { x: NaN, y: NaN, length: NaN, margin: 0 };
}
