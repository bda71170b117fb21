import { SnookerError } from "@snooker/geometry";
import type { AnyFrame, Match, Move, Seat, Simulator } from "@snooker/rules";
import type { Submitted } from "../host";
import { systemClock } from "../local/clock";
import type { CueAim, CueMessage, OfferKind, Requests, Update } from "../protocol/messages";
import { judgeMove } from "../turn/judge-move";
import { turnAfter, type TimedSimulation } from "../turn/turn";
import { answerOf, type Connection } from "./connection";
import type { Follower } from "./follower";
import type { RemoteHost } from "./types";

/** Tuned: the least time between two positions of the cue, in milliseconds. */
const CUE_INTERVAL = 100;

/** The refusals that mean that this end may be behind the server. */
const BEHIND = ["wrong-ply", "match-begun", "no-such-match"];

/** A `Host` over a followed match: the follower receives, and this sends. */
export function remoteHost(
  connection: Connection,
  follower: Follower,
  simulator: Simulator<TimedSimulation> | undefined,
): RemoteHost<AnyFrame> {
  const { id, mirror } = follower;
  const sendCue = throttled((message: CueMessage) => !follower.closed && connection.sendCue(message));
  /** The last move that awaits its answer. Moves are sent one at a time. */
  let sending: Promise<unknown> | undefined;

  async function ask<Name extends keyof Requests>(name: Name, message: Requests[Name][0]): Promise<Requests[Name][1]> {
    if (follower.closed) throw new SnookerError("host-closed", "This host has been closed, so it takes no more moves.");
    try {
      return await connection.request(name, message);
    } catch (error) {
      if (BEHIND.includes((error as SnookerError).code)) await follower.catchUp.run();
      throw error;
    }
  }

  /** Takes in what a request changed. Other hosts of this match on the same socket hear of it only from here. */
  async function absorb(update: Update | null): Promise<void> {
    if (update) connection.notices.emit({ name: "update", body: update });
    if (!update || !follower.has(update.revision)) await follower.catchUp.run();
  }

  /** Shows a stroke before it is sent, if this end can tell what the server will make of it. */
  function anticipate(seat: Seat, move: Move, ply: number): void {
    const { status, terms } = follower.details;
    if (!simulator || terms?.cueing !== "exact" || status !== "playing" || follower.closed) return;
    if (move?.kind !== "stroke" || ply !== mirror.confirmed.ply || !follower.seats.includes(seat)) return;
    try {
      const clocks = follower.readClocks();
      const played = judgeMove(mirror.confirmed.match as Match, { seat, move, simulator, clocks, seed: 0 });
      follower.turn = turnAfter(played, systemClock.now());
      follower.events.emit(mirror.guess(seat, played.match, played.simulation));
    } catch (error) {
      // The server gives the answer, whatever was found here.
      if (!(error instanceof SnookerError)) throw error;
    }
  }

  async function send(seat: Seat, move: Move, ply: number): Promise<void> {
    const { turn } = follower;
    const answer = ask("move", { id, seat, ply, move });
    anticipate(seat, move, ply);
    try {
      await absorb(await answer);
    } catch (error) {
      for (const event of mirror.retract()) {
        follower.turn = turn;
        follower.events.emit(event);
      }
      throw error;
    }
  }

  function submit(seat: Seat, move: Move, ply: number): Promise<Submitted> {
    const before = sending;
    let done = (): void => {};
    // Set before anything is shown, as a listener may submit the next move at once.
    const mine = (sending = new Promise<void>((resolve) => (done = resolve)));
    return answerOf(before ? before.then(() => send(seat, move, ply)) : send(seat, move, ply)).finally(() => {
      if (sending === mine) sending = undefined;
      done();
    });
  }

  async function answerOffer(kind: OfferKind, agree: boolean): Promise<void> {
    const { ply } = mirror.state;
    await sending;
    await absorb(await ask("offer", { id, kind, ply, agree }));
  }

  return {
    id,
    get seats() {
      return follower.seats;
    },
    getState: () => mirror.state,
    getDetails: () => follower.details,
    submit: submit as RemoteHost<AnyFrame>["submit"],
    subscribe: (listener) => follower.events.subscribe(listener),
    on: (name, listener) => follower.happenings.subscribe(([kind, event]) => kind === name && listener(event as never)),
    readClocks: () => follower.readClocks(),
    forfeitIn(seat) {
      const at = follower.details.status === "playing" ? follower.forfeitsAt[seat] : null;
      return typeof at === "number" ? Math.max(0, at - systemClock.now()) / 1000 : undefined;
    },
    getCue: () => follower.readCue(),
    showCue({ angle, speed, tip, elevation, from }: CueAim) {
      const { match, ply } = mirror.state;
      if (!follower.seats.includes(match.frame.striker)) return;
      sendCue({ id, ply, aim: { angle, speed, tip, elevation, from: from && { x: from.x, y: from.y } } });
    },
    offer: (kind) => answerOf(answerOffer(kind, true)),
    decline: () => answerOf(answerOffer(mirror.state.match.over ? "rematch" : "re-rack", false)),
    say: (phrase) => answerOf(ask("say", { id, phrase })),
    withdraw: () => answerOf(ask("remove", { id }).then(() => follower.catchUp.run())),
    close: () => follower.close(),
  };
}

/** Passes on the first value at once, and after that the latest in each interval. */
function throttled<T>(send: (value: T) => unknown): (value: T) => void {
  let resting = false;
  let latest: T | undefined;
  function flush(): void {
    resting = latest !== undefined;
    if (latest === undefined) return;
    send(latest);
    latest = undefined;
    systemClock.after(CUE_INTERVAL, flush);
  }
  return (value) => {
    latest = value;
    if (!resting) flush();
  };
}
