export type {
  ClockReading,
  Host,
  HostEvent,
  HostMove,
  HostState,
  LocalHost,
  Moved,
  Replaced,
  ScoredStroke,
  Submitted,
} from "./host";

export { type Clock, systemClock } from "./local/clock";
export { createHost } from "./local/create-host";
export type { HostOptions } from "./local/options";

export { type Cueing, judgeMove, type Submission } from "./turn/judge-move";
export { notYourSeat, wrongPly } from "./turn/refusals";
export { deadlineOf, FRAME_INTERVAL, readTurn, timeCall, turnAfter, turnAt } from "./turn/turn";
export type { ClockedMatch, TimedSimulation, Turn } from "./turn/turn";
