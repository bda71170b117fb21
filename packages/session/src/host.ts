import type { SnookerError } from "@snooker/geometry";
import type {
  AnyFrame,
  Decision,
  Frame,
  Match,
  Move,
  MoveRecord,
  Ruling,
  ScoreOutcome,
  Seat,
  SeenStroke,
  Simulated,
} from "@snooker/rules";

/** A stroke on a real table: what the scorer saw, and any calls that `refereeInMatch` takes. */
export interface ScoredStroke extends SeenStroke {
  readonly outcome: ScoreOutcome;
}

/** What may be submitted: a `Move` on a simulated table, and on a scoreboard a `ScoredStroke` or a `Decision`. */
export type HostMove<F extends AnyFrame = Frame> = F extends Frame ? Move : ScoredStroke | Decision;

/** A match as its host has it. The same object is returned until something in it changes. */
export interface HostState<F extends AnyFrame = Frame> {
  readonly match: Match<F>;
  /** How many moves the match has had. The next move is submitted with this number. */
  readonly ply: number;
}

/** The clocks at one instant, in seconds. */
export interface ClockReading {
  /** Since the frame began. Only the Shoot Out limits it. */
  readonly elapsed: number;
  /** Since the striker's shot clock started. It is 0 while the last shot is being shown. */
  readonly shotTime: number;
  /** Until the shot clock runs out. */
  readonly shotLeft: number;
  /** Until a Shoot Out frame ends. Other variants have none. */
  readonly frameLeft: number | undefined;
}

/** A move has been refereed, and is in the match. */
export interface Moved<F extends AnyFrame = Frame, S extends Simulated = Simulated> extends HostState<F> {
  readonly kind: "moved";
  /** Who made it. Null if the referee did, as when a clock ran out. */
  readonly seat: Seat | null;
  /** As the record has it: with its cueing error and its clocks. */
  readonly move: MoveRecord<F>["move"];
  /** The frame in which it was made, before it. */
  readonly before: F;
  /** That frame after it, even if it has ended and `match.frame` is the next. */
  readonly frame: F;
  readonly ruling: Ruling;
  /** What the host's simulator returned for a stroke. A remote host has none: simulate `move` from `before`. */
  readonly simulation: S | undefined;
}

/** The match has changed by something other than one more move: an undo, or a server's correction. Show it afresh. */
export interface Replaced<F extends AnyFrame = Frame> extends HostState<F> {
  readonly kind: "replaced";
}

/** What a host tells its listeners, in order. Each carries the match and its ply just after the event. */
export type HostEvent<F extends AnyFrame = Frame, S extends Simulated = Simulated> = Moved<F, S> | Replaced<F>;

/** The answer to a submitted move. A refused move changes nothing. */
export type Submitted = { readonly ok: true } | { readonly ok: false; readonly error: SnookerError };

/** The owner of a match in progress, in this program or on a server. It knows nothing of the screen. */
export interface Host<F extends AnyFrame = Frame, S extends Simulated = Simulated> {
  /** The seats that this end may move for. A watcher has none. */
  readonly seats: readonly Seat[];
  getState(): HostState<F>;
  /**
   * Makes `seat`'s move, if the match is still at `ply`. It never rejects for a bad move: the answer says why it was
   * refused. The same move sent again for the same ply succeeds, and changes nothing.
   */
  submit(seat: Seat, move: HostMove<F>, ply: number): Promise<Submitted>;
  /** Calls `listener` after each change. Returns a function that stops it. */
  subscribe(listener: (event: HostEvent<F, S>) => void): () => void;
  /** The clocks as they stand, or nothing if none is running in this frame. No event tells of their ticking. */
  readClocks(): ClockReading | undefined;
  /**
   * Stops the clocks until the returned function is called, as while a menu is open or a shot is shown. The shot clock
   * runs as soon as nothing holds it. A server's clocks stop for nobody, so a remote host has no such method.
   */
  holdClocks?(): () => void;
  /** Stops the clocks and the events for good. Later moves are refused with `host-closed`. */
  close(): void;
}

/** A host in this program, which its owner may also overrule. */
export interface LocalHost<F extends AnyFrame = Frame, S extends Simulated = Simulated> extends Host<F, S> {
  holdClocks(): () => void;
  /** Makes a move as the referee: an award, a foul that was seen, or a re-rack that both sides have agreed. */
  intervene(move: Decision): Submitted;
  /** Puts another match in place of this one, as for an undo. The clocks start again from its last move. */
  replace(match: Match<F>): void;
}
