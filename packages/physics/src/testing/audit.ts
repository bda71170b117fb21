// Checks a whole recorded path, since balls that pass through each other can still finish apart. It uses none of the
// solver's detection: gaps are bounded by halving time, and the table's edge is asked of @snooker/geometry.

import { BALL_IDS, isOnBed, type Table } from "@snooker/geometry";
import { TOUCHING } from "@snooker/geometry/internal";
import type { Simulation } from "../data/simulation";
import { trespass } from "./audit-edges";
import { type Piece, piecesInPlay, size } from "./pieces";

/** The most that the floor under the separation speed may add to a ball's energy in one event, in J/kg. */
const ENERGY_ALLOWANCE = 7e-6;

/** Everything wrong with a simulation, in words. Empty when it is sound. */
export function audit(simulation: Simulation, table: Table): string[] {
  const { pieces } = simulation.paths;
  let sum = simulation.duration;
  for (let i = 0; i < pieces.length; i++) sum += pieces[i];
  if (!Number.isFinite(sum)) return ["a number is not finite"];

  const paths = BALL_IDS.map((_, ball) => piecesInPlay(simulation, ball));
  const faults = energyFaults(simulation, paths, table);
  paths.forEach((path, a) => {
    const id = BALL_IDS[a];
    if (path.some((piece, i) => i > 0 && isBroken(path[i - 1], piece))) faults.push(`${id} jumps from place to place`);
    for (const piece of path) {
      const solid = trespass(piece, table);
      if (!solid) continue;
      faults.push(`${id} enters ${solid}`);
      break;
    }
    for (let b = 0; b < a; b++) {
      if (pathsOverlap(path, paths[b], 2 * table.ballRadius - TOUCHING)) faults.push(`${id} overlaps ${BALL_IDS[b]}`);
    }
    const fault = restFault(simulation, a, path, table);
    if (fault) faults.push(fault);
  });
  return faults;
}

function isBroken(before: Piece, { start, x, y, z }: Piece): boolean {
  return start < before.start || size(before.xAt(start) - x, before.yAt(start) - y, before.zAt(start) - z) > 1e-8;
}

/** The energy of a ball's travel and spin, in J/kg. */
function motionAt(piece: Piece, time: number, { ballRadius }: Table): number {
  const speed = piece.speedAt(time);
  const spin = piece.spinAt(time) * ballRadius;
  return (speed * speed) / 2 + (spin * spin) / 5;
}

function energyAt(piece: Piece, time: number, table: Table): number {
  return motionAt(piece, time, table) + table.params.gravity * (piece.zAt(time) - table.ballRadius);
}

function energyFaults({ events }: Simulation, paths: readonly Piece[][], table: Table): string[] {
  const faults: string[] = [];
  const gains = new Map<number, number>();
  for (const path of paths) {
    let last = NaN;
    for (const piece of path) {
      const { start, end } = piece;
      const first = energyAt(piece, start, table);
      if (first - last > ENERGY_ALLOWANCE) gains.set(start, 0);
      const middle = energyAt(piece, (start + end) / 2, table);
      last = energyAt(piece, end, table);
      if (middle > first + 7e-12 || last > middle + 7e-12) faults.push(`energy rises between events, after ${start} s`);
    }
  }
  // Where one ball gained, the others of that instant must have paid for it.
  for (const path of paths) {
    for (let i = 1; i < path.length; i++) {
      const { start } = path[i];
      const gain = gains.get(start);
      if (gain === undefined) continue;
      gains.set(start, gain + energyAt(path[i], start, table) - energyAt(path[i - 1], start, table));
    }
    // A ball that leaves play at an impact has no later piece to show what it paid. It could pay all of its motion.
    const last = path.at(-1);
    const gain = last && gains.get(last.end);
    if (last && gain !== undefined) gains.set(last.end, gain - motionAt(last, last.end, table));
  }
  for (const [time, gain] of gains) {
    if (gain <= ENERGY_ALLOWANCE) continue;
    const count = events.filter((event) => event.time === time).length;
    if (gain > ENERGY_ALLOWANCE * count) {
      faults.push(`${count} events at ${time} s add ${gain * table.params.ballMass} J`);
    }
  }
  return faults;
}

function pathsOverlap(first: readonly Piece[], second: readonly Piece[], least: number): boolean {
  for (let i = 0, j = 0; i < first.length && j < second.length;) {
    const a = first[i];
    const b = second[j];
    if (a.minX < b.maxX + least && b.minX < a.maxX + least && a.minY < b.maxY + least && b.minY < a.maxY + least) {
      const from = Math.max(a.start, b.start);
      const to = Math.min(a.end, b.end);
      if (from <= to && piecesOverlap(a, b, from, to, least)) return true;
    }
    if (a.end <= b.end) i++;
    else j++;
  }
  return false;
}

/** The relative path strays from its chord by at most its sag, so halving time settles the question. */
function piecesOverlap(a: Piece, b: Piece, from: number, to: number, least: number): boolean {
  const x = a.xAt(from) - b.xAt(from);
  const y = a.yAt(from) - b.yAt(from);
  const z = a.zAt(from) - b.zAt(from);
  const dx = a.xAt(to) - b.xAt(to) - x;
  const dy = a.yAt(to) - b.yAt(to) - y;
  const dz = a.zAt(to) - b.zAt(to) - z;
  const share = Math.max(0, Math.min(1, -(x * dx + y * dy + z * dz) / (dx * dx + dy * dy + dz * dz) || 0));
  const nearest = size(x + dx * share, y + dy * share, z + dz * share);
  const sag = (size(a.ax - b.ax, a.ay - b.ay, a.az - b.az) * (to - from) * (to - from)) / 8;
  if (nearest - sag >= least) return false;
  if (sag < 1e-9) return true;
  const middle = (from + to) / 2;
  return piecesOverlap(a, b, from, middle, least) || piecesOverlap(a, b, middle, to, least);
}

function restFault(
  { outcome, paths }: Simulation,
  ball: number,
  path: readonly Piece[],
  table: Table,
): string | undefined {
  const id = BALL_IDS[ball];
  const place = outcome.layout[id];
  const fates = Number(!!place) + Number(outcome.potted.includes(id)) + Number(!!outcome.forcedOff?.includes(id));
  const played = paths.firstPiece[ball + 1] > paths.firstPiece[ball];
  if (fates !== (played ? 1 : 0)) return `${id} has ${fates} fates`;
  if (!place) return undefined;
  const last = path[path.length - 1];
  const still = last.speedAt(last.end) === 0 && last.z === table.ballRadius && last.x === place.x && last.y === place.y;
  // Asking is slow, and a ball this far from every cushion is on the bed.
  const room = Math.min(table.length / 2 - Math.abs(place.x), table.width / 2 - Math.abs(place.y));
  const onBed = room > 4 * table.ballRadius || isOnBed(place, { table });
  return still && onBed ? undefined : `${id} does not finish at rest on the bed`;
}
