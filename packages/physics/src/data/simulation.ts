import type { BallId, Outcome, Params, PocketId, TableOptions, Vector3 } from "@snooker/geometry";
import type { Paths } from "./paths";

/** A ball at one instant. On the cloth, `position.z` is the ball's radius. */
export interface BallState {
  /** Of its centre, in metres. */
  readonly position: Vector3;
  /** In m/s. */
  readonly velocity: Vector3;
  /** Angular velocity, in rad/s. Right-hand side is positive about z. */
  readonly spin: Vector3;
}

/** Any number of balls at one instant. */
export type BallStates = Partial<Record<BallId, BallState>>;

/**
 * What happened.
 *
 * - `strike`, `miscue`: the tip met the cue ball, and gripped or slipped.
 * - `ball`, `cushion`, `jaw`: a ball met one of these. A rattle is a run of `jaw`s.
 * - `bed`, `rail`: a ball came down on the cloth or the slate's edge, or on top of a cushion or rail.
 * - `roll`, `stop`: a ball stopped sliding, or stopped travelling.
 * - `pot`: a ball is down, and cannot return. `leather`: it met the back of the pocket. `net`: it reached the bottom.
 * - `forced-off`: a ball left play by any other way. `floor`: it landed there.
 */
export type EventKind =
  | "strike"
  | "miscue"
  | "ball"
  | "cushion"
  | "jaw"
  | "bed"
  | "rail"
  | "roll"
  | "stop"
  | "pot"
  | "leather"
  | "net"
  | "forced-off"
  | "floor";

/** One moment of a shot. */
export interface ShotEvent {
  readonly kind: EventKind;
  /** Seconds from the strike. */
  readonly time: number;
  /** One ball, or the two that met. */
  readonly balls: readonly BallId[];
  /** The ball's centre, or the point where two balls touched, in metres. */
  readonly position: Vector3;
  /** The closing speed of an impact, or else the ball's own speed, in m/s. */
  readonly speed: number;
  /** For `pot`, `leather` and `net`. */
  readonly pocket?: PocketId;
}

/** A whole shot. It survives `structuredClone`, so it can come from a worker. */
export interface Simulation {
  readonly outcome: Outcome;
  /** In order of time. */
  readonly events: readonly ShotEvent[];
  /** Seconds until nothing moves, spins or falls. */
  readonly duration: number;
  /** Each ball's motion. The format is private: read it with `sample` and `positionAt`. */
  readonly paths: Paths;
}

/** Options of every function that runs the solver. */
export interface SimulateOptions extends TableOptions {
  /** Coefficients to use in place of the table's. */
  readonly params?: Partial<Params>;
  /** The most events to work through before throwing `too-many-events`. 500,000 if left out. */
  readonly maxEvents?: number;
}
