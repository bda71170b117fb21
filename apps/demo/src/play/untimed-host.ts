import { ENGINE_VERSION, simulate, type Simulation } from "@snooker/physics";
import { type Frame, type Match, newMatch } from "@snooker/rules";
import { type Clock, createHost, type LocalHost } from "@snooker/session";

const STOPPED: Clock = { now: () => 0, after: () => () => undefined };

/** One frame from a position. */
export function matchFrom(start: Frame): Match {
  return newMatch({ start, engine: ENGINE_VERSION });
}

/** A host for practice from a position. Nobody is hurried, even in a Shoot Out. */
export function createUntimedHost(start: Frame): LocalHost<Frame, Simulation> {
  return createHost({ match: matchFrom(start), simulator: simulate, clock: STOPPED });
}
