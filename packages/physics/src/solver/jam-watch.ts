// Balls that are wedged with no slack, such as a frozen line from one cushion to another, would pass an impulse to and
// fro for ever without the clock moving. So every long run of events must show progress, or its balls are stopped.

import { TOUCHING } from "@snooker/geometry/internal";
import { isOverHole } from "../detect/past-fall";
import { predict } from "../detect/predict";
import { energyNow } from "../motion/advance";
import { beginRest } from "../motion/begin-phase";
import { recordEvent } from "../record/recorder";
import { type Ball, isAloft, Phase } from "../world/ball";
import type { World } from "../world/world";
import { arrive, changeCourse, settleOffBed } from "./course";

/** Tuned: the events between two looks. The hardest break takes about a tenth as many in all. */
export const EVENTS_A_LOOK = 8192;

/** Tuned: between two looks the clock must gain this many seconds, or the busy balls lose this share of their energy. */
const LEAST_TIME = 1e-3;
const LEAST_LOSS = 0.01;

/** Tuned: a ball that changes course this often between two looks is busy. Of 22 balls, some always are. */
const BUSY = 16;

/** How things stood at one look. */
export interface Look {
  readonly time: number;
  readonly courses: readonly number[];
  readonly energies: readonly number[];
}

/** Stops the balls that have made no progress since the last look, if any, and returns this look. */
export function lookForJam(last: Look | undefined, world: World): Look {
  const { balls, now } = world;
  const energyOf = (ball: Ball): number => (ball.phase === Phase.Absent ? 0 : energyNow(ball, world));
  if (last && now - last.time < LEAST_TIME) {
    const busy = balls.filter(
      ({ phase, course, index }) => phase !== Phase.Absent && course - last.courses[index] >= BUSY,
    );
    const before = busy.reduce((sum, { index }) => sum + last.energies[index], 0);
    if (busy.reduce((sum, ball) => sum + energyOf(ball), 0) > (1 - LEAST_LOSS) * before) {
      for (const ball of busy) stopDead(ball, world);
      for (const ball of busy) predict(ball, world);
    }
  }
  return { time: now, courses: balls.map(({ course }) => course), energies: balls.map(energyOf) };
}

function stopDead(ball: Ball, world: World): void {
  arrive(ball, world);
  if (ball.z > TOUCHING || (isAloft(ball) && isOverHole(ball, world))) return settleOffBed(ball, world);
  ball.z = ball.wz = 0;
  beginRest(ball);
  if (world.recording) recordEvent(world, "stop", ball, 0);
  changeCourse(ball, world);
}
