import { bearing } from "../math/plane";
import { behindFace, depthIn, isPastFall, offsetIn, pointIn } from "../table/pocket-shape";
import type { Pocket, Table } from "../table/table";
import type { Point } from "../types";
import { arc, arcBetween, join, type Path, reversed, split } from "./path";

/** The edges of one side of a pocket, each running away from the bed. */
export interface PocketSide {
  /** The cloth-covered edge, from the cushion's end to the leather. */
  readonly jaw: Path;
  /** Which point of `jaw` is the start of the lip. */
  readonly lipIndex: number;
  /** The edge inside the leather, from the jaw to the pocket's axis. */
  readonly leather: Path;
  /** The stretch of the leather that has wood behind it. */
  readonly onWood: Path;
  /** From the cushion's end to where the wood stops and the leather goes on alone. */
  readonly toRailEnd: Path;
  /** From the cushion's end to the fall. */
  readonly toFall: Path;
  /** The fall itself, from the axis out to this side's edge. */
  readonly fall: Path;
  /** The edge of the hole in the slate: the fall, then on to where the wood stops. */
  readonly slate: Path;
  /** The edge of the whole hole, from the axis at the fall to the axis at the back. */
  readonly hole: Path;
}

/** Tuned: the leather bridges this angle of the well on each side of the axis, between the ends of two rails. */
const BRIDGE = Math.PI / 4;

/** Traces a pocket's two sides, in the order of its jaws. */
export function pocketSides(table: Table, pocket: Pocket): [PocketSide, PocketSide] {
  const { lipIndex, ...left } = leftSide(table, pocket);
  const mirror = (point: Point): Point => pointIn(pocket, depthIn(pocket, point), -offsetIn(pocket, point));
  const paths = Object.entries(left).map(([name, path]) => [name, path.map(mirror)]);
  return [
    { lipIndex, ...(Object.fromEntries(paths) as typeof left) },
    { lipIndex, ...left },
  ];
}

function leftSide(table: Table, pocket: Pocket): PocketSide {
  const [, jaw] = pocket.jaws;
  const [, lip] = pocket.lips;
  const { well } = pocket;
  const fromAxis = (point: Point): number =>
    bearing({ x: depthIn(pocket, well.centre), y: 0 }, { x: depthIn(pocket, point), y: offsetIn(pocket, point) });

  const nose = jaw.kind === "arc" ? arcBetween(jaw, jaw.start, lip.start) : [jaw.start, lip.start];
  const lining = join([lip.start], arc(well, bearing(well.centre, lip.end), -fromAxis(lip.end)));
  const [onRail, bridge] = split(lining, (point) => fromAxis(point) < BRIDGE);
  const [facing, onWood] = split(onRail, (point) => behindFace(table, point) > table.cushion.depth);
  const toRailEnd = join(nose, onRail);
  // A straight jaw starts on its fall, so rounding must not decide which side of it that is.
  const [toFall, pastFall] = split(toRailEnd, (point) => jaw.kind === "straight" || isPastFall(pocket, point));
  const fall = fallTo(pocket, pastFall[0] as Point);
  return {
    jaw: join(nose, facing),
    lipIndex: nose.length - 1,
    leather: join(onWood, bridge),
    onWood,
    toRailEnd,
    toFall,
    fall,
    slate: join(fall, pastFall),
    hole: join(fall, pastFall, bridge),
  };
}

/** The fall from the axis out to a point on it: round its arc, and then along its line if that comes first. */
function fallTo(pocket: Pocket, edge: Point): Path {
  const { arc: circle, line, nearest } = pocket.fall;
  if (!circle) return [nearest, edge];
  const lineDepth = depthIn(pocket, line.start);
  const [round] = split(arcBetween(circle, nearest, edge), (point) => depthIn(pocket, point) > lineDepth);
  return join(round, [edge]);
}

/** One edge of a pocket's right side and the same edge of its left, as one path that crosses the axis once. */
export function across([right, left]: readonly [PocketSide, PocketSide], edge: "fall" | "slate"): Path {
  return join(reversed(right[edge]), left[edge]);
}
