import {
  bearing,
  distance,
  minimumElevation,
  wrapAngle,
  type Layout,
  type Point,
  type Shot,
  type Table,
  type Tip,
} from "@snooker/geometry";
import { atan2, cos, sin, snapShot } from "@snooker/geometry/internal";
import type { FirstContact } from "@snooker/physics";

/** A table, and a way to play a shot on it as far as the first contact. */
export interface Sighter {
  readonly table: Table;
  contact(layout: Layout, shot: Shot): FirstContact | undefined;
}

/** All of a shot but its aim. Without an elevation, the cue is as level as it can be. */
export interface Cueing {
  readonly speed: number;
  readonly tip: Tip;
  readonly elevation?: number;
}

/** Where a ball is to be sent. */
export interface Errand {
  readonly object: Point;
  /** In radians. */
  readonly heading: number;
  /** Solving stops one step after the heading is within this many radians, which leaves a seventh of it or less. */
  readonly tolerance: number;
}

/** The shot that runs an errand, and the last stroke that was tried on the way to it, which is all but the same. */
export interface Solution {
  readonly shot: Required<Shot>;
  /** The two balls alone. */
  readonly pair: Layout;
  /** That stroke's aim, and the object ball's heading and its speed in m/s once it rolled. */
  readonly tried: number;
  readonly sent: number;
  readonly pace: number;
}

/** Tuned: in radians. The cue is raised this much more than it must be, so that correcting the aim leaves it clear. */
const HEADROOM = 0.002;

/** Tuned: a solve that has not settled after this many contacts never will. */
const MOST_STEPS = 6;

/** Tuned: the cue ball has made half its swerve after this many metres, times the square of its speed in m/s. */
const SLIDE = 0.05;

/** Tuned: the shares of the whole swerve to allow for, when the first guess misses. */
const SWERVE_SHARES = [0.7, 0.95, 0.45, 0.2];

/** Derived: how far the cue ball has turned once it rolls, in radians anticlockwise. */
function swerveOf({ side, height }: Tip, elevation: number): number {
  return side === 0 ? 0 : atan2(-side * sin(elevation), cos(elevation) + height);
}

/** About how far side deflects the cue ball, in radians anticlockwise. */
export function squirtOf(side: number, { params }: Table): number {
  return (side * params.squirt) / params.miscueLimit;
}

/** The snapped shot along `angle`, with the cue raised clear of the balls and the rail. */
export function shotAlong(layout: Layout, angle: number, { speed, tip, elevation = 0 }: Cueing, table: Table): Shot {
  const least = minimumElevation(layout, { angle, speed, tip }, { table }) + HEADROOM;
  return snapShot({ angle, speed, tip, elevation: Math.min(Math.PI / 2, Math.max(elevation, least)) });
}

/** The straight line to the ghost ball that sends `object` along `heading`. None for a cut past 90°. */
export function ghostBearing(cue: Point, object: Point, heading: number, table: Table): number | undefined {
  const x = cos(heading);
  const y = sin(heading);
  const toX = object.x - 2 * table.ballRadius * x - cue.x;
  const toY = object.y - 2 * table.ballRadius * y - cue.y;
  return toX * x + toY * y > 0 ? atan2(toY, toX) : undefined;
}

/**
 * The shot that runs an errand. Each step plays the two balls alone to their contact, measures the throw and the cue
 * ball's drift by squirt and swerve, and aims again with both allowed for. Other balls only raise the cue.
 */
export function solveAim(sighter: Sighter, layout: Layout, errand: Errand, cueing: Cueing): Solution | undefined {
  const { table } = sighter;
  const { object, heading, tolerance } = errand;
  const cue = layout.cue as Point;
  const pair = { cue, black: object };
  const squirt = squirtOf(cueing.tip.side, table);
  let line = ghostBearing(cue, object, heading, table);
  if (line === undefined) return undefined;
  const { speed, tip, elevation = 0 } = shotAlong(layout, line - squirt, cueing, table);
  const swerve = swerveOf(cueing.tip, elevation);
  const range = distance(cue, object);
  let drift = squirt + (swerve * range) / (range + SLIDE * speed * speed);

  for (let step = 0; step < MOST_STEPS; step++) {
    let angle = line - drift;
    let hit = sighter.contact(pair, { angle, speed, tip, elevation });
    // If the guess at the swerve carried it past the ball, any hit on the full ball shows by how much.
    for (let i = 0; !hit && step === 0 && swerve !== 0 && i < SWERVE_SHARES.length; i++) {
      angle = bearing(cue, object) - squirt - swerve * (SWERVE_SHARES[i] as number);
      hit = sighter.contact(pair, { angle, speed, tip, elevation });
    }
    if (!hit) return undefined;
    const sent = sentAlong(hit);
    drift = wrapAngle(bearing(cue, hit.cue.position) - angle);
    line = ghostBearing(cue, object, heading - wrapAngle(sent - bearing(hit.cue.position, object)), table);
    if (line === undefined) return undefined;
    if (Math.abs(wrapAngle(sent - heading)) >= tolerance) continue;
    const { x, y } = hit.object.rollingVelocity;
    const shot = snapShot({ angle: line - drift, speed, tip, elevation }) as Required<Shot>;
    return { shot, pair, tried: angle, sent, pace: Math.sqrt(x * x + y * y) };
  }
  return undefined;
}

/** The heading of the ball that was hit, once it rolls. */
export function sentAlong({ object: { rollingVelocity } }: FirstContact): number {
  return atan2(rollingVelocity.y, rollingVelocity.x);
}
