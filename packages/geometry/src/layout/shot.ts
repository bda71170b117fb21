import { describeValue, SnookerError } from "../error";
import { wrapAngle } from "../math/trigonometry";
import type { Shot, Tip } from "../types";
import { knownKeys, rejectUnknownKeys } from "../unknown-keys";

/** Tuned: the fastest stroke, in m/s. It is beyond the hardest that a snooker player hits. */
export const MAX_SPEED = 12;

/** The widest angle, in radians, whose sine we give accurately. */
const MAX_ANGLE = 1e6;

// Grid steps in one unit: 1 µrad of aim, 1 mm/s, 0.001 of a radius and 0.1 mrad of elevation.
const ANGLE_STEPS = 1e6;
const SPEED_STEPS = 1e3;
const TIP_STEPS = 1e3;
const ELEVATION_STEPS = 1e4;

/** A share of a grid step that absorbs rounding, so that snapping twice changes nothing. */
const SLACK = 1e-6;

const SHOT_FIELDS = /* @__PURE__ */ knownKeys<Shot>({ angle: true, speed: true, tip: true, elevation: true });
const TIP_FIELDS = /* @__PURE__ */ knownKeys<Tip>({ side: true, height: true });

/**
 * Throws unless a cue could play this shot. The codes are `invalid-shot`, `unknown-option`, `not-finite`,
 * `angle-out-of-range`, `speed-out-of-range`, `tip-off-ball` and `elevation-out-of-range`. A miscue is a valid shot.
 */
export function validateShot(shot: Shot): void {
  if (typeof shot !== "object" || shot === null) {
    throw new SnookerError("invalid-shot", `The shot is ${describeValue(shot)}. Give { angle, speed }.`, { shot });
  }
  // This runs before every simulation, and comparing names is quicker than looking them up.
  for (const key in shot) {
    if (key !== "angle" && key !== "speed" && key !== "tip" && key !== "elevation") {
      rejectUnknownKeys(shot, SHOT_FIELDS, "a shot");
    }
  }
  const { angle, speed, tip, elevation = 0 } = shot;
  if (!(Number.isFinite(angle) && Math.abs(angle) <= MAX_ANGLE)) {
    refuse("angle-out-of-range", "angle", angle, "Give radians anticlockwise from +x, between −π and π");
  }
  if (!(Number.isFinite(speed) && speed > 0 && speed <= MAX_SPEED)) {
    refuse("speed-out-of-range", "speed", speed, `Give the cue ball's speed in m/s, above 0 and at most ${MAX_SPEED}`);
  }
  if (!(Number.isFinite(elevation) && elevation >= 0 && elevation <= Math.PI / 2)) {
    refuse("elevation-out-of-range", "elevation", elevation, "Give radians, from 0 (level) to π/2 (upright)");
  }
  if (tip === undefined) return;
  for (const key in tip) if (key !== "side" && key !== "height") rejectUnknownKeys(tip, TIP_FIELDS, "a shot's tip");
  const remedy = "Give { side, height } in ball radii, less than 1 from the centre";
  if (!Number.isFinite(tip?.side)) refuse("not-finite", "tip.side", tip?.side, remedy);
  if (!Number.isFinite(tip.height)) refuse("not-finite", "tip.height", tip.height, remedy);
  const offset = Math.sqrt(tip.side * tip.side + tip.height * tip.height);
  if (offset >= 1) refuse("tip-off-ball", "tip offset", offset, remedy);
}

function refuse(code: string, field: string, value: unknown, remedy: string): never {
  const message = `The shot's ${field} is ${describeValue(value)}. ${remedy}.`;
  throw new SnookerError(Number.isFinite(value) ? code : "not-finite", message, { field, value });
}

/**
 * Moves a shot onto a fine grid, so that it is short to write and exact to read: 1 µrad of aim, 1 mm/s, 0.001 of a
 * radius and 0.1 mrad of elevation. The tip rounds inward and the elevation upward, so that snapping never causes a
 * miscue or lowers the cue.
 */
export function snapShot(shot: Shot): Shot {
  validateShot(shot);
  const { angle, speed, tip, elevation } = shot;
  const halfTurn = Math.floor(Math.PI * ANGLE_STEPS);
  const aim = Math.max(-halfTurn, Math.min(halfTurn, Math.round(wrapAngle(angle) * ANGLE_STEPS)));
  // Adding zero turns −0, which JSON would lose, into 0.
  return {
    angle: aim / ANGLE_STEPS + 0,
    speed: Math.max(1, Math.round(speed * SPEED_STEPS)) / SPEED_STEPS,
    ...(tip && { tip: { side: snapOffset(tip.side), height: snapOffset(tip.height) } }),
    ...(elevation !== undefined && { elevation: snapElevation(elevation) }),
  };
}

function snapOffset(offset: number): number {
  return (Math.sign(offset) * Math.floor(Math.abs(offset) * TIP_STEPS + SLACK)) / TIP_STEPS + 0;
}

function snapElevation(elevation: number): number {
  const upright = Math.floor((Math.PI / 2) * ELEVATION_STEPS);
  return Math.min(upright, Math.ceil(elevation * ELEVATION_STEPS - SLACK)) / ELEVATION_STEPS + 0;
}
