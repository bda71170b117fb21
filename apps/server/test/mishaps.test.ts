import { encodeMatch, newScoreMatch } from "@snooker/rules";
import { setImmediate, setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { codeOf, quickMove } from "../testing/play";
import { Site, until } from "../testing/site";

const DAYS_3 = 259_200;

const resign = (host) => host.submit(0, { kind: "resign", side: 0, scope: "match" }, 0);

describe("nobody suffers for another's timing", () => {
  const site = new Site();

  test("a match that is closed while it is being opened again is still followed", async () => {
    const { clubs, hosts, id } = await site.table();
    await setTimeout(100);
    const opening = clubs[1].open(id);
    // In one turn of the event loop the server reads the request, but the client has yet to read its answer.
    await setImmediate();
    hosts[1].close();
    const again = await opening;
    await clubs[1].lobby();
    await hosts[0].submit(0, quickMove(hosts[0].getState().match.frame), 0);
    await until(() => expect(again.getState().ply).toBe(1));
    await until(() => expect(hosts[0].getDetails().connected).toEqual([true, true]));
  });

  test("a scoreboard's record with a byte order mark is taken, and holds no clock", async () => {
    const socket = await site.socket();
    const publish = (revision, opening) =>
      socket.emitWithAck("publish", { key: "k", revision, opening, from: 0, entries: [] });
    const { revision } = (await publish(0, encodeMatch(newScoreMatch()))).value;
    const marked = `\uFEFF${encodeMatch(newScoreMatch({ players: ["Cat", "Dev"] }))}`;
    expect(await publish(revision, marked)).toMatchObject({ ok: true });
    expect((await fetch(`${site.address()}/health`)).status).toBe(200);

    const { id } = (await socket.emitWithAck("scoreboard", { key: "k" })).value;
    const wall = await (await site.join("", 1)).watchScoreboard(id);
    expect(wall.getState().match.players).toEqual(["Cat", "Dev"]);
  });

  test.each([
    { shotClock: DAYS_3, days: 2, begins: true },
    { shotClock: DAYS_3, days: 4, begins: false },
    { shotClock: null, days: 400, begins: true },
  ])("an absent player's offer of a rematch: %j", async ({ shotClock, days, begins }) => {
    const { hosts, id } = await site.table({ shotClock });
    await resign(hosts[0]);
    await hosts[0].offer("rematch");
    hosts[0].close();
    await until(() => expect(hosts[1].getDetails()).toMatchObject({ connected: [false, true], offer: { seat: 0 } }));
    const updated_at = Date.now() - days * 86_400_000;
    await site.database.queries.updateTable("matches").set({ updated_at }).where("id", "=", id).execute();

    await hosts[1].offer("rematch");
    expect(hosts[1].getDetails()).toMatchObject(
      begins ? { rematch: expect.any(String), offer: null } : { rematch: null, offer: { kind: "rematch", seat: 1 } },
    );
  });

  test("a listed table cannot be taken by its link while its owner is away", async () => {
    const [owner, guest] = await Promise.all([site.join("Ann"), site.join("Ben", 1)]);
    const { host, invitation } = await owner.create({ listed: true });
    const other = await owner.create({ listed: true });
    const watcher = await guest.open(host.id);
    host.close();
    await until(() => !watcher.getDetails().connected[0]);
    await site.pass(30);
    await until(async () => expect((await guest.lobby()).tables).toMatchObject([{ id: other.host.id }]));
    await expect(guest.accept(invitation)).rejects.toMatchObject({ code: "no-opponent" });

    expect((await owner.accept(invitation)).seats).toEqual([0]);
    await until(() => watcher.getDetails().connected[0]);
    expect((await guest.accept(invitation)).seats).toEqual([1]);
  });
});

describe("with room for one new match", () => {
  const site = new Site({ MAX_NEW_MATCHES_PER_HOUR: "1" });

  test("a rematch counts as another", async () => {
    const { hosts } = await site.table();
    await resign(hosts[0]);
    expect(codeOf(await hosts[0].offer("rematch"))).toBe("rate-limited");
    expect(codeOf(await hosts[0].decline())).toBe("ok");
  });
});
