// Checks a whole recorded path, since balls that pass through each other can still finish apart. It uses none of the
// solver's detection: gaps are bounded by halving time, and the table's edge is asked of @snooker/geometry.

import { BALL_IDS, distance, isOnBed, nearestPocket, type Table, type Vector3 } from "@snooker/geometry";
import { distanceToJaw, nearestOnSegment, surfaceAt, TOUCHING } from "@snooker/geometry/internal";
import { Column } from "../record/paths";
import type { Simulation } from "../simulation";

/** The most that the floor under the separation speed may add in one event, in joules. */
const ENERGY_ALLOWANCE = 1e-6;

/** The furthest that a ball near the table's edge travels between looks, in metres. */
const EDGE_STEP = 0.002;

interface Piece {
  readonly row: Float64Array;
  readonly start: number;
  readonly end: number;
}

/** Everything wrong with a simulation, in words. Empty when it is sound. */
export function audit(simulation: Simulation, table: Table): string[] {
  if (!simulation.paths.pieces.every(Number.isFinite) || !Number.isFinite(simulation.duration)) {
    return ["a number is not finite"];
  }
  const paths = BALL_IDS.map((_, ball) => piecesInPlay(simulation, ball));
  const faults = energyFaults(simulation, paths, table);
  paths.forEach((path, a) => {
    const id = BALL_IDS[a];
    if (path.some((piece, i) => i > 0 && apart(at(piece, piece.start), at(path[i - 1], piece.start)) > 1e-8)) {
      faults.push(`${id} jumps from place to place`);
    }
    if (path.some((piece) => leavesPlayingArea(piece, table)))
      faults.push(`${id} enters the bed, a cushion or a pocket`);
    for (let b = 0; b < a; b++) {
      if (pathsOverlap(path, paths[b], 2 * table.ballRadius - TOUCHING)) faults.push(`${id} overlaps ${BALL_IDS[b]}`);
    }
    faults.push(...restFaults(simulation, a, path, table));
  });
  return faults;
}

function piecesInPlay({ paths: { pieces, firstPiece }, duration }: Simulation, ball: number): Piece[] {
  const path: Piece[] = [];
  for (let i = firstPiece[ball]; i < firstPiece[ball + 1]; i++) {
    const row = pieces.subarray(i * Column.Count, (i + 1) * Column.Count);
    const end = i + 1 < firstPiece[ball + 1] ? pieces[(i + 1) * Column.Count + Column.Start] : duration;
    if (row[Column.InPlay] === 1) path.push({ row, start: row[Column.Start], end });
  }
  return path;
}

function at({ row, start }: Piece, time: number): Vector3 {
  const t = time - start;
  return {
    x: row[Column.X] + row[Column.VelocityX] * t + (row[Column.AccelerationX] * t * t) / 2,
    y: row[Column.Y] + row[Column.VelocityY] * t + (row[Column.AccelerationY] * t * t) / 2,
    z: row[Column.Z] + row[Column.VelocityZ] * t + (row[Column.AccelerationZ] * t * t) / 2,
  };
}

function size(x: number, y: number, z: number): number {
  return Math.sqrt(x * x + y * y + z * z);
}

function apart(a: Vector3, b: Vector3): number {
  return size(a.x - b.x, a.y - b.y, a.z - b.z);
}

function speedAt({ row, start }: Piece, time: number): number {
  const along = (velocity: Column, acceleration: Column): number => row[velocity] + row[acceleration] * (time - start);
  return size(
    along(Column.VelocityX, Column.AccelerationX),
    along(Column.VelocityY, Column.AccelerationY),
    along(Column.VelocityZ, Column.AccelerationZ),
  );
}

function energyAt(piece: Piece, time: number, { ballRadius, params }: Table): number {
  const { row } = piece;
  const t = time - piece.start;
  const spin = size(
    row[Column.SpinX] + row[Column.Turn] * row[Column.AccelerationY] * t,
    row[Column.SpinY] - row[Column.Turn] * row[Column.AccelerationX] * t,
    Math.max(0, Math.abs(row[Column.SpinZ]) - row[Column.SpinDecay] * t),
  );
  const height = at(piece, time).z - ballRadius;
  return params.ballMass * (speedAt(piece, time) ** 2 / 2 + (spin * ballRadius) ** 2 / 5 + params.gravity * height);
}

function energyFaults({ events }: Simulation, paths: readonly Piece[][], table: Table): string[] {
  const faults: string[] = [];
  const gains = new Map<number, number>();
  for (const path of paths) {
    path.forEach((piece, i) => {
      const { start, end } = piece;
      const [first, middle, last] = [start, (start + end) / 2, end].map((time) => energyAt(piece, time, table));
      if (middle > first + 1e-12 || last > middle + 1e-12) faults.push(`energy rises between events, after ${start} s`);
      if (i > 0) gains.set(start, (gains.get(start) ?? 0) + first - energyAt(path[i - 1], start, table));
    });
  }
  for (const [time, gain] of gains) {
    if (gain <= ENERGY_ALLOWANCE) continue;
    const count = events.filter((event) => event.time === time).length;
    if (gain > ENERGY_ALLOWANCE * count) faults.push(`${count} events at ${time} s add ${gain} J`);
  }
  return faults;
}

function pathsOverlap(a: readonly Piece[], b: readonly Piece[], least: number): boolean {
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    const from = Math.max(a[i].start, b[j].start);
    const to = Math.min(a[i].end, b[j].end);
    if (from <= to && piecesOverlap(a[i], b[j], from, to, least)) return true;
    if (a[i].end <= b[j].end) i++;
    else j++;
  }
  return false;
}

/** The relative path strays from its chord by at most its sag, so halving time settles the question. */
function piecesOverlap(a: Piece, b: Piece, from: number, to: number, least: number): boolean {
  const [a0, b0, a1, b1] = [at(a, from), at(b, from), at(a, to), at(b, to)];
  const [x, y, z] = [a0.x - b0.x, a0.y - b0.y, a0.z - b0.z];
  const [dx, dy, dz] = [a1.x - b1.x - x, a1.y - b1.y - y, a1.z - b1.z - z];
  const share = Math.max(0, Math.min(1, -(x * dx + y * dy + z * dz) / (dx * dx + dy * dy + dz * dz) || 0));
  const nearest = size(x + dx * share, y + dy * share, z + dz * share);
  const pull = (column: Column): number => a.row[column] - b.row[column];
  const sag =
    (size(pull(Column.AccelerationX), pull(Column.AccelerationY), pull(Column.AccelerationZ)) * (to - from) ** 2) / 8;
  if (nearest - sag >= least) return false;
  if (sag < 1e-9) return true;
  const middle = (from + to) / 2;
  return piecesOverlap(a, b, from, middle, least) || piecesOverlap(a, b, middle, to, least);
}

function leavesPlayingArea(piece: Piece, table: Table): boolean {
  const { ballRadius, rail } = table;
  const fastest = Math.max(speedAt(piece, piece.start), speedAt(piece, piece.end));
  for (let time = piece.start; ;) {
    const place = at(piece, time);
    if (place.z < ballRadius - TOUCHING) return true;
    const room = Math.min(table.length / 2 - Math.abs(place.x), table.width / 2 - Math.abs(place.y)) - 2 * ballRadius;
    if (room < 0 && place.z - ballRadius < rail.height - TOUCHING) {
      const toWall = Math.min(
        ...table.cushions.map((cushion) => distance(nearestOnSegment(place, cushion), place)),
        ...nearestPocket(table, place).jaws.map((jaw) => Math.max(0, distanceToJaw(jaw, place))),
      );
      if (size(toWall, Math.max(0, place.z - rail.height), 0) < ballRadius - TOUCHING) return true;
      // The last instant of a pot is on the fall itself.
      if (time < piece.end && surfaceAt(table, place) !== "bed") return true;
    }
    if (time >= piece.end) return false;
    time = Math.min(piece.end, time + Math.max(room, EDGE_STEP) / fastest);
  }
}

function restFaults({ outcome, paths }: Simulation, ball: number, path: readonly Piece[], table: Table): string[] {
  const id = BALL_IDS[ball];
  const place = outcome.layout[id];
  const fates = [place, outcome.potted.includes(id), outcome.forcedOff?.includes(id)].filter(Boolean).length;
  const played = paths.firstPiece[ball + 1] > paths.firstPiece[ball];
  if (fates !== (played ? 1 : 0)) return [`${id} has ${fates} fates`];
  if (!place) return [];
  const last = path[path.length - 1];
  const end = at(last, last.end);
  const still = speedAt(last, last.end) === 0 && end.z === table.ballRadius && distance(end, place) === 0;
  return still && isOnBed(place, { table }) ? [] : [`${id} does not finish at rest on the bed`];
}
