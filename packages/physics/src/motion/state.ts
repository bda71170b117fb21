// The solver's working memory: one array for each quantity, indexed as BALL_IDS is. It is loaded afresh for every
// shot, and the solver never calls out, so sharing it is safe.
//
// Each ball keeps its state as it was at its own last event. Between events its acceleration is constant.

/** How many balls there can be. */
export const BALLS = 22;
/** The cue ball's index. */
export const CUE = 0;

/** What a ball is doing. The last two are in the air. */
export const enum Phase {
  Absent,
  Resting,
  Rolling,
  Sliding,
  Flying,
  /** Over a hole, with its underside below the level of the bed. */
  Dropping,
}

/** One number for each ball. */
export function perBall(): Float64Array {
  return new Float64Array(BALLS);
}

export const phase = /* @__PURE__ */ new Uint8Array(BALLS);
/** Counts a ball's changes of course, so that a prediction about an old course can be told from a live one. */
export const course = /* @__PURE__ */ new Int32Array(BALLS);
/** When the stored state held. */
export const since = /* @__PURE__ */ perBall();
/** When the phase ends, if nothing is hit first. */
export const until = /* @__PURE__ */ perBall();
/** When the ball last touched the bed. */
export const lastOnBed = /* @__PURE__ */ perBall();

export const x = /* @__PURE__ */ perBall();
export const y = /* @__PURE__ */ perBall();
/** The height of the ball's underside, so exactly 0 on the cloth. */
export const z = /* @__PURE__ */ perBall();
export const vx = /* @__PURE__ */ perBall();
export const vy = /* @__PURE__ */ perBall();
export const vz = /* @__PURE__ */ perBall();
export const ax = /* @__PURE__ */ perBall();
export const ay = /* @__PURE__ */ perBall();
export const az = /* @__PURE__ */ perBall();
// Spin is held as W = Rω, in m/s, which takes the radius out of every equation.
export const wx = /* @__PURE__ */ perBall();
export const wy = /* @__PURE__ */ perBall();
export const wz = /* @__PURE__ */ perBall();

/**
 * The time of the event in hand. Here and elsewhere, numbers pass between large functions in the fields of a scratch
 * object, because an engine boxes a fractional argument on the heap. NaN marks a field as fractional from the start.
 */
export const clock = { now: NaN };

/** Derived: the 5/2 in a solid sphere's response to a glancing impulse, from its inertia of (2/5)mR². */
export const SPIN_GAIN = 2.5;
