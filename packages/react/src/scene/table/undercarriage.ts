import type { Point, Table } from "@snooker/geometry";
import { BoxGeometry, type BufferGeometry } from "three";
import { turned } from "../drawing/solids";

/** Tuned: a turned leg from foot to top, as its radius in metres and the share of its height. */
// prettier-ignore
const LEG: readonly (readonly [number, number])[] = [
  [0.058, 0], [0.07, 0.02], [0.07, 0.05], [0.052, 0.08], [0.05, 0.11], [0.066, 0.13], [0.066, 0.15], [0.054, 0.17],
  [0.06, 0.27], [0.076, 0.42], [0.094, 0.56], [0.104, 0.66], [0.102, 0.73], [0.086, 0.79], [0.064, 0.83],
  [0.06, 0.86], [0.088, 0.89], [0.092, 0.92], [0.072, 0.95], [0.088, 0.98], [0.088, 1],
];

/** Tuned, in metres: the square block at the head of a leg, and the depths of the frame's top and bottom. */
const BLOCK = 0.19;
const FRAME_TOP = 0.04;
const FRAME_BOTTOM = 0.27;

/** Where the eight legs stand: inside the pockets, so that the nets hang free. */
function legPlaces({ length, width, ballRadius }: Table): Point[] {
  const [x, y] = [length, width].map((side) => side / 2 - BLOCK / 2 - 1.4 * ballRadius) as [number, number];
  return [-1, -1 / 3, 1 / 3, 1].flatMap((share) => [-y, y].map((side) => ({ x: share * x, y: side })));
}

/** The frame and legs. */
export function undercarriage(table: Table): BufferGeometry[] {
  const places = legPlaces(table);
  const corner = places.at(-1) as Point;
  const frameBottom = Math.min(FRAME_BOTTOM, table.height / 2);
  const box = (length: number, width: number, top: number, bottom: number): BufferGeometry =>
    new BoxGeometry(length, width, bottom - top).translate(0, 0, -(top + bottom) / 2);
  const frame = (extra: number, top: number, bottom: number): BufferGeometry =>
    box(2 * corner.x + extra, 2 * corner.y + extra, top, bottom);
  const leg = LEG.map(([radius, share]) => [radius, -table.height + share * (table.height - frameBottom)] as const);
  return [
    frame(0.75 * BLOCK, FRAME_TOP, 0.9 * frameBottom),
    frame(0.88 * BLOCK, 0.8 * frameBottom, 0.87 * frameBottom),
    ...places.flatMap(({ x, y }) =>
      [turned(leg), box(BLOCK, BLOCK, FRAME_TOP, frameBottom)].map((geometry) => geometry.translate(x, y, 0)),
    ),
  ];
}
