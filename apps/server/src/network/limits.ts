import { SnookerError } from "@snooker/geometry";
import ipaddr from "ipaddr.js";
import type { IncomingMessage } from "node:http";
import proxyAddress from "proxy-addr";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import type { Settings } from "../settings";

/** Tuned: the seconds over which messages are counted, so that a burst is let through. */
const WINDOW = 10;

/** Tuned: how many sockets' worth of messages one address may send. A club's players share an address. */
const SOCKETS_WORTH = 25;

/** Tuned: how many phrases a player may say in the window. */
const PHRASES_AT_A_TIME = 5;

/** Tuned: how many sockets past a limit are let in to be told why they are refused. Any more are turned away unheard. */
const OVERFLOW = 50;

/** Whoever sent a message. */
export interface Sender {
  readonly socket: string;
  readonly address: string;
  readonly player: string;
}

/** How much one client may ask of this node. Each node counts for itself. */
export class Limits {
  private readonly trust: ReturnType<typeof proxyAddress.compile>;
  private readonly bySocket: RateLimiterMemory;
  private readonly byAddress: RateLimiterMemory;
  private readonly newMatches: RateLimiterMemory;
  private readonly phrases = new RateLimiterMemory({ points: PHRASES_AT_A_TIME, duration: WINDOW });
  private readonly socketsAt = new Map<string, number>();
  private sockets = 0;

  constructor(private readonly settings: Settings) {
    const points = settings.MAX_MESSAGES_PER_SECOND * WINDOW;
    this.trust = proxyAddress.compile(settings.TRUSTED_PROXIES);
    this.bySocket = new RateLimiterMemory({ points, duration: WINDOW });
    this.byAddress = new RateLimiterMemory({ points: points * SOCKETS_WORTH, duration: WINDOW });
    this.newMatches = new RateLimiterMemory({ points: settings.MAX_NEW_MATCHES_PER_HOUR, duration: 3600 });
  }

  /** Where a request came from. X-Forwarded-For counts only from a trusted proxy, and an IPv6 /64 is one address. */
  addressOf(request: IncomingMessage): string {
    const given = proxyAddress(request, this.trust);
    if (!ipaddr.isValid(given)) return "unknown";
    const address = ipaddr.process(given);
    return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(":") : address.toString();
  }

  /** Counts a socket in, or with −1 out. */
  countSocket(address: string, change: 1 | -1): void {
    const count = (this.socketsAt.get(address) ?? 0) + change;
    if (count > 0) this.socketsAt.set(address, count);
    else this.socketsAt.delete(address);
    this.sockets += change;
  }

  /** The refusal of a socket that has been counted in, if it is one too many. */
  refusalOfSocket(address: string, allowance = 0): SnookerError | undefined {
    const { MAX_SOCKETS, MAX_SOCKETS_PER_ADDRESS: limit } = this.settings;
    if ((this.socketsAt.get(address) ?? 0) > limit + allowance) {
      const message = `Your network has ${limit} connections to this server, which is the limit. Close some tabs.`;
      return new SnookerError("too-many-sockets", message, { limit });
    }
    if (this.sockets <= MAX_SOCKETS + allowance) return undefined;
    return new SnookerError("server-full", "The server has as many players as it can take. Try again soon.");
  }

  /** Whether a new socket from this address should not even be told why it is refused. */
  isFlooding(address: string): boolean {
    return this.refusalOfSocket(address, OVERFLOW) !== undefined;
  }

  /** Counts a message, and throws `rate-limited` if it is one too many. */
  async countMessage({ socket, address }: Sender): Promise<void> {
    await spend(this.bySocket, socket, "messages");
    await spend(this.byAddress, address, "messages from your network");
  }

  /** Counts work that has been done as so many more messages. */
  charge({ socket, address }: Sender, messages: number): void {
    void this.bySocket.penalty(socket, Math.ceil(messages));
    void this.byAddress.penalty(address, Math.ceil(messages));
  }

  /** Counts a new match or scoreboard. */
  countMatch({ address }: Sender): Promise<void> {
    return spend(this.newMatches, address, "new matches from your network");
  }

  /** Counts a phrase. */
  countPhrase({ player }: Sender): Promise<void> {
    return spend(this.phrases, player, "phrases");
  }
}

async function spend(limiter: RateLimiterMemory, key: string, what: string): Promise<void> {
  try {
    await limiter.consume(key);
  } catch (refusal) {
    const retryIn = Math.ceil((refusal as RateLimiterRes).msBeforeNext / 1000);
    throw new SnookerError("rate-limited", `That is too many ${what}. Try again in ${retryIn} s.`, { retryIn });
  }
}
