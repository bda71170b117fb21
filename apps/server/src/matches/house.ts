import { SnookerError } from "@snooker/geometry";
import type { Frame, Move } from "@snooker/rules";
import type { HouseLevel, HousePlayer } from "@snooker/session/protocol";
import type { Logger } from "pino";
import { Piscina } from "piscina";
import type { PlayClock } from "../database/play-clock";
import { FairQueue } from "../fair-queue";
import { randomSeed, type Sender } from "../identity";
import { HOUSE_PLAYERS } from "../ratings/house-players";
import type { Settings } from "../settings";
import type { CachedMatch } from "./loader";
import type { Matches } from "./matches";
import { houseMoves } from "./refereeing";

/** What a worker is asked. */
export interface Thought {
  readonly frame: Frame;
  readonly level: HouseLevel;
  readonly seed: number;
}

/** A house player's turn that this node has taken up. */
interface Turn {
  readonly ply: number;
  /** In play time. */
  readonly movesAt: number;
  /** Its opponent's, or empty if the turn was left by another node. */
  readonly address: string;
  /** Once it has been chosen. */
  move?: Move;
}

/** Tuned: the workers' niceness, so that they give way to the event loop, and the milliseconds before an idle one ends. */
const WORKERS: ConstructorParameters<typeof Piscina>[0] = { niceIncrement: 19, idleTimeout: 600_000 };

/**
 * Plays for the house. It holds no truth: a match's row says when its house player should move, and if that time passes
 * the sweep of any node has the turn taken up again. Two nodes may both think, and only one move lands.
 */
export class House {
  /** By match. */
  private readonly turns = new Map<string, Turn>();
  private readonly pool: Piscina<Thought, Move>;
  /** Addresses take turns at the workers. */
  private readonly queue: FairQueue;
  private readonly refereeing = new FairQueue();
  private isClosed = false;

  constructor(
    private readonly settings: Pick<Settings, "HOUSE_PLAYERS" | "HOUSE_WORKERS" | "MAX_HOUSE_TURNS">,
    private readonly matches: Matches,
    private readonly clock: PlayClock,
    private readonly log: Logger,
  ) {
    const filename = new URL("house-worker.js", import.meta.url).href;
    this.pool = new Piscina({ ...WORKERS, filename, minThreads: 0, maxThreads: settings.HOUSE_WORKERS });
    this.pool.on("error", (error) => log.error({ err: error }, "A house player's worker failed"));
    this.queue = new FairQueue(settings.HOUSE_WORKERS);
  }

  /** Those who can be played. */
  get players(): readonly HousePlayer[] {
    return this.settings.HOUSE_PLAYERS === "on" ? HOUSE_PLAYERS : [];
  }

  /** How many turns have yet to have their move chosen. */
  get thinking(): number {
    return [...this.turns.values()].filter(({ move }) => !move).length;
  }

  /** Whether this node has taken up a match's turn at this ply. */
  hasTurn(id: string, ply: number): boolean {
    return this.turns.get(id)?.ply === ply;
  }

  /** Throws `house-off` or `house-full` unless a new table can be served. One address can fill only half of the room. */
  assertRoom({ address }: Sender): void {
    if (this.players.length === 0)
      throw new SnookerError("house-off", "This server's host has turned its computer players off.");
    const limit = this.settings.MAX_HOUSE_TURNS;
    const share = Math.ceil(limit / 2);
    const counts = new Map<string, number>();
    for (const turn of this.turns.values())
      counts.set(turn.address, Math.min(share, (counts.get(turn.address) ?? 0) + 1));
    if ([...counts.values()].reduce((sum, count) => sum + count, 0) < limit && counts.get(address) !== share) return;
    throw new SnookerError("house-full", "The server's computer players are all busy. Try again in a minute.", {
      limit,
    });
  }

  /** Starts thinking if it is a house player's turn in this match, and stops if it no longer is. */
  takeUp({ state, match }: CachedMatch, sender?: Sender): void {
    const { id, ply, house: level } = state;
    const movesAt = state.progress.houseMovesAt ?? null;
    const last = this.turns.get(id);
    if (level === null || movesAt === null) return void this.turns.delete(id);
    if (last?.ply === ply) return;
    const turn: Turn = { ply, movesAt, address: sender?.address ?? last?.address ?? "" };
    this.turns.set(id, turn);
    const think = async (): Promise<void> => {
      if (this.turns.get(id) !== turn || this.isClosed) return;
      turn.move = await this.pool.run({ frame: match.frame as Frame, level, seed: randomSeed() });
    };
    this.queue.run(turn.address, think).catch((error: unknown) => this.giveUp(id, turn, error));
  }

  /** As `takeUp`, for a match that has just been stored whole. If it cannot be read now, the sweep finds it. */
  async join(id: string, sender: Sender): Promise<void> {
    await this.matches.change(id, (cached) => (this.takeUp(cached, sender), null)).catch(() => {});
  }

  /** Plays each chosen move whose time has come. One that cannot be stored is kept for the next call. */
  async playDue(): Promise<void> {
    const { time } = this.clock.estimate();
    const due = [...this.turns].filter(([, { move, movesAt }]) => move && movesAt <= time);
    // Each is refereed in a turn of its own, so that a player's move never waits for several.
    const played = await Promise.allSettled(
      due.map(([id, turn]) => this.refereeing.run("", () => this.play(id, turn))),
    );
    for (const result of played) if (result.status === "rejected") throw result.reason;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.pool.destroy();
  }

  private async play(id: string, turn: Turn): Promise<void> {
    try {
      await this.matches.change(id, (cached, time) =>
        cached.state.ply === turn.ply ? houseMoves(cached, turn.move as Move, time) : null,
      );
      if (this.turns.get(id) === turn) this.turns.delete(id);
    } catch (error) {
      if (!(error instanceof SnookerError)) throw error;
      this.giveUp(id, turn, error);
    }
  }

  /** The sweep will have the turn taken up again, with another seed. */
  private giveUp(id: string, turn: Turn, error: unknown): void {
    if (this.turns.get(id) === turn) this.turns.delete(id);
    if (this.isClosed || (error as SnookerError).code === "no-such-match") return;
    this.log.error({ err: error, match: id }, "A house player could not move");
  }
}
