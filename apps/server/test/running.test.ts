import { connect } from "@snooker/session/remote";
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { constants, getPriority, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../src/database/open";
import { playOn } from "../testing/play";
import { freePort } from "../testing/ports";
import { HouseTables } from "../scripts/house-tables";
import { spawnNode } from "../testing/process";
import { emptyDatabase, until } from "../testing/site";

async function database() {
  const { url, drop } = await emptyDatabase();
  onTestFinished(drop);
  return url;
}

function node(settings) {
  const running = spawnNode(settings);
  onTestFinished(async () => void (running.child.kill("SIGKILL"), await running.exited));
  return running;
}

async function player(address, name) {
  const club = await connect(address, { name });
  onTestFinished(() => club.close());
  return club;
}

test("a node serves the game, keeps its metrics to itself, loses nothing to kill -9, and stops cleanly", async () => {
  const folder = mkdtempSync(join(tmpdir(), "snooker-game-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "assets"));
  for (const file of ["index.html", "assets/main-1.js", ".env"]) writeFileSync(join(folder, file), file);
  const settings = {
    DATABASE_URL: await database(),
    PORT: `${await freePort()}`,
    METRICS_PORT: "0",
    GAME_FOLDER: folder,
  };
  const first = node(settings);
  const { address, metricsAddress } = await first.started;

  expect(address).toBe(`http://127.0.0.1:${settings.PORT}`);
  expect(await (await fetch(`${address}/health`)).json()).toEqual({ status: "ok", protocol: 2 });
  const [page, script] = await Promise.all([fetch(address), fetch(`${address}/assets/main-1.js`)]);
  expect([await page.text(), page.headers.get("cache-control")]).toEqual(["index.html", "no-cache"]);
  expect(script.headers.get("cache-control")).toContain("immutable");
  for (const path of ["metrics", ".env"]) expect((await fetch(`${address}/${path}`)).status).toBe(404);

  const { host, invitation } = await (await player(address, "Ann")).create();
  const ben = await player(address, "Ben");
  const hosts = [host, await ben.accept(invitation)];
  await playOn(hosts, 3);
  expect(await (await fetch(metricsAddress)).text()).toContain('snooker_messages_total{name="move",result="ok"} 3\n');

  first.child.kill("SIGKILL");
  await first.exited;
  const second = node(settings);
  await playOn(hosts, 1);
  expect((await ben.open(host.id)).getState().ply).toBe(4);

  const busy = node(settings);
  expect([await busy.exited, busy.lines]).toEqual([1, [expect.stringMatching(/^Port \d+ is in use/)]]);
  second.child.kill("SIGTERM");
  expect(await second.exited).toBe(0);
  expect(second.lines.map((line) => JSON.parse(line).msg)).toEqual([`Snooker is at ${address}`, "Stopped"]);
  await until(() => ben.getConnection().status === "offline");
});

test("nodes that start together on an empty database all come up", async () => {
  const DATABASE_URL = await database();
  for (const { started } of [node({ DATABASE_URL }), node({ DATABASE_URL }), node({ DATABASE_URL })]) {
    expect((await fetch(`${(await started).address}/health`)).status).toBe(200);
  }
});

test("a database from a newer release is left alone", async () => {
  const url = await database();
  const { queries, close } = await openDatabase(url);
  await queries.insertInto("migrations").values({ version: 9999 }).execute();
  await close();
  await expect(openDatabase(url)).rejects.toMatchObject({ code: "newer-database" });
});

test("a wrong setting, or a database that cannot be reached, gives one line and no password", async () => {
  const wrong = node({ PORT: "80a" });
  const absent = node({ DATABASE_URL: `postgres://ann:hunter2@127.0.0.1:${await freePort()}/snooker` });
  expect([await wrong.exited, wrong.lines]).toEqual([1, ['PORT is "80a". Give a whole number from 0 to 65535.']]);
  expect([await absent.exited, absent.lines]).toEqual([
    1,
    [expect.stringMatching(/^Cannot use the database at 127.*ECONNREFUSED/)],
  ]);
  expect(absent.lines[0]).not.toContain("hunter2");
});

test("the example bot accepts an invitation and plays", async () => {
  const { address } = await node({ DATABASE_URL: await database() }).started;
  const { host, invitation } = await (await player(address, "Ann")).create({ bestOf: 35 });
  const cwd = fileURLToPath(new URL("../../../examples", import.meta.url));
  const command = ["--import", "tsx", "bot/main.ts", `${address}/#join=${invitation}`];
  const bot = promisify(execFile)(process.execPath, command, { cwd });
  onTestFinished(() => void bot.child.kill());
  const seats = [];
  host.subscribe(({ seat }) => seats.push(seat));
  await until(() => host.getState().match.players[1] === "Bot");

  await host.submit(0, { kind: "stroke", shot: { angle: 0, speed: 0.1 } }, 0);
  await until(() => seats.includes(1));
  await until(async () => (await host.submit(0, { kind: "resign", side: 0, scope: "match" }, host.getState().ply)).ok);
  expect((await bot).stdout).toMatch(/^The match ended 0-\d+\.\n$/);
});

// Only Linux gives each thread a priority of its own.
test.runIf(process.platform === "linux")(
  "house players think at the lowest priority, and the node does not",
  async () => {
    const running = node({ DATABASE_URL: await database() });
    const tables = new HouseTables([running]);
    onTestFinished(() => tables.close());
    await tables.open(1);
    const { pid } = running.child;
    const priorities = () => readdirSync(`/proc/${pid}/task`).map((thread) => getPriority(Number(thread)));
    await until(() => priorities().includes(constants.priority.PRIORITY_LOW));
    expect(getPriority(pid)).toBe(getPriority());
  },
);
