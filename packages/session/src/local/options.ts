import { SnookerError } from "@snooker/geometry";
import { describeValue, knownKeys, rejectUnknownKeys } from "@snooker/geometry/internal";
import { type AnyFrame, assertMatch, type Frame, isTimed, type Match, type Seat, type Simulator } from "@snooker/rules";
import type { ClockReading } from "../host";
import type { Cueing } from "../turn/judge-move";
import type { TimedSimulation } from "../turn/turn";
import type { Clock } from "./clock";

/** Options of `createHost`. */
export interface HostOptions<F extends AnyFrame = Frame, S extends TimedSimulation = TimedSimulation> {
  /** A new match, or one to go on with. */
  readonly match: Match<F>;
  /** `simulate` of @snooker/physics, or your own. A scoreboard needs none. */
  readonly simulator?: Simulator<S> | undefined;
  /** `systemClock`, or your own. Only a Shoot Out or a match with a shot clock needs one. */
  readonly clock?: Clock | undefined;
  /** The seats that may be moved for. All of them, if left out. */
  readonly seats?: readonly Seat[] | undefined;
  /** Adds an error to strokes. If left out, each is played exactly as it was submitted. */
  readonly cueing?: Cueing | undefined;
  /**
   * Numbers in [0, 1), which seed `cueing`. If left out, they follow from the match's seed and the ply, so that
   * opening a saved match again never earns a different stroke.
   */
  readonly random?: (() => number) | undefined;
  /** The seconds that a seat is charged for its stroke on any device, as a computer is. Nothing, for real time. */
  readonly fixedShotTime?: ((seat: Seat, frame: F) => number | undefined) | undefined;
  /** What `readClocks` last gave for this match at this ply, so that the clocks go on from there. */
  readonly clocks?: Pick<ClockReading, "elapsed" | "shotTime"> | undefined;
}

const KEYS = knownKeys<HostOptions>({
  match: true,
  simulator: true,
  clock: true,
  seats: true,
  cueing: true,
  random: true,
  fixedShotTime: true,
  clocks: true,
});

/** Throws unless a host can be made of these options. */
export function validateOptions<F extends AnyFrame>(options: HostOptions<F>): void {
  rejectUnknownKeys(options, KEYS, "the options of createHost");
  const { match, seats, clocks } = options;
  validateMatch(match, options);
  if (seats && !seats.every((seat) => Number.isInteger(seat) && seat in match.players)) {
    const message = `options.seats is [${seats.join(", ")}], but there are ${match.players.length} players. Count from 0.`;
    throw new SnookerError("invalid-seat", message, { seats });
  }
  if (clocks && ![clocks.elapsed, clocks.shotTime].every((seconds) => Number.isFinite(seconds) && seconds >= 0)) {
    throw new SnookerError(
      "invalid-option",
      "options.clocks needs `elapsed` and `shotTime`, as `readClocks` gives them.",
    );
  }
}

/** Throws unless this is a match, and the host has what it needs to run it. */
export function validateMatch(
  match: Match<AnyFrame>,
  { simulator, clock }: Pick<HostOptions, "simulator" | "clock">,
): void {
  assertMatch(match);
  if (match.frame.layout && typeof simulator !== "function") {
    const message = `options.simulator is ${describeValue(simulator)}. Pass \`simulate\` from @snooker/physics.`;
    throw new SnookerError("missing-simulator", message);
  }
  if (!clock && (match.shotClock || isTimed(match.frame))) {
    throw new SnookerError("missing-clock", "This match is played against a clock. Pass `clock: systemClock`.");
  }
}
