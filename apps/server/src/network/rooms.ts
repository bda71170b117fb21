import type { Notices, Update } from "@snooker/session/protocol";
import type { Server } from "socket.io";
import type { Queries } from "../database/tables";
import type { Announcer } from "../matches/matches";

/** Tuned: the most matches in one statement. */
const BATCH = 500;

/** Tuned: how many matches are told at a time that their clocks are wrong. All asking at once would stall them again. */
const RETIMED_AT_ONCE = 200;

/** Sends notices to the sockets that have a match open. A notice can be lost, so `catchUp` makes up for it. */
export class Rooms implements Announcer {
  /** For each match that is open on this node: the latest revision that this node has told its sockets of. */
  private readonly told = new Map<string, number>();
  /** The matches whose sockets have yet to be told that the clocks were held. */
  private readonly mistimed = new Set<string>();

  constructor(private readonly io: Server) {}

  /** The name of a match's room. No socket's own id has a space in it. */
  static of(id: string): string {
    return `match ${id}`;
  }

  /** Notes that a socket on this node has been given a match at this revision. */
  opened(id: string, revision: number): void {
    if (!this.told.has(id)) this.told.set(id, revision);
  }

  /** Sends a notice to a match's sockets on every node, but for `origin`. */
  send<Name extends keyof Notices>(name: Name, notice: Notices[Name], origin?: string): void {
    const room = this.io.to(Rooms.of(notice.id));
    (origin ? room.except(origin) : room).emit(name as string, notice);
  }

  update(update: Update, origin?: string): void {
    if (this.told.has(update.id)) this.told.set(update.id, update.revision);
    this.mistimed.delete(update.id);
    this.send("update", update, origin);
  }

  stale(id: string): void {
    this.send("stale", { id });
  }

  /** Notes that play time has stood still, so that every client's clocks are wrong. */
  clocksHeld(): void {
    for (const id of this.told.keys()) this.mistimed.add(id);
  }

  /** Tells this node's sockets of revisions that they may have missed, as when a node died just after a commit. */
  async catchUp(queries: Queries): Promise<void> {
    for (const id of this.told.keys()) if (!this.io.sockets.adapter.rooms.has(Rooms.of(id))) this.told.delete(id);
    for (const id of [...this.mistimed].slice(0, RETIMED_AT_ONCE)) {
      this.mistimed.delete(id);
      this.io.local.to(Rooms.of(id)).emit("stale", { id });
    }
    const open = [...this.told];
    while (open.length > 0) {
      const batch = open.splice(0, BATCH);
      // A full batch every time keeps to one prepared statement.
      const ids = Array.from({ length: BATCH }, (_, i) => batch[i]?.[0] ?? "");
      const rows = await queries.selectFrom("matches").select(["id", "revision"]).where("id", "in", ids).execute();
      const revisions = new Map(rows.map(({ id, revision }) => [id, revision]));
      for (const [id, told] of batch) {
        const revision = revisions.get(id) ?? 0;
        if (revision === told || this.told.get(id) !== told) continue;
        this.told.set(id, revision);
        this.io.local.to(Rooms.of(id)).emit("stale", revision > told ? { id, revision } : { id });
      }
    }
  }
}
