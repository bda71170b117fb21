import type { FrameState } from "./frame";

/** What a new turn starts without, unless a rule says otherwise. */
export const FRESH_TURN = {
  standIn: false,
  break: 0,
  freeBall: false,
  afterFoul: null,
  misses: 0,
  missRun: 0,
  warned: false,
  idleStrokes: 0,
  lots: false,
} as const satisfies Partial<FrameState>;
