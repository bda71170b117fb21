import { SnookerError } from "@snooker/geometry";
import { describeValue } from "@snooker/geometry/internal";
import { io, type Socket } from "socket.io-client";
import { Events } from "../events";
import type { Submitted } from "../host";
import { systemClock } from "../local/clock";
import {
  MAX_MESSAGE_BYTES,
  PROTOCOL_VERSION,
  type CueMessage,
  type Handshake,
  type Requests,
} from "../protocol/messages";
import { bytesIn, onWaking, parseAddress } from "./platform";
import { readNotice, readRefusal, readReply, type Notice } from "./replies";
import type { ConnectionState } from "./types";

/** Tuned, in milliseconds: how long an answer may take before its socket is given up. A whole match may be megabytes. */
const ANSWER_TIME = { usual: 12_000, whole: 90_000 };

/** Tuned, in milliseconds: the first and the longest wait between attempts to connect, and that after a refusal. */
const RETRY = { first: 250, longest: 3000, refused: 10_000 };

/** The refusals of a connection that trying again cannot cure. */
const FINAL = ["client-outdated", "origin-not-allowed", "invalid-token"];

/** The requests that must not be sent twice. Any other is sent again if its answer is lost. */
const ONCE_ONLY: readonly (keyof Requests)[] = ["create", "pair", "say", "publish"];

/** Derived: room in a message for what Socket.IO puts round it, in bytes. */
const ENVELOPE = 64;

/** A socket that reconnects by itself, and the requests that wait for it. */
export class Connection {
  state: ConnectionState = { status: "connecting", error: null };
  readonly states = new Events<ConnectionState>();
  readonly notices = new Events<Notice>();
  /** Notices may have been missed: the socket is back, or the page is. */
  readonly resumptions = new Events<void>();
  readonly #socket: Socket;
  readonly #patience: number;
  /** How many users each open match has. */
  readonly #users = new Map<string, number>();
  readonly #stopWaking: () => void;
  #cancelRetry: (() => void) | undefined;

  constructor(address: string, token: string, patience: number) {
    const { origin, pathname } = serverAt(address);
    this.#patience = 1000 * patience;
    this.#socket = io(origin, {
      path: `${pathname.replace(/\/(index\.html)?$/, "")}/socket.io`,
      auth: { protocol: PROTOCOL_VERSION, token } satisfies Handshake,
      transports: ["websocket"],
      forceNew: true,
      timeout: ANSWER_TIME.usual,
      reconnectionDelay: RETRY.first,
      reconnectionDelayMax: RETRY.longest,
    });
    this.#socket.on("connect", () => {
      this.#become("online");
      this.resumptions.emit();
    });
    this.#socket.on("connect_error", (error) => {
      const message = `No snooker server answers at ${origin}${pathname}. Check the address and your connection.`;
      this.#lost(readRefusal((error as { data?: unknown }).data) ?? new SnookerError("unreachable", message));
    });
    this.#socket.on("disconnect", (reason) => {
      if (reason !== "io client disconnect") this.#lost(offline());
    });
    this.#socket.onAny((name: string, body: unknown) => {
      const notice = readNotice(name, body);
      if (notice) this.notices.emit(notice);
    });
    this.#stopWaking = onWaking(() => this.#wake());
  }

  /** Asks the server something, waiting if need be for the connection or for a rate limit to pass. */
  async request<Name extends keyof Requests>(name: Name, message: Requests[Name][0]): Promise<Requests[Name][1]> {
    const sent = sendable(message);
    const givesUpAt = systemClock.now() + this.#patience;
    const isLarge = ["accept", "scoreboard", "open"].includes(name) && !(sent as { since?: number }).since;
    for (;;) {
      while (this.state.status !== "online") await this.#changeWithin(givesUpAt - systemClock.now(), true);
      let reply: unknown;
      try {
        reply = await this.#socket.timeout(isLarge ? ANSWER_TIME.whole : ANSWER_TIME.usual).emitWithAck(name, sent);
      } catch {
        // A socket can die without a word, as when a phone changes network.
        if (this.#socket.connected) this.#reconnect();
        if (ONCE_ONLY.includes(name)) throw offline();
        continue;
      }
      try {
        return readReply(name, reply);
      } catch (error) {
        const wait = 1000 * Number((error as SnookerError).details.retryIn);
        if (name === "say" || !(wait > 0 && systemClock.now() + wait < givesUpAt)) throw error;
        await this.#changeWithin(wait, false);
      }
    }
  }

  /** Sends a cue's position, if it can be sent now. */
  sendCue(message: CueMessage): void {
    if (this.#socket.connected) this.#socket.emit("cue", message);
  }

  /** Keeps a match's notices coming until the returned function is called. */
  use(id: string): () => void {
    this.#users.set(id, (this.#users.get(id) ?? 0) + 1);
    return () => {
      const left = Number(this.#users.get(id)) - 1;
      if (left > 0) return void this.#users.set(id, left);
      this.#users.delete(id);
      if (this.#socket.connected) this.#socket.emit("leave", { id });
      // That also undoes any opening of the match that is still on its way, whose host must then open it again.
      this.notices.emit({ name: "stale", body: { id } });
    };
  }

  close(): void {
    if (this.state.status === "closed") return;
    this.#stopWaking();
    this.#cancelRetry?.();
    this.#socket.disconnect();
    this.#become("closed");
  }

  #wake(): void {
    if (this.state.status === "online") this.resumptions.emit();
    else if (this.state.status === "offline") this.#reconnect();
  }

  #reconnect(): void {
    this.#cancelRetry?.();
    this.#socket.disconnect().connect();
    if (this.state.status === "online") this.#become("offline", offline());
  }

  #lost(error: SnookerError): void {
    if (FINAL.includes(error.code)) {
      this.#socket.disconnect();
      return this.#become("refused", error);
    }
    // Socket.IO tries again by itself unless the server has turned it away.
    if (!this.#socket.active) this.#cancelRetry = systemClock.after(RETRY.refused, () => this.#reconnect());
    this.#become("offline", error);
  }

  #become(status: ConnectionState["status"], error: SnookerError | null = null): void {
    if (status === this.state.status && error?.code === this.state.error?.code) return;
    this.state = { status, error };
    this.states.emit(this.state);
  }

  /** Resolves when the state changes. If the time passes first it resolves too, unless the change is `needed`. */
  #changeWithin(milliseconds: number, needed: boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.state.status === "closed") throw closed();
      if (this.state.status === "refused") throw this.state.error;
      const settle = (failed: boolean): void => {
        cancel();
        unsubscribe();
        if (failed) reject(offline());
        else resolve();
      };
      // A timer cannot be set further ahead than this.
      const cancel = systemClock.after(Math.min(Math.max(0, milliseconds), 0x7fffffff), () => settle(needed));
      const unsubscribe = this.states.subscribe(() => settle(false));
    });
  }
}

/** Turns a refusal into an answer. Any other error is a fault in the program, and is thrown on. */
export async function answerOf(request: Promise<unknown>): Promise<Submitted> {
  try {
    await request;
    return { ok: true };
  } catch (error) {
    if (error instanceof SnookerError) return { ok: false, error };
    throw error;
  }
}

function serverAt(address: string): { origin: string; pathname: string } {
  const parts = parseAddress(address);
  if (parts) return parts;
  const message = `The server's address is ${describeValue(address)}. Give one such as "http://127.0.0.1:5173".`;
  throw new SnookerError("invalid-address", message);
}

/** A copy of a message, as it will arrive. A server drops a socket that sends too much, so that is refused here. */
function sendable(message: object): object {
  let text: string;
  try {
    text = JSON.stringify(message);
  } catch {
    throw new SnookerError("invalid-message", "That cannot be sent. Give plain data, which JSON can hold.");
  }
  if (bytesIn(text) <= MAX_MESSAGE_BYTES - ENVELOPE) return JSON.parse(text) as object;
  throw new SnookerError("message-too-large", `That is too large to send. The limit is ${MAX_MESSAGE_BYTES} bytes.`);
}

function offline(): SnookerError {
  return new SnookerError(
    "offline",
    "The connection to the server is lost. It will be made again as soon as it can be.",
  );
}

function closed(): SnookerError {
  return new SnookerError("club-closed", "This connection has been closed. Make another with connect.");
}
