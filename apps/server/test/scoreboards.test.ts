import { encodeMatch, entriesOf, newScoreMatch, refereeInMatch, undoMove } from "@snooker/rules";
import { createHost } from "@snooker/session";
import { createClub } from "@snooker/session/remote";
import { expect, onTestFinished, test } from "vitest";
import { codeOf } from "../testing/play";
import { Site, until } from "../testing/site";

const site = new Site();

const pot = (ball) => ({ firstHit: [ball], potted: [ball] });
const recordOf = (host) => encodeMatch(host.getState().match);

function scorer(match = newScoreMatch({ players: ["Ann", "Ben"], bestOf: 3 })) {
  const host = createHost({ match });
  return {
    host,
    async tap(...balls) {
      for (const ball of balls) {
        const { match, ply } = host.getState();
        expect(await host.submit(match.frame.striker, { kind: "seen", outcome: pot(ball) }, ply)).toEqual({ ok: true });
      }
    },
    undo: () => host.replace(undoMove(host.getState().match)),
  };
}

async function sent(shared) {
  await until(() => shared.getState().upToDate);
  return shared.getState().id;
}

test("watchers follow a scoreboard through a lost signal and undos", async () => {
  const tunnel = await site.tunnel();
  const { host, tap, undo } = scorer();
  await tap("red", "black");
  const shared = (await site.join("", tunnel.address)).shareScoreboard(host, { key: "table 1" });
  const wall = await (await site.join("", 1)).watchScoreboard(await sent(shared));
  const shows = (score) => until(() => expect(wall.getState().match.frame.scores[0]).toBe(score));
  await shows(8);
  await tap("red", "pink");
  await shows(15);
  undo();
  await shows(9);

  tunnel.cut();
  await until(() => !wall.getDetails().connected[0]);
  undo();
  undo();
  await tap("blue", "red");
  expect([shared.getState().upToDate, wall.getState().match.frame.scores[0]]).toEqual([false, 9]);
  tunnel.mend();
  await shows(7);
  expect(recordOf(wall)).toBe(recordOf(host));
  await until(() => wall.getDetails().connected[0]);
});

test("a watcher who was away during an undo sees it, though the score ends the same", async () => {
  const tunnel = await site.tunnel();
  const { host, tap, undo } = scorer();
  await tap("red", "black", "red", "blue");
  const shared = (await site.join("", 1)).shareScoreboard(host, { key: "table 1" });
  const wall = await (await site.join("", tunnel.address)).watchScoreboard(await sent(shared));
  tunnel.cut();
  [1, 2, 3].forEach(undo);
  await tap("blue", "red", "black");
  await sent(shared);
  tunnel.mend();
  await until(() => expect(recordOf(wall)).toBe(recordOf(host)));
});

test("a phone that is reloaded with no signal comes back to the same address, as does its next match", async () => {
  const tunnel = await site.tunnel();
  const first = await site.join("");
  const { host, tap } = scorer();
  const wall = await (await site.join("", 1)).watchScoreboard(await sent(first.shareScoreboard(host, { key: "k" })));
  first.close();
  tunnel.cut();
  const reloaded = createClub(tunnel.address, { token: first.token, patience: 0.05 });
  onTestFinished(() => reloaded.close());
  const shared = reloaded.shareScoreboard(host, { key: "k" });
  await tap("red");
  await until(() => shared.getState().error?.code === "offline");
  tunnel.mend();
  expect(await sent(shared)).toBe(wall.id);
  await until(() => wall.getState().ply === 1);

  host.replace(newScoreMatch({ players: ["Cat", "Dev"] }));
  await until(() => expect(recordOf(wall)).toBe(recordOf(host)));
  expect(codeOf(await shared.withdraw())).toBe("ok");
  await until(() => wall.getDetails().status === "withdrawn");
});

test("a long match is sent in several messages, and the undoing of its last ball reopens it", async () => {
  const maximum = [...Array(15).fill(["red", "black"]).flat(), "yellow", "green", "brown", "blue", "pink", "black"];
  let match = newScoreMatch({ bestOf: 7, playAllFrames: true });
  while (!match.over) for (const ball of maximum) match = refereeInMatch(match, pot(ball)).match;
  const { host, undo } = scorer(match);
  const club = await site.join("");
  const wall = await (await site.join("", 1)).watchScoreboard(await sent(club.shareScoreboard(host, { key: "k" })));
  expect([wall.getState().ply, wall.getDetails().status]).toEqual([7 * 36, "finished"]);
  undo();
  await until(() => expect(recordOf(wall)).toBe(recordOf(host)));
  expect(wall.getDetails().status).toBe("playing");
  expect([await club.matches(), await club.highBreaks()]).toEqual([[], []]);
});

test("only the scorer's token changes the score, and only to one that can be shown", async () => {
  const { host } = scorer();
  const owner = await site.join("");
  const id = await sent(owner.shareScoreboard(host, { key: "k" }));
  const other = await site.join("", 1);
  const wall = await other.watchScoreboard(id);
  const [entry] = entriesOf(refereeInMatch(host.getState().match, pot("red")).match);

  expect(await sent(other.shareScoreboard(scorer().host, { key: "k" }))).not.toBe(id);
  expect(codeOf(await wall.submit(0, { kind: "resign", side: 0, scope: "match" }, 0))).toBe("not-your-seat");
  expect(codeOf(await wall.withdraw())).toBe("not-your-seat");
  await expect(other.open(id)).rejects.toMatchObject({ code: "other-kind" });

  const socket = await site.socket({ token: owner.token });
  const { revision } = (await socket.emitWithAck("scoreboard", { key: "k" })).value;
  const refusal = async (change) =>
    (await socket.emitWithAck("publish", { key: "k", revision, from: 0, entries: [entry], ...change })).error?.code;
  expect(await refusal({ entries: ["<script>"] })).toBe("invalid-entry");
  expect(await refusal({ opening: "{}" })).toBe("not-a-record");
  expect(await refusal({ revision: revision + 1 })).toBe("wrong-revision");
  expect(await refusal({ from: 1 })).toBe("wrong-revision");
  expect(wall.getState().ply).toBe(0);
});
