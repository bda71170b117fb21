import { SnookerError } from "@snooker/geometry";
import type { AnyFrame, Match } from "@snooker/rules";
import type { Update } from "@snooker/session/protocol";
import { LRUCache } from "lru-cache";
import type { PlayClock } from "../database/play-clock";
import { noSuchMatch, readMatch, type MatchState } from "../database/stored-match";
import type { Queries, SeatRow } from "../database/tables";
import type { Write, Writer } from "../database/writer";
import { Queues } from "./queues";
import { parseOpening, replay, thinned } from "./replay";
import { updateOf } from "./views";

/** A match as this node last knew it. */
export interface Known {
  readonly state: MatchState;
  readonly seats: readonly SeatRow[];
  /** Thinned: see `thinned`. */
  readonly match: Match<AnyFrame>;
}

/** What should become of a match. */
export interface Change extends Known, Partial<Pick<Write, "entries" | "opening" | "also">> {}

/** Decides on a change at a play time. It gives null for none, or throws a refusal. It may be asked again. */
export type Decide = (known: Known, time: number) => Change | null | Promise<Change | null>;

/** Tells a match's clients, on every node, of what has been stored. */
export interface Announcer {
  /** `origin` is a socket that hears by its reply. */
  update(update: Update, origin?: string): void;
  /** Has them open the match again. */
  stale(id: string): void;
}

/** Tuned: how many times in a row another node may get in first, before a request is refused. */
const ATTEMPTS = 8;

/** Tuned: how long an idle match stays in the cache, in milliseconds. */
const CACHE_TIME = 600_000;

/** The one way in which a stored match changes. The database decides; the cache only saves reading it. */
export class Matches {
  private readonly cache: LRUCache<string, Known>;
  private readonly queues = new Queues();

  constructor(
    private readonly queries: Queries,
    private readonly writer: Writer,
    private readonly clock: PlayClock,
    private readonly announcer: Announcer,
    cacheSize: number,
  ) {
    this.cache = new LRUCache({ max: cacheSize, ttl: CACHE_TIME });
  }

  /** How many matches are in the cache. */
  get cached(): number {
    return this.cache.size;
  }

  /** Frees the matches that have been idle. */
  forgetIdle(): void {
    this.cache.purgeStale();
  }

  /** Stores what `decide` decides, and then announces it. Resolves with null if that was nothing. */
  change(id: string, decide: Decide, origin?: string): Promise<Update | null> {
    return this.queues.run(id, async () => {
      let known = this.cache.get(id) ?? (await this.load(id));
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        const { time } = await this.clock.now();
        let change: Change | null = null;
        let refusal: SnookerError | undefined;
        try {
          change = await decide(known, time);
        } catch (error) {
          if (!(error instanceof SnookerError)) throw error;
          refusal = error;
        }
        const update = change && (await this.store(known.state, change, time, origin));
        if (update) return update;
        // Whether it was refused, needless or beaten, the cause may be that this node is behind.
        const latest = await this.load(id, known);
        if (latest === known && refusal) throw refusal;
        if (latest === known && !change) return null;
        known = latest;
      }
      throw new SnookerError("busy", "The match is changing too quickly for that to be done. Try again.");
    });
  }

  /** Deletes a match and all its moves, unless it has changed since `state`. Says whether it did. */
  async remove({ id, revision }: Pick<MatchState, "id" | "revision">): Promise<boolean> {
    const deletion = this.queries.deleteFrom("matches").where("id", "=", id).where("revision", "=", revision);
    if ((await deletion.executeTakeFirst()).numDeletedRows === 0n) return false;
    this.cache.delete(id);
    this.announcer.stale(id);
    return true;
  }

  private async store(before: MatchState, change: Change, time: number, origin?: string): Promise<Update | null> {
    const { seats, match, entries = [], opening, also } = change;
    const after = { ...change.state, revision: before.revision + 1, updated_at: Date.now() };
    if (!(await this.writer.commit({ before, after, entries, opening, also, time }))) return null;
    if (match.over) this.cache.delete(after.id);
    else this.cache.set(after.id, { state: after, seats, match: thinned(match) });
    const update = updateOf(after, entries, this.clock.estimate());
    if (opening === undefined) this.announcer.update(update, origin);
    else this.announcer.stale(after.id);
    return update;
  }

  /** The match as the database has it. That is `known` itself if nothing has changed. */
  private async load(id: string, known?: Known): Promise<Known> {
    const stored = await readMatch(this.queries, id, known?.state.revision);
    if (!stored) {
      this.cache.delete(id);
      throw noSuchMatch();
    }
    const { state, seats, opening, entries } = stored;
    let start: Match<AnyFrame>;
    if (opening !== null) start = parseOpening(opening, state.kind);
    else if (known?.state.created_at !== state.created_at) return this.load(id);
    else if (known.state.revision === state.revision) return known;
    // Moves have been taken back, which a thinned match cannot follow.
    else if (known.state.ply !== state.ply - entries.length) return this.load(id);
    else start = known.match;
    const latest = { state, seats, match: await replay(start, entries) };
    this.cache.set(id, latest);
    return latest;
  }
}
