import { LEVELS } from "@snooker/ai";
import { ENGINE_VERSION, simulate } from "@snooker/physics";
import { verifyMatch } from "@snooker/rules";
import { HOUSE_LEVELS } from "@snooker/session/protocol";
import { describe, expect, test } from "vitest";
import { Device } from "../testing/device";
import { roughStroke } from "../testing/play";
import { Site, until } from "../testing/site";
import { newToken } from "../testing/sockets";

const sit = (device, terms = {}) => device.ask("create", { name: "Ann", terms: { opponent: "novice", ...terms } });

describe("a house player", () => {
  const site = new Site();

  async function table(terms) {
    const device = new Device(site);
    const opened = await sit(device, terms);
    const host = await (await site.join("Ann", 0, { token: device.token })).open(opened.id);
    const isHouseTurn = () => host.getState().match.frame.striker === 1;
    async function handOver() {
      for (let { match, ply } = host.getState(); !isHouseTurn(); { match, ply } = host.getState()) {
        expect(await host.submit(0, roughStroke(match.frame), ply)).toEqual({ ok: true });
      }
    }
    /** Has time pass until the house has moved, and gives that move. */
    async function reply(seconds = 30) {
      const { ply } = host.getState();
      await site.pass(seconds);
      await until(() => host.getState().ply > ply);
      return host.getState().match.frames[0].moves[ply].move;
    }
    return { device, opened, host, isHouseTurn, handOver, reply };
  }

  test("of each level is offered, with a higher rating than the last", async () => {
    const { house } = await new Device(site).ask("lobby");
    expect([house.map(({ level }) => level), HOUSE_LEVELS]).toEqual([LEVELS, LEVELS]);
    expect(house.every(({ rating }, i) => i === 0 || rating > house[i - 1].rating)).toBe(true);
    // The amateur wins 88.5% of frames from the club player, which is odds of 7.70 to 1.
    expect(house.slice(1, 3).map(({ rating }) => rating)).toEqual([1500, 1850]);
  });

  test("sits down at once, plays a match that verifies, gives a rating and agrees to a rematch", async () => {
    const { device, opened, host, isHouseTurn, handOver, reply } = await table({ shotClock: 600 });
    const { id } = opened;
    expect(opened).toMatchObject({
      ...{ status: "playing", rated: true, seats: [0], presence: { connected: [true, true] } },
      profiles: [{ house: null }, { house: "novice", provisional: false }],
    });
    while (isHouseTurn()) await reply();
    await handOver();
    await reply();
    while (isHouseTurn()) await reply();
    const { ply } = host.getState();
    expect(await device.codeOf("move", { id, seat: 1, ply, move: { kind: "resign", side: 1, scope: "match" } })).toBe(
      "not-your-seat",
    );
    expect(await device.ask("offer", { id, kind: "re-rack", ply, agree: true })).toMatchObject({
      offer: null,
      declined: { seat: 0 },
    });

    const ended = await device.ask("move", { id, seat: 0, ply, move: { kind: "resign", side: 0, scope: "match" } });
    const { rating } = opened.profiles[1];
    expect(ended.ratingChanges).toMatchObject([
      { before: 1500, discount: "house" },
      { before: rating, after: rating },
    ]);
    expect((await device.ask("profile")).rating).toBeLessThan(1500);
    await until(() => host.getState().match.over);
    expect(verifyMatch(host.getState().match, simulate, ENGINE_VERSION).kind).toBe("verified");
    const { rematch } = await device.ask("offer", { id, kind: "rematch", ply: ply + 1, agree: true });
    expect(await device.ask("open", { id: rematch })).toMatchObject({
      ...{ status: "playing", rated: true },
      profiles: [{ rating: ended.ratingChanges[0].after }, { house: "novice" }],
    });
  });

  test("is unrated with other cueing", async () => {
    expect(await sit(new Device(site), { cueing: "exact" })).toMatchObject({ rated: false, status: "playing" });
  });

  test("waits for the balls to stop, has its turn taken up after a restart, and is never late or absent", async () => {
    const { host, handOver, reply } = await table({ listed: true, shotClock: 30 });
    await handOver();
    const { ply } = host.getState();
    await site.pass(0);
    await site.restart(0);
    expect(host.getState().ply).toBe(ply);
    expect((await reply(100)).kind).not.toBe("timeout");
    expect(host.getDetails()).toMatchObject({ status: "playing", forfeit: null });
  });

  test("loses none of a Shoot Out's time to a late server", async () => {
    const { host, handOver, reply } = await table({ variant: "shootOut" });
    await handOver();
    expect(await reply(100)).toMatchObject({ kind: "stroke", shotTime: expect.toSatisfy((seconds) => seconds < 15) });
    expect(host.getState().match.frame.elapsed).toBeLessThan(90);
  });

  test("is not kept waiting for ever in a rated match with no clock", async () => {
    const { host, isHouseTurn, reply } = await table({ shotClock: null });
    while (isHouseTurn()) await reply();
    await site.pass(259_300);
    await until(() => expect(host.getDetails()).toMatchObject({ status: "finished", forfeit: "timeouts" }));
  });
});

describe("a full house", () => {
  const site = new Site({ MAX_HOUSE_TURNS: "2", TRUSTED_PROXIES: "127.0.0.1" });

  /** Opens tables until one is refused. A house player breaks off in half of them. */
  async function fillFrom(address) {
    for (let opened = 0; ; opened++) {
      const socket = await site.socket({ token: newToken() }, { extraHeaders: { "x-forwarded-for": address } });
      const reply = await socket.emitWithAck("create", { name: "Ann", terms: { opponent: "novice" } });
      if (!reply.ok) return [opened > 0, reply.error.code];
    }
  }

  test("refuses a new table, and one address can fill only half of it", async () => {
    // While the database takes no moves, no turn ends.
    await site.fill(true);
    expect(await fillFrom("192.0.2.1")).toEqual([true, "house-full"]);
    expect(await fillFrom("192.0.2.2")).toEqual([true, "house-full"]);
    expect(await fillFrom("192.0.2.3")).toEqual([false, "house-full"]);
    await site.fill(false);
  });
});

describe("a host", () => {
  const site = new Site({ HOUSE_PLAYERS: "off" });

  test("can turn them off", async () => {
    const device = new Device(site);
    expect((await device.ask("lobby")).house).toEqual([]);
    await expect(sit(device)).rejects.toMatchObject({ code: "house-off" });
  });
});
