import { SnookerError } from "@snooker/geometry";
import { applyEntry, encodeEntry, frameAt, hashFrame, parseMatch, undoMove } from "@snooker/rules";
import type { AnyFrame, Match, MoveRecord, Seat } from "@snooker/rules";
import type { HostEvent, HostState, Moved } from "../host";
import type { Update } from "../protocol/messages";
import type { TimedSimulation } from "../turn/turn";

type State = HostState<AnyFrame>;
type Step = Moved<AnyFrame, TimedSimulation>;

/** What a mirror's host should tell its listeners. */
export type MirrorEvent = HostEvent<AnyFrame, TimedSimulation>;

/** Tuned: the most missed moves that are shown one by one. Watching more would use up the viewer's own shot clock. */
const MOST_SHOWN = 3;

/** A copy of a server's match, which may be one stroke ahead of it. */
export class Mirror {
  /** As the server last had it. */
  confirmed: State;
  /** An own stroke that is being shown before the server has answered. */
  #guess: { readonly step: Step; readonly state: State } | undefined;

  constructor(
    update: Update,
    opening: string,
    private readonly scoreboard: boolean,
  ) {
    this.confirmed = { match: this.#parse(opening), ply: 0 };
    this.follow({ ...update, hash: undefined });
  }

  /** As it should be shown. */
  get state(): State {
    return this.#guess?.state ?? this.confirmed;
  }

  /** Shows a stroke that the server has yet to confirm. */
  guess(seat: Seat, match: Match<AnyFrame>, simulation: TimedSimulation | undefined): Step {
    const step = { ...stepTo(match, this.confirmed, seat), simulation };
    this.#guess = { step, state: { match, ply: step.ply } };
    return step;
  }

  /** Takes back a stroke that the server has refused, if one is being shown. */
  retract(): MirrorEvent[] {
    if (!this.#guess) return [];
    this.#guess = undefined;
    return [{ kind: "replaced", ...this.confirmed }];
  }

  /** Applies an update, or throws and changes nothing if it does not fit. With an `opening`, it starts afresh. */
  follow(
    update: Pick<Update, "from" | "entries"> & { hash: string | undefined },
    opening: string | null = null,
  ): MirrorEvent[] {
    const before = this.confirmed;
    let state = opening === null ? before : { match: this.#parse(opening), ply: 0 };
    while (state.ply > update.from) state = { match: undoMove(state.match), ply: state.ply - 1 };
    if (state.ply < update.from) throw outOfStep();
    const isSequel = state === before && update.entries.length <= MOST_SHOWN;
    const steps: Step[] = [];
    for (const { entry, seat } of update.entries) {
      const match = applyEntry(state.match, entry);
      if (isSequel) steps.push(stepTo(match, state, seat));
      state = { match, ply: state.ply + 1 };
    }
    // A whole match is all that there is to ask for, so it is taken as it comes.
    if (opening === null && update.hash !== undefined && hashFrame(state.match.frame) !== update.hash)
      throw outOfStep();
    if (state === before) return [];

    const guess = this.#guess;
    this.#guess = undefined;
    this.confirmed = state;
    if (!isSequel || (guess && !looksAlike(guess.step, steps[0] as Step))) return [{ kind: "replaced", ...state }];
    if (guess && steps.length === 1 && encodeEntry(guess.step) === update.entries[0]?.entry)
      this.confirmed = guess.state;
    return steps.slice(guess ? 1 : 0);
  }

  #parse(opening: string): Match<AnyFrame> {
    const parsed = this.scoreboard ? parseMatch(opening, { scoreboard: true }) : parseMatch(opening);
    if (!parsed.ok) throw parsed.error;
    return parsed.match;
  }
}

/** The event for a match that is one move on from `before`. */
function stepTo(match: Match<AnyFrame>, before: State, seat: Seat | null): Step {
  const frameIndex = before.match.frames.length - 1;
  const { move, ruling } = match.frames[frameIndex]?.moves.at(-1) as MoveRecord<AnyFrame>;
  const frames = { before: before.match.frame, frame: frameAt(match, frameIndex) };
  return { kind: "moved", match, ply: before.ply + 1, seat, move, ...frames, ruling, simulation: undefined };
}

/** Whether two moves came to the same. In a Shoot Out, the server's clock always reads a little differently. */
function looksAlike(...steps: [Step, Step]): boolean {
  const [first, second] = steps.map(({ seat, ruling, frame }) =>
    [seat, ruling.kind, hashFrame({ ...frame, elapsed: 0 })].join(),
  );
  return first === second;
}

function outOfStep(): SnookerError {
  return new SnookerError("out-of-step", "This copy of the match differs from the server's.");
}
