import { SnookerError, tournamentTable } from "@snooker/geometry";
import type { BallState } from "../data/simulation";

export const R = tournamentTable.ballRadius;
export const G = tournamentTable.params.gravity;

type Triple = readonly [number, number, number];

/** A ball's state from three triples. */
export function state(position: Triple, velocity: Triple = [0, 0, 0], spin: Triple = [0, 0, 0]): BallState {
  const vector = ([x, y, z]: Triple) => ({ x, y, z });
  return { position: vector(position), velocity: vector(velocity), spin: vector(spin) };
}

/** A ball rolling on the cloth. */
export function rolling(x: number, y: number, vx: number, vy: number): BallState {
  return state([x, y, R], [vx, vy, 0], [-vy / R, vx / R, 0]);
}

/** The SnookerError that a call throws. */
export function errorFrom(call: () => unknown): SnookerError {
  try {
    call();
  } catch (error) {
    if (error instanceof SnookerError) return error;
    throw error;
  }
  throw new Error("Nothing was thrown.");
}
