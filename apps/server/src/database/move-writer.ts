import { randomBytes } from "node:crypto";
import { ID_LENGTH, randomCode } from "../identity";
import type { Database } from "./database";
import type { Storage } from "./storage";
import type { Write } from "./stored-match";
import { Writer } from "./writer";

/** Stores moves, in transactions that nothing else shares, and knows when the database is refusing them. */
export class MoveWriter {
  /** The play time at which a move failed to be stored, until the database is seen to take one again. */
  failedAt: number | undefined;
  private readonly writer: Writer;

  constructor(
    private readonly database: Database,
    private readonly storage: Storage,
  ) {
    this.writer = new Writer(database.urgent, database);
  }

  /** As `Writer.commit`. `time` is the play time at which the move was judged. */
  async commit(write: Write, time: number): Promise<number | undefined> {
    try {
      this.storage.assertRoomForMoves();
      return await this.writer.commit(write);
    } catch (error) {
      this.failedAt = Math.min(time, this.failedAt ?? time);
      throw error;
    }
  }

  /** Stores and deletes a large entry, and throws if that fails. A full disk may still allow small updates. */
  async probe(): Promise<void> {
    this.storage.assertRoomForMoves();
    const id = randomCode(ID_LENGTH);
    await this.database.urgent.transaction().execute(async (transaction) => {
      // If this node dies before it deletes the match, the sweep finds it expired.
      const kind = { kind: "scoreboard", status: "finished", deadline: Number(this.failedAt) + 60_000 } as const;
      const terms = { variant: "standard", best_of: 1, cueing: "exact", listed: 0, rated: 0 } as const;
      const row = { id, ...kind, ...terms, revision: 1, ply: 1, progress: "{}", created_at: 0, updated_at: 0 };
      await transaction.insertInto("matches").values(row).execute();
      const entry = { match_id: id, ply: 0, revision: 1, entry: randomBytes(32_768).toString("hex"), created_at: 0 };
      await transaction.insertInto("entries").values(entry).execute();
    });
    await this.database.urgent.deleteFrom("matches").where("id", "=", id).execute();
    this.failedAt = undefined;
  }
}
