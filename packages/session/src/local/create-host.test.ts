import { ENGINE_VERSION, simulate } from "@snooker/physics";
import { frameFrom, newFrame, newMatch, newScoreMatch, undoMove, verifyMatch } from "@snooker/rules";
import { describe, expect, test, vi } from "vitest";
import { createHost } from "./create-host";

const layout = { cue: { x: 0, y: 0.3 }, "red-1": { x: 0.4, y: 0.3 }, black: { x: 1.4605, y: 0 } };
const start = frameFrom({ layout, players: ["Ann", "Bo"] });
const SAFE = { kind: "stroke", shot: { angle: 0, speed: 0.6 } } as const;
const SHORT = { kind: "stroke", shot: { angle: 0, speed: 0.05 } } as const;

function hosting(options = {}) {
  const host = createHost({
    match: newMatch({ start, bestOf: 3, engine: ENGINE_VERSION }),
    simulator: simulate,
    ...options,
  });
  const heard = vi.fn();
  host.subscribe(heard);
  return { host, heard };
}

const refused = (code: string) => ({ ok: false, error: expect.objectContaining({ code }) });

describe("a simulated match", () => {
  test("a move is refereed, counted and announced", async () => {
    const { host, heard } = hosting();
    expect(await host.submit(0, SHORT, 0)).toEqual({ ok: true });
    expect(host.getState()).toMatchObject({ ply: 1, match: { frame: { scores: [0, 4], striker: 1 } } });
    const [event] = heard.mock.lastCall!;
    expect(event).toMatchObject({ kind: "moved", seat: 0, ply: 1, move: SHORT, ruling: { kind: "foul" } });
    expect(event.before.scores).toEqual([0, 0]);
    expect(event.simulation.outcome.firstHit).toEqual([]);
  });

  test.each([
    ["out of turn", 1, SAFE, 0, "not-your-turn"],
    ["for a later ply", 0, SAFE, 1, "wrong-ply"],
    ["for no seat", 2, SAFE, 0, "not-your-seat"],
    ["that only a referee makes", 0, { kind: "award", winner: 0 }, 0, "referees-move"],
    ["that is not open", 0, { kind: "replace" }, 0, "illegal-move"],
    ["that is no move", 0, null, 0, "invalid-move"],
  ])("a move %s changes nothing", async (_, seat, move, ply, code) => {
    const { host, heard } = hosting();
    const before = host.getState();
    expect(await host.submit(seat, move as never, ply)).toEqual(refused(code));
    expect(host.getState()).toBe(before);
    expect(heard).not.toHaveBeenCalled();
  });

  test("a move sent twice is played once, even after the reply, and another for its ply is refused", async () => {
    const { host, heard } = hosting();
    expect(await Promise.all([host.submit(0, SAFE, 0), host.submit(0, SAFE, 0)])).toEqual([{ ok: true }, { ok: true }]);
    await host.submit(1, SHORT, 1);
    expect(await host.submit(0, SAFE, 0)).toEqual({ ok: true });
    expect(await host.submit(0, SHORT, 0)).toEqual(refused("wrong-ply"));
    expect(heard).toHaveBeenCalledTimes(2);
  });

  test("only the host's own seats are moved for", async () => {
    const { host } = hosting({ seats: [1] });
    expect(await host.submit(0, SAFE, 0)).toEqual(refused("not-your-seat"));
  });

  test("a side resigns out of turn, but not for its opponent, and a second press costs no second frame", async () => {
    const { host } = hosting();
    expect((await host.submit(1, { kind: "resign", side: 0, scope: "frame" }, 0)).ok).toBe(false);
    const resign = { kind: "resign", side: 1, scope: "frame" } as const;
    await host.submit(1, resign, 0);
    await host.submit(1, resign, 0);
    expect(host.getState().match.framesWon).toEqual([1, 0]);
  });

  test("the event that ends a frame has that frame, while the match has racked the next", () => {
    const { host, heard } = hosting();
    host.intervene({ kind: "award", winner: 1 });
    const [event] = heard.mock.lastCall!;
    expect(event).toMatchObject({ seat: null, move: { kind: "award" }, frame: { over: true, winner: 1 } });
    expect(event.match.frame).toMatchObject({ over: false, reds: 15 });
  });

  test("after an undo, the same move can be played again", async () => {
    const { host, heard } = hosting();
    await host.submit(0, SAFE, 0);
    host.replace(undoMove(host.getState().match));
    await host.submit(0, SAFE, 0);
    expect(heard.mock.calls.map(([{ kind, ply }]) => `${kind} ${ply}`)).toEqual(["moved 1", "replaced 0", "moved 1"]);
  });

  test("a listener that answers at once does not put the moves out of order for the others", async () => {
    const host = createHost({ match: newMatch({ start }), simulator: simulate });
    host.subscribe(({ ply }) => void (ply === 1 && host.submit(1, SHORT, 1)));
    const plies: number[] = [];
    host.subscribe(({ ply }) => plies.push(ply));
    await host.submit(0, SAFE, 0);
    expect(plies).toEqual([1, 2]);
  });

  test("a listener that throws is reported, and the next still hears", async () => {
    const reports: (() => void)[] = [];
    const host = createHost({ match: newMatch({ start }), simulator: simulate });
    const heard = vi.fn();
    host.subscribe(() => {
      throw new Error("no picture");
    });
    host.subscribe(heard);
    vi.stubGlobal("queueMicrotask", (report: () => void) => reports.push(report));
    const answer = host.submit(0, SAFE, 0);
    vi.unstubAllGlobals();
    expect(await answer).toEqual({ ok: true });
    expect(heard).toHaveBeenCalledOnce();
    expect(reports[0]).toThrow("no picture");
  });

  test("a closed host takes no move", async () => {
    const { host } = hosting();
    host.close();
    expect(await host.submit(0, SAFE, 0)).toEqual(refused("host-closed"));
  });
});

describe("cueing", () => {
  const cueing = (_: unknown, stroke: typeof SAFE, { seed }: { seed: number }) => ({
    ...stroke,
    intended: stroke.shot,
    shot: { ...stroke.shot, angle: seed / 2 ** 40 },
  });
  const played = async (options: object) => {
    const { host } = hosting({ cueing, ...options });
    await host.submit(0, SAFE, 0);
    return host.getState().match;
  };

  test("its error is what is played and recorded", async () => {
    const match = await played({ random: () => 0.5 });
    expect(match.frames[0]!.moves[0]!.move).toMatchObject({ shot: { angle: 2 ** -9 }, intended: SAFE.shot });
    expect(verifyMatch(match, simulate, ENGINE_VERSION).kind).toBe("verified");
  });

  test("with no randomness given, opening the match again gives the same stroke", async () => {
    expect(await played({})).toEqual(await played({}));
    expect((await played({ match: newMatch({ start, seed: 9 }) })).frame.layout).not.toEqual(
      (await played({})).frame.layout,
    );
  });
});

describe("a scoreboard", () => {
  const red = { kind: "seen", outcome: { firstHit: ["red"], potted: ["red"] } } as const;

  test("takes strokes, totals and the referee's fouls, each once", async () => {
    const host = createHost({ match: newScoreMatch() });
    await host.submit(0, red, 0);
    await host.submit(0, red, 0);
    await host.submit(0, { kind: "seen", nominated: "black", outcome: { firstHit: ["black"], potted: [] } }, 1);
    await host.submit(1, { kind: "visit", points: 16 }, 2);
    await host.submit(0, { kind: "foul", points: 6 }, 3);
    expect(host.getState()).toMatchObject({ ply: 4, match: { frame: { scores: [1, 22] } } });
  });

  test("has four seats once singles are replaced by doubles", async () => {
    const host = createHost({ match: newScoreMatch() });
    host.replace(newScoreMatch({ players: ["A", "B", "C", "D"], breaker: 2 }));
    expect(host.seats).toEqual([0, 1, 2, 3]);
    expect(await host.submit(2, red, 0)).toEqual({ ok: true });
  });

  test("refuses a stroke out of turn", async () => {
    expect(await createHost({ match: newScoreMatch() }).submit(1, red, 0)).toEqual(refused("not-your-turn"));
  });
});

test.each([
  ["a frame for a match", { match: newFrame(), simulator: simulate }, "not-a-match"],
  ["no simulator", { match: newMatch() }, "missing-simulator"],
  ["no clock for a timed match", { match: newMatch({ shotClock: 30 }), simulator: simulate }, "missing-clock"],
  ["a third seat", { match: newMatch(), simulator: simulate, seats: [2] }, "invalid-seat"],
  ["a mistyped option", { match: newMatch(), simulater: simulate }, "unknown-option"],
])("%s is a caller's mistake", (_, options, code) => {
  expect(() => createHost(options as never)).toThrow(expect.objectContaining({ code }));
});
