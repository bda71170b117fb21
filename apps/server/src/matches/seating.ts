import { SnookerError } from "@snooker/geometry";
import { encodeMatch } from "@snooker/rules";
import { SHOT_CLOCKS, type MatchSummary, type OnlineTerms, type Requests } from "@snooker/session/protocol";
import type { Database } from "../database/open";
import type { PlayClock } from "../database/play-clock";
import { insertMatch, noSuchMatch } from "../database/stored-match";
import type { MatchRow, Queries } from "../database/tables";
import { isConnected } from "./attendance";
import { desertedSeats, matchesOf, summarise, tablesOnOffer } from "./lists";
import type { Change, Known, Matches } from "./matches";
import { begun, LONGEST_LIVE_CLOCK, openTable, rack, seatAt, type Entrant } from "./new-match";
import { notPlaying } from "./offers";
import { Queues } from "./queues";
import { termsOf } from "./views";

/** Opens tables, and seats players at them. Each way in resolves with the match's id. */
export class Seating {
  private readonly queues = new Queues();

  constructor(
    private readonly database: Database,
    private readonly matches: Matches,
    private readonly clock: PlayClock,
    private readonly mostOpenTables: number,
  ) {}

  /** Opens a table. */
  async create(entrant: Entrant, asked: Partial<OnlineTerms>): Promise<string> {
    const { time } = await this.clock.now();
    const terms = agreed(asked);
    return this.database.exclusively(entrant.player, (transaction) => this.insert(transaction, entrant, terms, time));
  }

  /** Takes the oldest listed table that has the terms asked for, or else opens one. */
  pair(entrant: Entrant, asked: Requests["pair"][0]["terms"]): Promise<string> {
    const terms = agreed({ ...asked, listed: true });
    return this.queues.run("pairing", async () => {
      for (;;) {
        const { time } = await this.clock.now();
        // Of two who ask at once, on any nodes, the second finds the table of the first.
        const id = await this.database.exclusively("pairing", async (transaction) => {
          const found = await findTable(transaction, entrant.player, asked, time);
          return found?.id ?? this.insert(transaction, entrant, terms, time);
        });
        try {
          if (await this.sit(id, entrant)) return id;
        } catch (error) {
          if (!(error instanceof SnookerError && error.code === "no-such-match")) throw error;
        }
      }
    });
  }

  /** What an invitation is to. It changes nothing. */
  async preview(player: string, invitation: string): Promise<MatchSummary> {
    const [summary] = await summarise(this.database.queries, [await this.invitedTo(invitation)], player);
    return summary as MatchSummary;
  }

  /** Takes the other seat if it is free. Whoever is too late can still watch. */
  async accept(entrant: Entrant, invitation: string): Promise<string> {
    const { id, status } = await this.invitedTo(invitation);
    if (status !== "waiting") return id;
    // A link outlasts a table's place in the lobby, and its owner would lose a match that they had never seen.
    const deserted = desertedSeats(this.database.queries, (await this.clock.now()).time).where("match_id", "=", id);
    if (await deserted.where("player", "!=", entrant.player).executeTakeFirst()) {
      throw new SnookerError("no-opponent", "Whoever opened that table has left it. Try again soon, or take another.");
    }
    await this.sit(id, entrant);
    return id;
  }

  /** Withdraws a player's own open table or scoreboard. */
  async remove(player: string, id: string): Promise<void> {
    for (;;) {
      const row = await this.database.queries
        .selectFrom("matches")
        .innerJoin("seats", "match_id", "id")
        .select(["id", "revision", "kind", "status", "player"])
        .where("id", "=", id)
        .where("seat", "=", 0)
        .executeTakeFirst();
      if (!row) throw noSuchMatch();
      if (row.kind === "match" && row.status !== "waiting") {
        throw new SnookerError("match-begun", "The match has begun, so it cannot be withdrawn. It can be resigned.");
      }
      if (row.player !== player) throw notPlaying();
      if (await this.matches.remove(row)) return;
    }
  }

  private async insert(transaction: Queries, entrant: Entrant, terms: OnlineTerms, time: number): Promise<string> {
    const waiting = matchesOf(transaction, entrant.player).where("status", "=", "waiting").clearSelect().select("id");
    if ((await waiting.execute()).length >= this.mostOpenTables) {
      const message = `You have ${this.mostOpenTables} tables waiting for an opponent, which is the limit. Withdraw one.`;
      throw new SnookerError("too-many-tables", message, { limit: this.mostOpenTables });
    }
    const table = openTable(terms, entrant, time);
    await insertMatch(transaction, table);
    return table.state.id;
  }

  /** Says whether the player has a seat there afterwards. */
  private async sit(id: string, entrant: Entrant): Promise<boolean> {
    let seated = false;
    await this.matches.change(id, (known, time) => {
      const already = known.seats.some(({ player }) => player === entrant.player);
      seated = already || known.state.status === "waiting";
      return seated && !already ? this.seating(known, entrant, time) : null;
    });
    return seated;
  }

  private async seating({ state, seats, match: racked }: Known, entrant: Entrant, time: number): Promise<Change> {
    const seat = seatAt(state, 1, entrant, time);
    const match = rack(termsOf(state), [racked.players[0] as string, entrant.name], racked.breaker, racked.seed);
    // A friend may open the link hours after it was sent, so the clock then waits for the inviter's break-off.
    const running = state.listed === 1 || (await isConnected(this.database.queries, state.id, 0));
    return {
      state: begun(state, match, time, running),
      seats: [...seats, seat],
      match,
      opening: encodeMatch(match),
      also: (transaction) => transaction.insertInto("seats").values(seat).execute(),
    };
  }

  private async invitedTo(invitation: string): Promise<MatchRow> {
    const query = this.database.queries.selectFrom("matches").selectAll().where("invitation", "=", invitation);
    const row = await query.executeTakeFirst();
    if (row) return row;
    const message = "There is no such invitation. It has been withdrawn or has expired, or the link is mistyped.";
    throw new SnookerError("no-such-invitation", message);
  }
}

/** The terms asked for, with their defaults. Throws `invalid-terms` for those that a listed match cannot have. */
function agreed(asked: Partial<OnlineTerms>): OnlineTerms {
  const { variant = "standard", bestOf = 1, listed = false } = asked;
  const { cueing = listed ? "champion" : "exact", shotClock = listed ? 60 : null } = asked;
  if (listed && cueing !== "champion") {
    const message = `A listed match has "champion" cueing, so that its breaks can be compared. Leave cueing out.`;
    throw new SnookerError("invalid-terms", message, { path: "cueing" });
  }
  if (listed && !SHOT_CLOCKS.some((seconds) => seconds === shotClock)) {
    const message = `A listed match has a shot clock of ${SHOT_CLOCKS.join(", ")} seconds, and not ${shotClock}.`;
    throw new SnookerError("invalid-terms", message, { path: "shotClock" });
  }
  // A Shoot Out keeps its own clocks. In the lobby it is filed with the shortest.
  if (variant === "shootOut") return { variant, bestOf, shotClock: listed ? SHOT_CLOCKS[0] : null, cueing, listed };
  return { variant, bestOf, shotClock, cueing, listed };
}

/** Another player's table on the terms asked for or, failing that, this player's own. */
function findTable(
  queries: Queries,
  player: string,
  { variant, bestOf, shotClock }: Requests["pair"][0]["terms"],
  time: number,
): Promise<MatchRow | undefined> {
  let query = tablesOnOffer(queries, time);
  if (variant !== undefined) query = query.where("variant", "=", variant);
  if (bestOf !== undefined) query = query.where("best_of", "=", bestOf);
  if (shotClock === undefined || variant === "shootOut") query = query.where("shot_clock", "<=", LONGEST_LIVE_CLOCK);
  else query = query.where("shot_clock", "=", shotClock);
  const own = queries.selectFrom("seats").select("match_id").where("player", "=", player);
  return query
    .clearOrderBy()
    .orderBy((where) => where("id", "in", own))
    .orderBy("created_at")
    .limit(1)
    .executeTakeFirst();
}
