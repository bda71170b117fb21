import type { Boundary } from "../detect/boundary";
import { INSTANT, meetsSeveral, Next, nextKind, nextTarget, nextTime, predict, targetCourse } from "../detect/predict";
import { BALLS, clock, course } from "../motion/state";
import { handleAllPairs, handlePair } from "./ball-events";
import { NOBODY } from "./jump-watch";
import { handleLoneEvent } from "./lone-events";
import { seen } from "./witness";

/**
 * Goes from event to event until every ball is at rest, `lastTime` is past or, with `toFirstHit`, the cue ball
 * has hit one.
 * Returns false if that takes more than `maxEvents`.
 */
export function runEvents(boundary: Boundary, maxEvents: number, toFirstHit: boolean, lastTime: number): boolean {
  for (let events = 0; !(toFirstHit && seen.hasHit); events++) {
    let ball = NOBODY;
    let earliest = Infinity;
    let runnerUp = Infinity;
    for (let candidate = 0; candidate < BALLS; candidate++) {
      const time = nextTime[candidate];
      if (time >= runnerUp) continue;
      runnerUp = Math.max(time, earliest);
      if (time < earliest) {
        earliest = time;
        ball = candidate;
      }
    }
    if (ball === NOBODY || earliest > lastTime) break;
    if (events >= maxEvents) return false;
    clock.now = Math.max(clock.now, earliest);

    const other = nextTarget[ball];
    if (nextKind[ball] !== Next.Ball) {
      handleLoneEvent(ball, boundary);
    } else if (course[other] !== targetCourse[ball]) {
      predict(ball, boundary);
    } else if (meetsSeveral[ball] === 0 && runnerUp > earliest + INSTANT) {
      handlePair(ball, other, boundary);
    } else {
      // Lone events of this instant go first, so that every contact which they cause is solved with the rest.
      const lone = earliestLoneEvent();

      if (lone === NOBODY || nextTime[lone] > earliest + INSTANT) events += handleAllPairs(ball, other, boundary) - 1;
      else {
        clock.now = Math.max(clock.now, nextTime[lone]);
        handleLoneEvent(lone, boundary);
      }
    }
  }
  return true;
}

function earliestLoneEvent(): number {
  let lone = NOBODY;
  let earliest = Infinity;
  for (let ball = 0; ball < BALLS; ball++) {
    if (nextKind[ball] === Next.Ball || nextTime[ball] >= earliest) continue;
    earliest = nextTime[ball];
    lone = ball;
  }
  return lone;
}
