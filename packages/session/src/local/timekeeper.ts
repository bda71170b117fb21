import type { ClockReading } from "../host";
import { type ClockedMatch, deadlineOf, readTurn, type Turn } from "../turn/turn";
import type { Clock } from "./clock";

/** The longest delay that `setTimeout` takes, in milliseconds. A longer one would run at once. */
const LONGEST_DELAY = 2 ** 31 - 1;

/** Runs one turn's clocks in a local host, where they can be held. */
export class Timekeeper {
  #match: ClockedMatch | undefined;
  #turn: Turn = { startsAt: 0, elapsed: 0 };
  /** The seconds that this turn's striker is charged, however long they take. */
  #fixedTime: number | undefined;
  #holds = 0;
  /** When the clocks stopped, while they are held. */
  #heldAt = 0;
  #cancelAlarm: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly onTimeUp: () => void,
  ) {}

  /** Starts to time a turn. */
  begin(match: ClockedMatch, turn: Turn, fixedTime: number | undefined): void {
    this.#match = match;
    this.#turn = turn;
    this.#fixedTime = fixedTime;
    this.#heldAt = this.clock.now();
    this.#setAlarm();
  }

  /** The clocks as they stand. */
  read(): ClockReading | undefined {
    const { startsAt } = this.#turn;
    const now = this.clock.now();
    // A hold stops only the striker's time. The shot before it takes as long as it takes.
    const stopsAt = Math.min(this.#holds > 0 ? Math.max(this.#heldAt, startsAt) : Infinity, this.#chargedUntil());
    return this.#readAt(Math.min(now, stopsAt));
  }

  /** The clocks with which a move made now is stamped. A shot costs its whole length, even if nobody waited for it. */
  readForMove(): ClockReading | undefined {
    if (this.#fixedTime !== undefined) return this.#readAt(this.#chargedUntil());
    const { startsAt } = this.#turn;
    return this.clock.now() < startsAt ? this.#readAt(startsAt) : this.read();
  }

  /** Stops the clocks until the returned function is called. Calling that again does nothing. */
  hold(): () => void {
    if (this.#holds++ === 0) this.#heldAt = this.clock.now();
    this.#setAlarm();
    let released = false;
    return () => {
      if (released) return;
      released = true;
      if (--this.#holds > 0) return;
      const used = Math.max(0, this.#heldAt - this.#turn.startsAt);
      this.#turn = { ...this.#turn, startsAt: this.clock.now() - used };
      this.#setAlarm();
    };
  }

  #readAt(time: number): ClockReading | undefined {
    return this.#match && readTurn(this.#match, this.#turn, time);
  }

  #chargedUntil(): number {
    return this.#turn.startsAt + 1000 * (this.#fixedTime ?? Infinity);
  }

  #setAlarm(): void {
    this.#cancelAlarm?.();
    this.#cancelAlarm = undefined;
    const deadline = this.#match && deadlineOf(this.#match, this.#turn);
    if (deadline === undefined || this.#holds > 0 || deadline > this.#chargedUntil()) return;
    const delay = Math.min(LONGEST_DELAY, Math.max(0, deadline - this.clock.now()));
    // A timer may run a little early.
    this.#cancelAlarm = this.clock.after(delay, () =>
      this.clock.now() < deadline ? this.#setAlarm() : this.onTimeUp(),
    );
  }
}
