import { expect, test } from "vitest";
import { codeOf, quickMove } from "../testing/play";
import { Site, until } from "../testing/site";

const site = new Site();

const crowd = (count) => Promise.all(Array.from({ length: count }, (_, i) => site.join(`Player ${i}`, i)));

test("an invitation seats one of those who race for it, and the rest watch", async () => {
  const [inviter, ...others] = await crowd(7);
  const { host, invitation } = await inviter.create();
  const hosts = await Promise.all(others.map((club) => club.accept(invitation)));

  expect(hosts.flatMap(({ seats }) => seats)).toEqual([1]);
  const winner = others[hosts.findIndex(({ seats }) => seats.length > 0)];
  await until(() => expect(host.getState().match.players).toEqual(["Player 0", winner.name]));
  await until(() => expect(host.getDetails()).toMatchObject({ connected: [true, true], watchers: 5 }));
  expect((await winner.accept(`https://example.org/#join=${invitation}. `)).seats).toEqual([1]);
});

test("neither a preview nor the inviter's own visit uses an invitation up", async () => {
  const [inviter, friend] = await crowd(2);
  const { host, invitation } = await inviter.create({ bestOf: 3, shotClock: 60 });

  expect(await friend.preview(invitation)).toMatchObject({
    status: "waiting",
    players: ["Player 0"],
    seat: null,
    terms: { variant: "standard", bestOf: 3, shotClock: 60, cueing: "exact", listed: false },
  });
  expect((await inviter.accept(invitation)).seats).toEqual([0]);
  expect(codeOf(await host.submit(0, quickMove(host.getState().match.frame), 0))).toBe("no-opponent");
  expect((await friend.open(host.id)).getDetails().invitation).toBeNull();
  await expect(friend.accept(host.id)).rejects.toMatchObject({ code: "no-such-invitation" });
  expect((await friend.accept(invitation)).seats).toEqual([1]);
});

test("only its owner can withdraw a table, and only until it is taken", async () => {
  const [inviter, friend] = await crowd(2);
  const { host, invitation } = await inviter.create();
  const watcher = await friend.open(host.id);
  expect(codeOf(await watcher.withdraw())).toBe("not-your-seat");
  expect(codeOf(await host.withdraw())).toBe("ok");

  await until(() =>
    expect([host, watcher].map((each) => each.getDetails().status)).toEqual(["withdrawn", "withdrawn"]),
  );
  await expect(friend.accept(invitation)).rejects.toMatchObject({ code: "no-such-invitation" });
  expect(await inviter.matches()).toEqual([]);
  expect(codeOf(await (await site.table()).hosts[0].withdraw())).toBe("match-begun");
});

test("the lobby shows listed matches alone, and a player's list their own", async () => {
  const [first, second, passer] = await crowd(3);
  const lobbies = [];
  passer.watchLobby((lobby) => lobbies.push(lobby));
  const hidden = await first.create();
  const { host } = await first.create({ listed: true });
  await until(() => expect(lobbies.at(-1)).toMatchObject({ tables: [{ id: host.id }], live: [] }));
  const [table] = lobbies.at(-1).tables;
  expect(table.terms).toMatchObject({ cueing: "champion", shotClock: 60 });

  await second.accept(table.invitation);
  await second.accept(hidden.invitation);
  const players = ["Player 0", "Player 1"];
  expect(await passer.lobby()).toMatchObject({ tables: [], live: [{ id: host.id, players, invitation: null }] });
  expect(await second.matches()).toMatchObject([{ id: hidden.host.id, seat: 1, striker: 0 }, { id: host.id }]);
  expect(await passer.matches()).toEqual([]);
});

test("everyone who asks to be paired at once is paired, and nobody with themselves", async () => {
  const clubs = await crowd(8);
  const hosts = await Promise.all(clubs.map((club) => club.pair()));
  await until(() => hosts.every((host) => host.getDetails().status === "playing"));
  expect(new Set(hosts.map(({ id }) => id)).size).toBe(4);
  expect(new Set(hosts.map(({ id, seats }) => `${id} ${seats}`)).size).toBe(8);

  const [once, twice] = await Promise.all([clubs[0].pair({ variant: "sixRed" }), clubs[0].pair({ variant: "sixRed" })]);
  expect([twice.id, twice.getDetails().status]).toEqual([once.id, "waiting"]);
  expect((await clubs[1].pair({ variant: "tenRed" })).id).not.toBe(once.id);
  expect((await clubs[2].pair({ variant: "sixRed" })).id).toBe(once.id);
});

test("a listed table leaves the lobby soon after its owner does, and an invitation lasts thirty days", async () => {
  const [owner, passer] = await crowd(2);
  const { host } = await owner.create({ listed: true, bestOf: 9 });
  const { invitation } = await owner.create();
  const watcher = await passer.open(host.id);
  owner.close();
  await until(() => !watcher.getDetails().connected[0]);
  await site.pass(4);
  await until(async () => (await passer.lobby()).tables.every(({ id }) => id !== host.id));

  await site.pass(29 * 86_400);
  await until(() => watcher.getDetails().status === "withdrawn");
  expect((await passer.preview(invitation)).status).toBe("waiting");
  await site.pass(86_400);
  await until(() => expect(passer.preview(invitation)).rejects.toMatchObject({ code: "no-such-invitation" }));
});

test.each([
  [{ listed: true, shotClock: null }, "invalid-terms", /shot clock/],
  [{ listed: true, cueing: "exact" }, "invalid-terms", /champion/],
  [{ bestOf: 37 }, "invalid-message", /terms\.bestOf.*1 to 35/],
  [{ variant: "pool" }, "invalid-message", /terms\.variant.*"sixRed"/],
  [{ shotclock: 30 }, "unknown-option", /"shotClock"/],
])("the terms %j are refused", async (terms, code, message) => {
  const club = await site.join("Ann");
  await expect(club.create(terms)).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
});

test("a name stays text, less what cannot be printed, and no token is stored or logged", async () => {
  const club = await site.join("  <b>Zoe\u0308</b>'; --\0\u202e\r\n\ud83c 🎱 ");
  const { hosts } = await site.table({}, club);
  expect(hosts[1].getState().match.players[0]).toBe("<b>Zoë</b>'; -- \ufffd 🎱");

  const rows = await site.database.queries.selectFrom("seats").selectAll().execute();
  expect(JSON.stringify([rows, site.log])).not.toContain(club.token);
  for (const name of ["", " \u200b ", "x".repeat(41)]) {
    club.name = name;
    await expect(club.create()).rejects.toMatchObject({ code: "invalid-message", details: { path: "name" } });
  }
});
