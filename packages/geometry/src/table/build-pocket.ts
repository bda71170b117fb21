import { cos, sin } from "../math/trigonometry";
import type { Point } from "../types";
import { buildLip, enterCircle } from "./build-lip";
import { pointIn } from "./pocket-shape";
import type { ArcPocketSizes, Jaw, Pocket, PocketId, PocketSizes, StraightPocketSizes } from "./table";

/** Tuned: past the fall, jaws leave a ball this many metres on each side. Any tighter, and it would wedge there. */
const CLEARANCE = 0.001;

/** Where a pocket goes. `side` is −1 for `jaws[0]` and 1 for `jaws[1]`. */
interface Site {
  readonly kind: Pocket["kind"];
  /** The point at a depth along the axis and an offset to its left. */
  at(depth: number, offset: number): Point;
  /** The point on a cushion's face, this far from the pocket's origin. */
  onCushion(side: number, setback: number): Point;
}

interface Shape extends Pick<Pocket, "setback" | "openingDepth" | "narrowestGap" | "jaws" | "fall"> {
  /** The depth of the well's centre. */
  readonly wellAt: number;
}

/** Solves one pocket from its sizes. `slateEdge` is how far the slate runs on behind the cushion faces. */
export function buildPocket(
  id: PocketId,
  origin: Point,
  sizes: PocketSizes,
  slateEdge: number,
  ballRadius: number,
): Pocket {
  const kind = origin.x === 0 ? "middle" : "corner";
  const [signX, signY] = [Math.sign(origin.x), Math.sign(origin.y)];
  const scale = kind === "corner" ? Math.SQRT1_2 : 1;
  const axis = { x: signX * scale, y: signY * scale };
  const site: Site = {
    kind,
    at: (depth, offset) => pointIn({ origin, axis }, depth, offset),
    onCushion(side, setback) {
      if (kind === "middle") return { x: -side * signY * setback, y: origin.y };
      const onSideCushion = side * signX * signY > 0;
      return onSideCushion
        ? { x: origin.x - signX * setback, y: origin.y }
        : { x: origin.x, y: origin.y - signY * setback };
    },
  };
  const leastHalf = ballRadius + CLEARANCE;
  const { wellAt, ...shape } =
    sizes.kind === "arc" ? arcShape(site, sizes, slateEdge, leastHalf) : straightShape(site, sizes, leastHalf);
  const well = { centre: site.at(wellAt, 0), radius: sizes.wellRadius, depth: sizes.wellDepth };
  const lips = [
    buildLip(shape.jaws[0], -1, shape.fall, well, ballRadius),
    buildLip(shape.jaws[1], 1, shape.fall, well, ballRadius),
  ] as const;
  return { id, kind, origin, axis, opening: sizes.opening, ...shape, well, lips };
}

function straightShape(site: Site, sizes: StraightPocketSizes, leastHalf: number): Shape {
  const { jawAngle, jawLength, undercut, wellRadius } = sizes;
  const half = sizes.opening / 2;
  // At a corner the mouth is the hypotenuse of the chamfer.
  const setback = site.kind === "corner" ? half * Math.SQRT2 : half;
  const fallDepth = site.kind === "corner" ? -half : 0;
  // Here x is the depth, and y the offset.
  const start = { x: fallDepth, y: half };
  const full = { x: fallDepth + jawLength * cos(jawAngle), y: half - jawLength * sin(jawAngle) };
  const atFall = { centre: { x: fallDepth + wellRadius, y: 0 }, radius: wellRadius };
  // Jaws that would close on a ball stop where they meet the well. Otherwise the well moves back to their ends.
  const end = (full.y < leastHalf && enterCircle({ start, end: full }, atFall)) || full;
  const behindEnds = end.x + otherSide(wellRadius, Math.min(wellRadius, end.y));
  const jaw = (side: number): Jaw => ({
    kind: "straight",
    start: site.onCushion(side, setback),
    end: site.at(end.x, side * end.y),
    undercut,
  });
  const jaws = [jaw(-1), jaw(1)] as const;
  return {
    setback,
    openingDepth: fallDepth,
    narrowestGap: 2 * Math.max(0, Math.min(half, end.y)),
    jaws,
    fall: { nearest: site.at(fallDepth, 0), line: { start: jaws[0].start, end: jaws[1].start } },
    wellAt: Math.max(atFall.centre.x, behindEnds),
  };
}

/** Read on the slate, knuckles close in behind the opening. This is the largest that closes by no more than `spare`. */
function largestKnuckle(slateEdge: number, spare: number): number {
  return slateEdge + spare + Math.sqrt(2 * slateEdge * spare);
}

function arcShape(site: Site, sizes: ArcPocketSizes, slateEdge: number, leastHalf: number): Shape {
  const { fallRadius } = sizes;
  const half = sizes.opening / 2;
  const onSlate = sizes.reading === "slate";
  const radius = Math.min(
    sizes.jawRadius,
    onSlate ? largestKnuckle(slateEdge, Math.max(0, half - leastHalf)) : Infinity,
  );

  // Each knuckle's centre is one radius behind its cushion, and `offset` from the axis.
  const offset = half + (onSlate ? otherSide(radius, radius - slateEdge) : radius);
  const setback = site.kind === "corner" ? offset * Math.SQRT2 - radius : offset;
  const waist = site.kind === "corner" ? radius * Math.SQRT2 - offset : radius;
  // On the slate, the fall passes through both ends of the opening. Otherwise it starts a slate's edge past the waist.
  const fallCentre = onSlate ? slateEdge + otherSide(fallRadius, half) : waist + slateEdge + fallRadius;
  // The line crosses the arc where that comes closest to the knuckles, but never behind its centre.
  const behind = Math.max(0, fallCentre - waist);
  const lineDepth = fallCentre - (fallRadius * behind) / Math.sqrt(behind * behind + offset * offset);

  const jaw = (side: number): Jaw => ({
    kind: "arc",
    start: site.onCushion(side, setback),
    centre: site.at(waist, side * offset),
    radius,
  });
  return {
    setback,
    openingDepth: onSlate ? slateEdge : waist,
    narrowestGap: 2 * (offset - radius),
    jaws: [jaw(-1), jaw(1)],
    fall: {
      nearest: site.at(fallCentre - fallRadius, 0),
      line: { start: site.at(lineDepth, -offset), end: site.at(lineDepth, offset) },
      arc: { centre: site.at(fallCentre, 0), radius: fallRadius },
    },
    wellAt: fallCentre - fallRadius + sizes.wellRadius,
  };
}

/** The third side of a right-angled triangle. */
function otherSide(hypotenuse: number, side: number): number {
  return Math.sqrt(hypotenuse * hypotenuse - side * side);
}
