import { bearing, distance, pointAlong } from "../math/plane";
import { behindFace, offsetIn } from "../table/pocket-shape";
import type { Pocket, Table } from "../table/table";
import type { Point, Vector3 } from "../types";
import {
  arc,
  inset,
  join,
  type Path,
  type Profile,
  reversed,
  section,
  split,
  type Station,
  stations,
  sweep,
} from "./path";
import type { PocketSide } from "./pocket-outline";
import { level, loft, type Surface } from "./surface";

/** One end of a cushion. */
export interface CushionEnd {
  readonly pocket: Pocket;
  readonly side: PocketSide;
}

// The shapes below touch no ball in play, so they are proportions of the contract's sizes and not entries in it.

/** Tuned: the rounding of the nose's top edge, as a share of the flat face's height. */
const NOSE_ROUNDING = 0.14;
/** Tuned: how far the foot of a cushion stands behind its nose, as a share of the cushion's depth. */
const FOOT = 0.36;
/** Tuned: near a jaw's end, the foot stands back by this share of the distance left. */
const CLOSING = 0.6;
/** Tuned: it always stands back this many times as far as a sinking ball can reach under the face. */
const ROOM = 1.5;
/** Tuned: the slate's thickness, which the rails cover, in ball radii. */
export const SLATE = 1.8;

function rounding({ cushion }: Table): number {
  return NOSE_ROUNDING * (cushion.faceTop - cushion.faceBottom);
}

/** From the cloth under the nose, back to the foot, out to the flat face and over its top edge. */
function cushionProfile(table: Table, undercut: number, foot: number): Profile {
  const { faceBottom, faceTop } = table.cushion;
  const round = rounding(table);
  return [
    [0, 0],
    [foot, 0],
    [foot, table.ballRadius / 2],
    [undercut, table.ballRadius],
    [0, faceBottom],
    [0, faceTop - round],
    [0.3 * round, faceTop - 0.3 * round],
    [round, faceTop],
  ];
}

/** A jaw's undercut is given across the pocket, and drawn square to the jaw. */
function jawUndercut(pocket: Pocket): number {
  const [, jaw] = pocket.jaws;
  if (jaw.kind === "arc") return 0;
  const narrowing = (offsetIn(pocket, jaw.start) - offsetIn(pocket, jaw.end)) / distance(jaw.start, jaw.end);
  return jaw.undercut * Math.sqrt(1 - narrowing * narrowing);
}

/** The cross-sections of one end of a cushion: from the end of its straight face, along its jaw into the pocket. */
function endSections(table: Table, { pocket, side }: CushionEnd, run: readonly Station[]): Vector3[][] {
  const { ballRadius, cushion } = table;
  const toLip = (station: Point): number => distance(station, side.jaw[side.lipIndex] as Point);
  // A ball that sinks beside a jaw bulges in between the flat face and the slate, so the recess never closes on it.
  const bulge = ballRadius - Math.sqrt(ballRadius * ballRadius - (cushion.faceBottom * cushion.faceBottom) / 4);
  const shallowest = Math.min(ROOM * bulge, CLOSING * toLip(run[0] as Point));
  return run.flatMap((station, i) => {
    const plain = section(station, cushionProfile(table, 0, 0));
    if (i > side.lipIndex) return [plain];
    const foot = Math.min(FOOT * cushion.depth, Math.max(shallowest, CLOSING * toLip(station)));
    const sloped = (foot * (cushion.faceBottom - ballRadius)) / (cushion.faceBottom - ballRadius / 2);
    const undercut = Math.min(foot, Math.max(sloped, jawUndercut(pocket), shallowest / 4));
    const recessed = section(station, cushionProfile(table, undercut, foot));
    // From the lip to the leather the wall is plain.
    return i === side.lipIndex ? [recessed, plain] : [recessed];
  });
}

/** The walls of one cushion and of its two jaws. */
export function cushionWalls(table: Table, from: CushionEnd, to: CushionEnd): { face: Surface; jaws: Surface[] } {
  const all = stations([...reversed(from.side.jaw), ...to.side.jaw]);
  const behind = endSections(table, from, all.slice(0, from.side.jaw.length).reverse()).reverse();
  const ahead = endSections(table, to, all.slice(from.side.jaw.length));
  return { face: loft([...behind.slice(-1), ...ahead.slice(0, 1)]), jaws: [loft(behind), loft(ahead)] };
}

/** The top of one cushion with its jaws, and the wooden rail behind it. */
export function cushionTop(table: Table, from: CushionEnd, to: CushionEnd): { cloth: Surface; wood: Surface[] } {
  const [start, end] = [from.side.jaw[0], to.side.jaw[0]] as [Point, Point];
  const along = direction(start, end);
  const out = { x: along.y, y: -along.x };
  const { height, width } = table.rail;
  const toOuterEdge = (point: Point): number => table.cushion.depth + width - behindFace(table, point);

  const front = join(reversed(from.side.toRailEnd), to.side.toRailEnd);
  const [first, last] = [front[0], front.at(-1)] as [Point, Point];
  const bevel = Math.min(width / 7, toOuterEdge(first) / 2, toOuterEdge(last) / 2);
  // Each outer corner of the rail is a quarter circle.
  const corner = (tip: Point, inward: number, turned: number): Path => {
    const radius = 0.6 * toOuterEdge(tip);
    const centre = pointAlong(pointAlong(tip, out, toOuterEdge(tip) - radius), along, inward * radius);
    return arc({ centre, radius }, bearing(start, end) - turned, -Math.PI / 2, Math.PI / 12);
  };
  const outside = stations([last, ...corner(last, -1, 0), ...corner(first, 1, Math.PI / 2), first]).map(
    (station, i, all) => {
      if (i === 0) return keptBehind(station, front.at(-2) as Point, out);
      return i === all.length - 1 ? keptBehind(station, front[1] as Point, out) : station;
    },
  );
  const bottom = -SLATE * table.ballRadius;
  const moulding: Profile = [
    [bevel, bottom],
    [0.5 * bevel, bottom + 0.2 * bevel],
    [0.5 * bevel, height - 3 * bevel],
    [0, height - 2.4 * bevel],
    ...arc({ centre: { x: bevel, y: height - bevel }, radius: bevel }, Math.PI, -Math.PI / 2, Math.PI / 8).map(
      ({ x, y }) => [x, y] as const,
    ),
  ];

  const underLeather: Profile = [
    [0, 0],
    [rounding(table), height],
  ];

  // The top runs round the nose and back along the outside. The cloth is what lies in front of the wood.
  const [nose, back] = [
    inset(front, rounding(table)),
    outside.map((station) => pointAlong(station, station.back, bevel)),
  ];
  const middle = from.side.toRailEnd.length;
  const isWood = (point: Point): boolean => behindFace(table, point) > table.cushion.depth;
  const [clothAhead, woodAhead] = split([...nose.slice(middle), ...back.slice(0, 2)], isWood);
  const [clothBehind, woodBehind] = split(reversed([...back.slice(-2), ...nose.slice(0, middle)]), isWood);
  return {
    cloth: level([...reversed(clothBehind), ...clothAhead], height),
    wood: [
      level([...woodAhead, ...back.slice(2, -2), ...reversed(woodBehind)], height),
      loft(outside.map((station) => section(station, moulding))),
      sweep(reversed(from.side.onWood), underLeather),
      sweep(to.side.onWood, underLeather),
    ],
  };
}

/** Where a rail ends in a sharp point, its moulding follows the pocket's wall, so as not to break through it. */
function keptBehind(tip: Station, onWall: Point, out: Point): Station {
  const wall = direction(tip, onWall);
  const square = wall.x * tip.back.x + wall.y * tip.back.y;
  const isSharp = wall.x * out.x + wall.y * out.y > 0;
  return isSharp ? { ...tip, back: pointAlong({ x: 0, y: 0 }, wall, 1 / Math.max(0.5, square)) } : tip;
}

function direction(start: Point, end: Point): Point {
  const span = distance(start, end);
  return { x: (end.x - start.x) / span, y: (end.y - start.y) / span };
}
