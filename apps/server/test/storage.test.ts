import { encodeMatch, newMatch, newScoreMatch } from "@snooker/rules";
import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { readState } from "../src/database/reading";
import { Writer } from "../src/database/writer";
import { playOn } from "../testing/play";
import { longScoreboard } from "../testing/seed";
import { POSTGRES, Site, until } from "../testing/site";
import { newToken } from "../testing/sockets";

const codeOf = (reply) => reply.error?.code ?? "ok";
const { opening, entries } = longScoreboard(25);
const publish = (socket, change = {}) =>
  socket.emitWithAck("publish", { key: "k", revision: 0, opening, from: 0, entries, ...change });
const held = async (socket, key = "k") => (await socket.emitWithAck("scoreboard", { key })).value;
const stroke = { kind: "stroke", from: { x: -1.1, y: 0.1 }, shot: { angle: 0, speed: 2 } };

describe("what is stored", () => {
  const site = new Site();

  test("is the move as it was parsed, and a repeat of it is still known", async () => {
    const { clubs, id } = await site.table();
    const socket = await site.socket({ token: clubs[0].token });
    const send = (padding) =>
      socket.emitWithAck("move", { id, seat: 0, ply: 0, move: { ...stroke, from: { ...stroke.from, padding } } });
    expect((await send("x".repeat(60_000))).error).toMatchObject({ details: { path: "move" } });
    expect(codeOf(await send("x".repeat(1000)))).toBe("ok");
    expect(await send("x".repeat(1000))).toEqual({ ok: true, value: null });
    const rows = await site.database.queries.selectFrom("entries").selectAll().where("match_id", "=", id).execute();
    expect(JSON.stringify(rows)).not.toContain("padding");
    expect(JSON.parse(rows[0].submission)).toEqual(stroke);
  });

  test("is a scoreboard without its padding, and with names that are safe to show", async () => {
    const socket = await site.socket();
    const padded = (text) => JSON.stringify({ ...JSON.parse(text), padding: "x".repeat(1000) }, null, 1);
    const named = newScoreMatch({ players: ["\u202eAnn\u001b[2J", "\u2800"], bestOf: 999, playAllFrames: true });
    expect(codeOf(await publish(socket, { opening: padded(encodeMatch(named)), entries: entries.map(padded) }))).toBe(
      "ok",
    );

    const stored = await held(socket);
    expect(stored.entries).toEqual(entries);
    expect(stored.opening).not.toContain("padding");
    const wall = await (await site.join("", 1)).watchScoreboard(stored.id);
    expect(wall.getState().match.players).toEqual(["Ann[2J", ""]);
  });

  test.each([
    ["invalid-entry", { entries: [entries[0], "{}"] }],
    ["other-kind", { opening: encodeMatch(newMatch()) }],
    ["invalid-message", { from: 1 }],
  ])("is nothing, if a new scoreboard is refused as %s", async (code, change) => {
    const socket = await site.socket();
    expect(codeOf(await publish(socket, change))).toBe(code);
    expect(await held(socket)).toMatchObject({ revision: 0, opening: null });
  });

  test("is every other write of a transaction in which one fails", async () => {
    const { queries, isAnswer } = site.database;
    const states = await Promise.all([1, 2, 3].map(async () => readState(queries, (await site.table()).id)));
    const failing = (transaction) => sql`insert into nodes values (null, null)`.execute(transaction);
    const writer = new Writer(queries, { isAnswer, hasWritingWith: false });
    const results = await Promise.allSettled(
      states.map((state, i) =>
        writer.commit({ before: state, after: state, isMove: false, inSameTransaction: i === 1 ? failing : undefined }),
      ),
    );
    expect(results.map(({ value }) => value)).toEqual([states[0].revision + 1, undefined, states[2].revision + 1]);
    expect((await readState(queries, states[1].id)).revision).toBe(states[1].revision);
  });

  test("stops no clock, if it is only a scoreboard that could not be", async () => {
    const socket = await site.socket();
    await publish(socket, { entries: [] });
    await site.fill(true);
    const refused = await publish(socket, { revision: 1, opening: undefined });
    const { status } = await fetch(`${site.address()}/health`);
    await site.fill(false);
    expect([codeOf(refused), status]).toEqual(["unavailable", 200]);
  });
});

describe("a player's quota", () => {
  const site = new Site({ MAX_PLAYER_KB_PER_DAY: "40" });

  test("stops them on any connection, but not their resignation, their opponent or a neighbour", async () => {
    const { clubs, id } = await site.table();
    const { token } = clubs[1];
    const codes = [];
    while (codes.length < 8) codes.push(codeOf(await publish(await site.socket({ token }), { key: newToken() })));
    const stored = await site.database.queries.selectFrom("entries").select("entry").execute();
    expect([codes[0], codes.at(-1)]).toEqual(["ok", "quota-exceeded"]);
    expect(stored.map(({ entry }) => entry).join("").length).toBeLessThan(40_000 + entries.join("").length);

    const [ann, ben] = [await site.socket({ token: clubs[0].token }), await site.socket({ token })];
    const feeble = { ...stroke, shot: { angle: 0, speed: 0.1 } };
    expect(codeOf(await ann.emitWithAck("move", { id, seat: 0, ply: 0, move: feeble }))).toBe("ok");
    const bens = async (move) => codeOf(await ben.emitWithAck("move", { id, seat: 1, ply: 1, move }));
    expect(await bens({ kind: "play-again" })).toBe("quota-exceeded");
    expect(await bens({ kind: "resign", side: 1, scope: "match" })).toBe("ok");
    expect(codeOf(await publish(await site.socket()))).toBe("ok");
  });
});

// PostgreSQL does not give back the room of deleted rows until it is vacuumed, and has 8 MB of its own.
describe.skipIf(POSTGRES)("the database's quota", () => {
  const site = new Site({ MAX_DATABASE_MB: "1" });

  test("stops what is new while there is still room for moves, and a withdrawal makes room again", async () => {
    const { hosts } = await site.table();
    const boards = [];
    for (let code = "ok"; code === "ok" && boards.length < 200;) {
      const socket = await site.socket();
      code = codeOf(await publish(socket));
      if (code === "ok") boards.push({ socket, id: (await held(socket)).id });
    }
    const create = async () => codeOf(await (await site.socket()).emitWithAck("create", { name: "Cat", terms: {} }));
    expect(await create()).toBe("storage-full");
    expect((await site.database.measure()).used).toBeLessThan(1e6);
    await playOn(hosts, 2);

    for (const { socket, id } of boards) expect(codeOf(await socket.emitWithAck("remove", { id }))).toBe("ok");
    await until(async () => (await create()) === "ok");
  });
});
