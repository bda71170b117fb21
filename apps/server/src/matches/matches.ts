import { SnookerError } from "@snooker/geometry";
import type { Update } from "@snooker/session/protocol";
import { LRUCache } from "lru-cache";
import type { Database } from "../database/database";
import type { MoveWriter } from "../database/move-writer";
import type { PlayClock } from "../database/play-clock";
import { busy } from "../database/reading";
import { bytesIn, type MatchState, type Progress, type Write } from "../database/stored-match";
import type { Queries } from "../database/tables";
import { Writer } from "../database/writer";
import type { Sender } from "../identity";
import { Loader, type CachedMatch } from "./loader";
import { Queues } from "./queues";
import type { Quotas } from "./quotas";
import { updateOf } from "./views";

/** What should become of a match. */
export interface MatchChange extends CachedMatch, Pick<Write, "entries" | "checkpoints" | "opening"> {
  /** Anything else that must land with it. It resolves with whatever it has added to the match's stored progress. */
  readonly inSameTransaction?: (transaction: Queries) => Promise<Partial<Progress> | undefined>;
}

/** Decides on a change at a play time. It gives null for none, or throws a refusal. It may be asked again. */
export type Decide = (cached: CachedMatch, time: number) => MatchChange | null | Promise<MatchChange | null>;

/** Tells a match's clients, on every node, of what has been stored. */
export interface Announcer {
  /** `origin` is a socket that hears by its reply. */
  update(update: Update, origin?: string): void;
  /** Has them open the match again. */
  stale(id: string): void;
}

/** What `Matches` works with. */
export interface MatchesOptions {
  readonly database: Database;
  readonly moveWriter: MoveWriter;
  readonly clock: PlayClock;
  readonly quotas: Quotas;
  readonly announcer: Announcer;
  readonly cacheSize: number;
  /** Is told of each change that this node has stored. */
  readonly onChanged: (changed: CachedMatch, sender?: Sender) => void;
}

/** Tuned: how many times in a row another node may get in first, before a request is refused. */
const ATTEMPTS = 8;

/** Tuned: how long an idle match stays in the cache, in milliseconds. */
const CACHE_TIME = 600_000;

/** The one way in which a stored match changes. The database decides; the cache only saves reading it. */
export class Matches {
  readonly loader: Loader;
  private readonly cache: LRUCache<string, CachedMatch>;
  private readonly queues = new Queues();
  /** For all but moves, so that nothing else can delay them or fail them. */
  private readonly otherWriter: Writer;

  constructor(private readonly options: MatchesOptions) {
    const { database, cacheSize } = options;
    this.loader = new Loader(database.urgent);
    this.cache = new LRUCache({ max: cacheSize, ttl: CACHE_TIME });
    this.otherWriter = new Writer(database.queries, database);
  }

  /** How many matches are in the cache. */
  get cached(): number {
    return this.cache.size;
  }

  /** Frees the matches that have been idle. */
  forgetIdle(): void {
    this.cache.purgeStale();
  }

  /** Whether the cache shows this player in a seat of that match. */
  isSeated(id: string, player: string): boolean {
    return this.cache.peek(id)?.seats.some((seat) => seat.player === player) ?? false;
  }

  /**
   * Stores what `decide` decides, and then announces it. Resolves with null if that was nothing. The bytes count
   * against the sender, if there is one.
   */
  change(id: string, decide: Decide, sender?: Sender): Promise<Update | null> {
    return this.queues.run(id, async () => {
      let cached = this.cache.get(id) ?? (await this.load(id));
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        const { time } = await this.options.clock.now();
        let change: MatchChange | null = null;
        let refusal: SnookerError | undefined;
        try {
          change = await decide(cached, time);
        } catch (error) {
          if (!(error instanceof SnookerError)) throw error;
          refusal = error;
        }
        const update = change && (await this.store(cached.state, change, time, sender));
        if (update) return update;
        // Whether it was refused, needless or beaten, the cause may be that this node is behind.
        const latest = await this.load(id, cached);
        if (refusal && isAsRefused(cached.state, latest.state)) throw refusal;
        if (latest === cached && !change) return null;
        cached = latest;
      }
      throw busy();
    });
  }

  /** Deletes a match and all its moves, unless it has changed since `state`. Says whether it did. */
  async remove({ id, revision }: Pick<MatchState, "id" | "revision">): Promise<boolean> {
    const deletion = this.options.database.queries
      .deleteFrom("matches")
      .where("id", "=", id)
      .where("revision", "=", revision);
    if ((await deletion.executeTakeFirst()).numDeletedRows === 0n) return false;
    this.forget(id);
    return true;
  }

  /** Has this node and every client read a match again, after it was deleted or rewritten. */
  forget(id: string): void {
    this.cache.delete(id);
    this.options.announcer.stale(id);
  }

  private async store(before: MatchState, change: MatchChange, time: number, sender?: Sender): Promise<Update | null> {
    const { moveWriter, quotas, clock, announcer, onChanged } = this.options;
    const { state, seats, match, entries = [], checkpoints, opening } = change;
    const isMove = before.kind === "match" && entries.length > 0;
    const after = { ...state, updated_at: Date.now() };
    let added: Partial<Progress> = {};
    const extra = change.inSameTransaction;
    const inSameTransaction = extra && (async (transaction: Queries) => (added = (await extra(transaction)) ?? {}));
    const write = { before, after, isMove, entries, checkpoints, opening, inSameTransaction };
    const revision = await (isMove ? moveWriter.commit(write, time) : this.otherWriter.commit(write));
    if (revision === undefined) return null;
    after.revision = revision;
    after.progress = { ...after.progress, ...added };
    if (match.over) this.cache.delete(after.id);
    else this.cache.set(after.id, { state: after, seats, match });
    if (sender) quotas.countBytes(sender, bytesIn(write));
    const update = updateOf(after, entries, clock.estimate());
    if (opening !== undefined) announcer.stale(after.id);
    // The answer to a scoreboard's change has no update in it.
    else announcer.update(update, after.kind === "match" ? sender?.socket : undefined);
    onChanged({ state: after, seats, match }, sender);
    return update;
  }

  private async load(id: string, cached?: CachedMatch): Promise<CachedMatch> {
    try {
      const latest = await this.loader.load(id, cached);
      this.cache.set(id, latest);
      return latest;
    } catch (error) {
      this.cache.delete(id);
      throw error;
    }
  }
}

/** Whether a refusal that was made in one state holds in another. In a refereed match, no refusal depends on an offer. */
function isAsRefused(judged: MatchState, latest: MatchState): boolean {
  if (judged.kind === "scoreboard" || judged.status === "finished") return judged === latest;
  if (judged.created_at !== latest.created_at) return false;
  return judged.ply === latest.ply && judged.status === latest.status && judged.deadline === latest.deadline;
}
