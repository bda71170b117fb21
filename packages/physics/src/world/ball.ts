/** How many balls there can be. */
export const BALLS = 22;
/** One bit for each of them. */
export const ALL_BALLS = 0x3fffff;

/** Derived: the 5/2 in a solid sphere's response to a glancing impulse, from its inertia of (2/5)mR². */
export const SPIN_GAIN = 2.5;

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

/** What a ball meets next. */
export const enum Next {
  PhaseEnd,
  Wall,
  Fall,
  Edge,
  Leather,
  Ball,
}

/** A ball as it was at its own last event. Until its next, its acceleration is constant. */
export class Ball {
  phase = Phase.Absent;
  /** Counts its changes of course, so that a prediction about an old course can be told from a live one. */
  course = 0;
  /** When the stored state held. Here and elsewhere, NaN tells an engine from the start that a field is fractional. */
  since = NaN;
  /** When the phase ends, if nothing is hit first. */
  until = NaN;
  /** When it last touched the bed. */
  lastOnBed = NaN;

  x = NaN;
  y = NaN;
  /** The height of its underside, so exactly 0 on the cloth. */
  z = NaN;
  vx = NaN;
  vy = NaN;
  vz = NaN;
  ax = NaN;
  ay = NaN;
  az = NaN;
  // Spin is held as W = Rω, in m/s, which takes the radius out of every equation.
  wx = NaN;
  wy = NaN;
  wz = NaN;

  nextTime = Infinity;
  nextKind = Next.PhaseEnd;
  /** The index of the wall, mouth or ball that it meets. */
  nextTarget = 0;
  /** The other ball's course when the contact was predicted. */
  targetCourse = 0;
  /** Whether it will meet two balls at once. */
  meetsSeveral = false;

  /** @param index Its place in `BALL_IDS`. */
  constructor(readonly index: number) {}
}

/** Whether a ball is off the cloth. */
export function isAloft(ball: Ball): boolean {
  return ball.phase >= Phase.Flying;
}
