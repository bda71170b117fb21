import { BALL_IDS, type BallId, type Vector3 } from "@snooker/geometry";
import { knownKeys, rejectUnknownKeys } from "@snooker/geometry/internal";
import type { Simulation } from "../data/simulation";
import { positionAt } from "./sample";

/** Part of a shot, in seconds from the strike. */
export interface TraceOptions {
  /** 0 if left out. */
  readonly from?: number;
  /** The end of the shot if left out. */
  readonly to?: number;
}

const OPTIONS = /* @__PURE__ */ knownKeys<TraceOptions>({ from: true, to: true });

/** Tuned: in seconds. Under the cloth's friction a curve strays under 0.3 mm from a chord this long. */
const CHORD = 0.03;

/**
 * One ball's path as points to join, in metres, with a corner at each of its events. It ends where the ball stops or
 * leaves play, and is empty if the ball was not in the shot.
 */
export function tracePath(simulation: Simulation, id: BallId, options: TraceOptions = {}): Vector3[] {
  rejectUnknownKeys(options, OPTIONS, "the options of tracePath");
  const { from = 0, to = Infinity } = options;
  const points: Vector3[] = [];
  const add = (time: number): void => {
    const point = { x: 0, y: 0, z: 0 };
    if (positionAt(simulation, id, time, point)) points.push(point);
  };
  add(from);
  let last = from;
  let straight = false;
  for (const { kind, time, balls } of simulation.events) {
    if (!balls.includes(id)) continue;
    const end = Math.min(time, to);
    const chords = end <= last ? 0 : straight ? 1 : Math.ceil((end - last) / CHORD);
    for (let left = chords - 1; left >= 0; left--) add(end - ((end - last) * left) / chords);
    if (kind === "pot" || kind === "forced-off") break;
    last = Math.max(last, end);
    straight = kind === "roll" || kind === "stop";
  }
  return points;
}

/** `tracePath` for every ball that moved, in the form that `diagram` of @snooker/geometry draws. */
export function tracePaths(simulation: Simulation): { readonly ball: BallId; readonly points: readonly Vector3[] }[] {
  return BALL_IDS.map((ball) => ({ ball, points: tracePath(simulation, ball) })).filter(
    ({ points }) => points.length > 1,
  );
}
