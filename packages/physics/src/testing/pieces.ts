// A recorded path as plain numbers, for the audit.

import type { Vector3 } from "@snooker/geometry";
import { Column } from "../data/paths";
import type { Simulation } from "../data/simulation";

/** One parabola of a ball's path, with the least box round it in plan. */
export class Piece {
  readonly start: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly vx: number;
  readonly vy: number;
  readonly vz: number;
  readonly ax: number;
  readonly ay: number;
  readonly az: number;
  readonly minX: number;
  readonly maxX: number;
  readonly minY: number;
  readonly maxY: number;

  constructor(
    private readonly rows: Float64Array,
    private readonly row: number,
    readonly end: number,
  ) {
    this.start = rows[row + Column.Start];
    this.x = rows[row + Column.X];
    this.y = rows[row + Column.Y];
    this.z = rows[row + Column.Z];
    this.vx = rows[row + Column.VelocityX];
    this.vy = rows[row + Column.VelocityY];
    this.vz = rows[row + Column.VelocityZ];
    this.ax = rows[row + Column.AccelerationX];
    this.ay = rows[row + Column.AccelerationY];
    this.az = rows[row + Column.AccelerationZ];
    const [turnX, turnY] = [this.xAt(this.within(-this.vx / this.ax)), this.yAt(this.within(-this.vy / this.ay))];
    this.minX = Math.min(this.x, turnX, this.xAt(end));
    this.maxX = Math.max(this.x, turnX, this.xAt(end));
    this.minY = Math.min(this.y, turnY, this.yAt(end));
    this.maxY = Math.max(this.y, turnY, this.yAt(end));
  }

  private within(elapsed: number): number {
    return elapsed > 0 ? Math.min(this.end, this.start + elapsed) : this.start;
  }

  xAt(time: number): number {
    return this.x + (this.vx + (this.ax * (time - this.start)) / 2) * (time - this.start);
  }

  yAt(time: number): number {
    return this.y + (this.vy + (this.ay * (time - this.start)) / 2) * (time - this.start);
  }

  zAt(time: number): number {
    return this.z + (this.vz + (this.az * (time - this.start)) / 2) * (time - this.start);
  }

  placeAt(time: number): Vector3 {
    return { x: this.xAt(time), y: this.yAt(time), z: this.zAt(time) };
  }

  speedAt(time: number): number {
    const t = time - this.start;
    return size(this.vx + this.ax * t, this.vy + this.ay * t, this.vz + this.az * t);
  }

  /** In rad/s. */
  spinAt(time: number): number {
    const { rows, row } = this;
    const t = time - this.start;
    return size(
      rows[row + Column.SpinX] + rows[row + Column.Turn] * this.ay * t,
      rows[row + Column.SpinY] - rows[row + Column.Turn] * this.ax * t,
      Math.max(0, Math.abs(rows[row + Column.SpinZ]) - rows[row + Column.SpinDecay] * t),
    );
  }
}

/** A ball's path for as long as it is in play. */
export function piecesInPlay({ paths: { pieces, firstPiece }, duration }: Simulation, ball: number): Piece[] {
  const path: Piece[] = [];
  for (let i = firstPiece[ball]; i < firstPiece[ball + 1]; i++) {
    const end = i + 1 < firstPiece[ball + 1] ? pieces[(i + 1) * Column.Count + Column.Start] : duration;
    if (pieces[i * Column.Count + Column.InPlay] === 1) path.push(new Piece(pieces, i * Column.Count, end));
  }
  return path;
}

/** The length of a vector. */
export function size(x: number, y: number, z: number): number {
  return Math.sqrt(x * x + y * y + z * z);
}
