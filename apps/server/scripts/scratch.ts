import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The path for an SQLite file, which is deleted when this process exits. */
export function scratchDatabase(): string {
  const folder = mkdtempSync(join(tmpdir(), "snooker-server-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return join(folder, "snooker.db");
}
