import type { PocketId, Point, Segment, Table } from "@snooker/geometry";
import type { ShownBalls, ShownCue } from "../context/shared";

/**
 * - `cue`: low behind the cue ball, along the aim. It holds still while a shot plays.
 * - `television`: high behind the black, with the whole table in view.
 * - `overhead`: straight down. The table stands upright, baulk at the bottom, when the free area is taller than wide.
 * - `orbit`: wherever it has been swung to.
 * - `potting-line`: behind the object ball, along the `pottingLine`. With no line it is the cue camera.
 * - `pocket`: close to the `pocket`.
 */
export type CameraName = "cue" | "television" | "overhead" | "orbit" | "potting-line" | "pocket";

/** How much of each edge of the canvas the controls cover, in CSS pixels. */
export interface Insets {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

/** Where the free camera stands. It stays above the table, and sees through a wall that it is behind. */
export interface Orbit {
  /** The way it faces, in radians anticlockwise from +x. */
  readonly heading: number;
  /** How far it looks down, in radians: from 0.05 to π/2. */
  readonly pitch: number;
  /** From the target, in metres: from 0.3 to 7. */
  readonly distance: number;
  readonly target: Point;
}

/** What the camera is asked to show. The fields are those of `<CameraRig>`, and what the balls and the cue share. */
export interface Subject extends Omit<ShownBalls, "playhead"> {
  readonly table: Table;
  readonly view: CameraName;
  readonly cue?: ShownCue | undefined;
  readonly zoom: number;
  readonly pottingLine?: Segment | undefined;
  readonly pocket: PocketId;
  readonly insets?: Insets | undefined;
  readonly reducedMotion?: boolean | undefined;
}
