import {
  type Circle,
  distance,
  type Segment,
  type Params,
  type Pocket,
  type Point,
  SnookerError,
  type Table,
} from "@snooker/geometry";
import { depthIn, hashTable, offsetIn, TOUCHING } from "@snooker/geometry/internal";

/** The numbers of a box round the places, in plan, where a ball's centre could meet something. */
export const enum Side {
  MinX,
  MaxX,
  MinY,
  MaxY,
  Count,
}

/** The boxes round some solids. Each is listed, as a bit, on a side of the table whose line it lies wholly beyond. */
export interface Solids {
  readonly boxes: Float64Array;
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
  readonly onLeft: number;
  readonly onRight: number;
  readonly onBottom: number;
  readonly onTop: number;
}

/** A solid whose plan is a segment, thickened by `radius`. A round jaw has no length. */
export interface Wall {
  readonly kind: "cushion" | "jaw" | "slate";
  /** Its middle. It is held by that, so that a wall and its mirror image round alike. */
  readonly x: number;
  readonly y: number;
  readonly alongX: number;
  readonly alongY: number;
  readonly halfLength: number;
  readonly radius: number;
  /** Heights above the cloth. */
  readonly bottom: number;
  readonly top: number;
}

/**
 * How many of a pocket's walls there are up to the end of each group. First come its two jaws and two lips, upright.
 * Only a ball in the air can reach a lip before the fall. A dropping ball goes partly under their faces, so it meets
 * the same four outlines as two other solids each: the face that overhangs it, and the slate beneath.
 */
export const enum PocketWalls {
  Jaws = 2,
  Upright = 4,
  Faces = 8,
  All = 12,
}

/**
 * A part of a well that is lined with leather. Seen from the well's centre, it holds the places that lie `least` metres
 * or more along the unit vector (x, y), and no more than `furthest` away.
 */
export interface LeatherSide extends Point {
  readonly least: number;
  readonly furthest: number;
}

/** A pocket's jaws, fall and leather. */
export interface Mouth extends Pick<Pocket, "id" | "origin" | "axis" | "well"> {
  /** Its place in `mouths`. */
  readonly index: number;
  readonly arc: Circle | undefined;
  /** Where its walls start in `walls`. */
  readonly firstJaw: number;
  /** Round its jaws and lips. */
  readonly sideBoxes: Solids;
  readonly lineDepth: number;
  readonly lineHalfWidth: number;
  readonly leather: readonly LeatherSide[];
}

/** A caller's own coefficients, in the order that they were given, and all of a table's with those laid over them. */
export interface Overrides {
  readonly names: readonly string[];
  readonly values: readonly unknown[];
  readonly params: Params;
}

/** The edge of the playing area, prepared for the solver. */
export interface Boundary {
  readonly table: Table;
  /** The table's own, but not frozen: an engine copies a frozen object several times more slowly. */
  readonly params: Params;
  /** A cache of the last that were checked for this table. */
  lastOverrides: Overrides | undefined;
  /** The cushions, then each pocket's, as `PocketWalls` lists them. */
  readonly walls: readonly Wall[];
  readonly cushionBoxes: Solids;
  readonly mouths: readonly Mouth[];
  readonly mouthBoxes: Solids;
  /** A ball with |x| ≤ openX, |y| ≤ openY and |x| + |y| ≤ openDiagonal is on open cloth, touching nothing. */
  readonly openX: number;
  readonly openY: number;
  readonly openDiagonal: number;
}

/** Tuned: more tables than a program uses at once. A server that sees an endless run of them stays flat. */
const CACHE_SIZE = 64;

const byHash = /* @__PURE__ */ new Map<string, Boundary>();
const verified = /* @__PURE__ */ new WeakMap<Table, Boundary>();

/** A table's boundary. Copies of a table share one; a table that was edited by hand is refused. */
export function boundaryOf(table: Table): Boundary {
  const known = verified.get(table);
  if (known) return known;
  if (typeof table?.hash !== "string" || hashTable(table) !== table.hash) {
    throw new SnookerError(
      "invalid-table",
      `The table's content does not match its hash (${table?.hash}), so it was edited or is not a table. ` +
        "Build one from a contract with defineTable, or change a coefficient with the params option.",
      { hash: table?.hash },
    );
  }
  if (byHash.size >= CACHE_SIZE) byHash.clear();
  const boundary = byHash.get(table.hash) ?? prepare(table);
  byHash.set(table.hash, boundary);
  verified.set(table, boundary);
  return boundary;
}

/** A segment, thickened. */
interface Capsule extends Segment {
  readonly radius: number;
}

function prepare(table: Table): Boundary {
  const { pockets } = table;
  const reach = table.ballRadius + TOUCHING;
  const cushions = table.cushions.map((cushion): Capsule => ({ ...cushion, radius: 0 }));
  const jaws = pockets.map((pocket) =>
    [...pocket.jaws, ...pocket.lips].map((side) => ("centre" in side ? disc(side) : { ...side, radius: 0 })),
  );
  const { faceBottom } = table.cushion;
  const top = table.rail.height;
  // On the bed a ball touches a face when it is one radius from it in plan, and it must still do so as it starts to sink.
  const rise = faceBottom - table.ballRadius;
  const proud = table.ballRadius - Math.sqrt(table.ballRadius * table.ballRadius - rise * rise);
  const walls = [
    ...cushions.map((solid) => wall("cushion", solid, -Infinity, top)),
    ...jaws.flatMap((sides) => [
      ...sides.map((solid) => wall("jaw", solid, -Infinity, top)),
      ...sides.map((solid) => wall("jaw", { ...solid, radius: solid.radius + proud }, faceBottom, top)),
      ...sides.map((solid) => wall("slate", solid, -Infinity, 0)),
    ]),
  ];
  const reached = (solid: Capsule): Capsule => ({ ...solid, radius: solid.radius + reach });
  const falls = (kind: Pocket["kind"]): Point[] =>
    pockets.filter((pocket) => pocket.kind === kind).map(({ fall }) => fall.nearest);

  return {
    table,
    params: { ...table.params },
    lastOverrides: undefined,
    walls,
    cushionBoxes: solidsOf(cushions.flatMap((cushion) => box([reached(cushion)]))),
    mouths: pockets.map((pocket, index) => ({
      index,
      id: pocket.id,
      origin: pocket.origin,
      axis: pocket.axis,
      well: pocket.well,
      arc: pocket.fall.arc,
      firstJaw: cushions.length + PocketWalls.All * index,
      sideBoxes: solidsOf(jaws[index].flatMap((side) => box([reached(side)]))),
      lineDepth: depthIn(pocket, pocket.fall.line.start),
      lineHalfWidth: offsetIn(pocket, pocket.fall.line.end),
      leather: leatherSides(pocket, table.ballRadius),
    })),
    mouthBoxes: solidsOf(
      pockets.flatMap(({ fall: { line, arc }, well }, index) =>
        box([...jaws[index].map(reached), { ...line, radius: TOUCHING }, disc(well), ...(arc ? [disc(arc)] : [])]),
      ),
    ),
    openX: table.length / 2 - reach,
    openY: Math.min(table.width / 2 - reach, ...falls("middle").map(({ y }) => Math.abs(y) - TOUCHING)),
    openDiagonal: Math.min(...falls("corner").map(({ x, y }) => Math.abs(x) + Math.abs(y) - TOUCHING)),
  };
}

/** The leather runs from one lip's end round to the other. Over half a circle, that takes two half-planes to cover. */
function leatherSides(pocket: Pocket, ballRadius: number): LeatherSide[] {
  const { axis, well, lips } = pocket;
  const beyondCentre = depthIn(pocket, lips[0].end) - depthIn(pocket, well.centre);
  if (beyondCentre >= 0) {
    return [{ x: axis.x, y: axis.y, least: beyondCentre * (1 - ballRadius / well.radius), furthest: 2 * well.radius }];
  }
  const cosine = beyondCentre / well.radius;
  const sine = Math.sqrt(1 - cosine * cosine);
  return [cosine, -cosine].map((left) => ({
    x: sine * axis.x - left * axis.y,
    y: sine * axis.y + left * axis.x,
    least: 0,
    furthest: well.radius + TOUCHING,
  }));
}

function disc({ centre, radius }: Circle): Capsule {
  return { start: centre, end: centre, radius };
}

function wall(kind: Wall["kind"], { start, end, radius }: Capsule, bottom: number, top: number): Wall {
  const length = distance(start, end);
  return {
    kind,
    x: (start.x + end.x) / 2,
    y: (start.y + end.y) / 2,
    alongX: length > 0 ? (end.x - start.x) / length : 0,
    alongY: length > 0 ? (end.y - start.y) / length : 0,
    halfLength: length / 2,
    radius,
    bottom,
    top,
  };
}

/** The sides of the least box round some capsules, in the order of `Side`. */
function box(capsules: readonly Capsule[]): number[] {
  return (["x", "y"] as const).flatMap((axis) => [
    Math.min(...capsules.map(({ start, end, radius }) => Math.min(start[axis], end[axis]) - radius)),
    Math.max(...capsules.map(({ start, end, radius }) => Math.max(start[axis], end[axis]) + radius)),
  ]);
}

function solidsOf(sides: readonly number[]): Solids {
  const solids = {
    boxes: new Float64Array(sides),
    left: -Infinity,
    right: Infinity,
    bottom: -Infinity,
    top: Infinity,
    onLeft: 0,
    onRight: 0,
    onBottom: 0,
    onTop: 0,
  };
  for (let at = 0, bit = 1; at < sides.length; at += Side.Count, bit <<= 1) {
    const [minX, maxX, minY, maxY] = sides.slice(at);
    if (minY > 0) [solids.top, solids.onTop] = [Math.min(solids.top, minY), solids.onTop | bit];
    else if (maxY < 0) [solids.bottom, solids.onBottom] = [Math.max(solids.bottom, maxY), solids.onBottom | bit];
    else if (minX > 0) [solids.right, solids.onRight] = [Math.min(solids.right, minX), solids.onRight | bit];
    else [solids.left, solids.onLeft] = [Math.max(solids.left, maxX), solids.onLeft | bit];
  }
  return solids;
}
