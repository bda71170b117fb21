import { connect } from "@snooker/session/remote";
import Libsql from "libsql";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { playOn } from "../../testing/play";
import { startNode } from "../node";
import { readSettings } from "../settings";

test("a database with the first schema opens whole, and its match is played on", async () => {
  const folder = mkdtempSync(join(tmpdir(), "snooker-server-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const DATABASE_URL = join(folder, "first.db");
  const file = new Libsql(DATABASE_URL);
  file.exec(readFileSync(new URL("fixtures/schema-1.sql", import.meta.url), "utf8"));
  file.close();
  const node = await startNode(readSettings({ PORT: "0", DATABASE_URL }), pino({ level: "silent" }));
  onTestFinished(() => node.stop());
  const clubs = await Promise.all(["A", "B"].map((letter) => connect(node.address, { token: letter.repeat(32) })));
  onTestFinished(() => clubs.forEach((club) => club.close()));

  const [listed] = await clubs[0].matches();
  expect(listed).toMatchObject({ players: ["Ann", "Ben"], seat: 0, striker: 1, scores: [0, 6] });
  const hosts = await Promise.all(clubs.map((club) => club.open(listed.id)));
  expect(hosts[1].getState()).toMatchObject({ ply: 3, match: { frame: { scores: [0, 6] } } });
  expect(hosts[1].readClocks().shotLeft).toBeGreaterThan(259_000);
  await playOn(hosts, 1);

  const wall = await clubs[1].watchScoreboard("VopbZ8LSFrxxJecl");
  expect(wall.getState().match).toMatchObject({ players: ["Cat", "Dev"], frame: { scores: [1, 0] } });
});
