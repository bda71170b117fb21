import type { BufferGeometry } from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { mergeVertices } from "three/addons/utils/BufferGeometryUtils.js";
import { type Finish, finished, turned } from "../drawing/solids";

/** A padded seat of a given width, facing +x with its back at x = 0. Sizes are in metres. */
export function seat(width: number, cover: Finish): BufferGeometry[] {
  const pad = (size: [number, number, number], x: number, y: number, z: number): BufferGeometry =>
    finished(mergeVertices(new RoundedBoxGeometry(...size, 2, 0.04)).translate(x, y, z), cover);
  return [
    pad([0.56, width, 0.32], 0.3, 0, 0.16),
    pad([0.5, width - 0.02, 0.13], 0.36, 0, 0.39),
    pad([0.14, width, 0.9], 0.07, 0, 0.45),
    ...[-1, 1].map((side) => pad([0.6, 0.11, 0.62], 0.3, side * (width / 2 + 0.05), 0.31)),
  ];
}

/** A round table with a bottle and a glass on it. */
export function sideTable(top: Finish, drink: number): BufferGeometry[] {
  // prettier-ignore
  const stand = turned([
    [0.17, 0], [0.17, 0.015], [0.025, 0.04], [0.025, 0.55], [0.23, 0.57], [0.24, 0.585], [0.235, 0.6], [0.22, 0.6], [0, 0.6],
  ]);
  // prettier-ignore
  const bottle = turned([[0.034, 0.6], [0.034, 0.75], [0.013, 0.81], [0.013, 0.85], [0, 0.85]], 10);
  // prettier-ignore
  const glass = turned([[0.026, 0.6], [0.034, 0.71], [0, 0.7]], 10);
  const glassware = { colour: drink, gloss: 1 };
  return [
    finished(stand, top),
    finished(bottle.translate(-0.06, 0.06, 0), glassware),
    finished(glass.translate(0.07, -0.06, 0), glassware),
  ];
}

/** Turns a piece of furniture to face a heading, in radians, and stands it at a place. */
export function stand(pieces: BufferGeometry[], x: number, y: number, heading = 0): BufferGeometry[] {
  return pieces.map((piece) => piece.rotateZ(heading).translate(x, y, 0));
}
