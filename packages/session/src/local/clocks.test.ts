import { frameFrom, type Match, newMatch } from "@snooker/rules";
import { describe, expect, test } from "vitest";
import { fakeClock } from "../testing/fake-clock";
import { createHost } from "./create-host";

const layout = { cue: { x: 0, y: 0.3 }, "red-1": { x: 0.4, y: 0.3 }, black: { x: 1.4605, y: 0 } };
const STROKE = { kind: "stroke", shot: { angle: 0, speed: 1 } } as const;
/** Every shot is fair, and takes four seconds. */
const simulator = () => ({
  outcome: { firstHit: ["red-1" as const], potted: [], cushion: true, layout },
  events: [{ time: 0 }, { time: 4 }],
});

function hosting(match: Match, options = {}) {
  const clock = fakeClock();
  const host = createHost({ match, simulator, clock, ...options });
  const leave = host.subscribe(() => undefined);
  const moves = () => host.getState().match.frames.flatMap((frame) => frame.moves.map(({ move }) => move));
  return { host, clock, leave, moves };
}

describe("a shot clock of 30 s", () => {
  const match = newMatch({ start: frameFrom({ layout }), shotClock: 30, bestOf: 3 });

  test("runs out after 30 s, and then starts for the other player", () => {
    const { host, clock, moves } = hosting(match);
    clock.pass(29.9);
    expect(moves()).toEqual([]);
    clock.pass(0.1);
    expect(moves()).toEqual([{ kind: "timeout" }]);
    expect(host.getState().match.frame.striker).toBe(1);
    expect(host.readClocks()).toMatchObject({ shotLeft: 30, frameLeft: undefined });
  });

  test("starts when the last shot has stopped", async () => {
    const { host, clock } = hosting(match);
    await host.submit(0, STROKE, 0);
    clock.pass(3);
    expect(host.readClocks()?.shotLeft).toBe(30);
    clock.pass(11);
    expect(host.readClocks()?.shotLeft).toBe(20);
  });

  test.each([1, 60])("starts when a screen has shown that shot, in %d s", async (showing) => {
    const { host, clock } = hosting(match);
    await host.submit(0, STROKE, 0);
    const release = host.holdClocks();
    clock.pass(showing);
    release();
    clock.pass(2);
    expect(host.readClocks()?.shotLeft).toBe(28);
  });

  test("stands still until every hold is released, and a release counts once", () => {
    const { host, clock } = hosting(match);
    clock.pass(10);
    const [menu, hidden] = [host.holdClocks(), host.holdClocks()];
    menu();
    menu();
    clock.pass(100);
    hidden();
    clock.pass(5);
    expect(host.readClocks()?.shotLeft).toBe(15);
  });

  test("a late move is refused, even if the timer has not yet run", async () => {
    const { host, clock, moves } = hosting(match);
    clock.sleep(31);
    expect(await host.submit(0, STROKE, 0)).toMatchObject({ error: { code: "out-of-time" } });
    expect(moves()).toEqual([{ kind: "timeout" }]);
  });

  test("allows time for a frame's result to be read", async () => {
    const { host, clock } = hosting(match);
    await host.submit(0, { kind: "resign", side: 0, scope: "frame" }, 0);
    clock.pass(10);
    expect(host.readClocks()?.shotLeft).toBe(30);
  });

  test("leaves no timer when nobody listens, when the match is over, or when the host is closed", async () => {
    const { host, clock, leave } = hosting(match);
    leave();
    leave();
    expect(clock.timers.size).toBe(0);
    host.subscribe(() => undefined);
    expect(clock.timers.size).toBe(1);
    await host.submit(0, { kind: "resign", side: 0, scope: "match" }, 0);
    expect(clock.timers.size).toBe(0);
    host.replace(match);
    expect(clock.timers.size).toBe(1);
    host.close();
    expect(clock.timers.size).toBe(0);
  });
});

describe("the Shoot Out", () => {
  const at = (elapsed: number) =>
    newMatch({ start: frameFrom({ layout, variant: "shootOut", elapsed, scores: [20, 0] }) });

  test("allows 15 s a stroke in the first five minutes, and 10 s after", () => {
    expect(hosting(at(299)).host.readClocks()).toMatchObject({ shotLeft: 15, frameLeft: 301 });
    expect(hosting(at(300)).host.readClocks()).toMatchObject({ shotLeft: 10, frameLeft: 300 });
  });

  test("the shot clock brings a foul, and the frame's clock ends the frame", () => {
    const { host, clock, moves } = hosting(at(581));
    clock.pass(30);
    expect(moves()).toEqual([
      { kind: "clock", elapsed: 591, shotTime: 10 },
      { kind: "clock", elapsed: 600, shotTime: 9 },
    ]);
    expect(host.getState().match.frame).toMatchObject({ over: true, ending: "time", scores: [20, 5] });
  });

  test("a shot costs its whole length, even if it is skipped", async () => {
    const { host, clock, moves } = hosting(at(100));
    clock.pass(3);
    await host.submit(0, STROKE, 0);
    host.holdClocks()();
    clock.pass(2);
    await host.submit(1, STROKE, 1);
    await host.submit(0, STROKE, 2);
    expect(moves()).toMatchObject([
      { elapsed: 103, shotTime: 3 },
      { elapsed: 109, shotTime: 2 },
      { elapsed: 113, shotTime: 0 },
    ]);
  });

  test.each([0.1, 60])("a computer that thinks for %d s is charged its fixed time", async (thinking) => {
    const { host, clock, moves } = hosting(at(100), { fixedShotTime: () => 5 });
    clock.pass(thinking);
    await host.submit(0, STROKE, 0);
    expect(moves()).toMatchObject([{ kind: "stroke", elapsed: 105, shotTime: 5 }]);
  });

  test("the frame can end within a computer's fixed time", async () => {
    const { host } = hosting(at(598), { fixedShotTime: () => 5 });
    expect(await host.submit(0, STROKE, 0)).toMatchObject({ error: { code: "out-of-time" } });
    expect(host.getState().match.over).toBe(true);
  });

  test("a host made from a saved reading goes on from it", () => {
    const first = hosting(at(100));
    first.clock.pass(9);
    const { host } = hosting(at(100), { clocks: first.host.readClocks() });
    expect(host.readClocks()).toEqual({ elapsed: 109, shotTime: 9, shotLeft: 6, frameLeft: 491 });
  });
});
