import { newMatch, startRoutine } from "@snooker/rules";
import { expect, test } from "vitest";
import { lastStroke, stopsOf } from "../../services/timeline";
import { after, miss, pass, seatedAt } from "../../shell/testing/harness";
import { startReplay } from "./replay-flow";

/** A miss, the frame awarded, and two more misses in the next. */
const match = after(newMatch({ bestOf: 3, seed: 1 }), miss(), { kind: "award", winner: 1 }, miss(), miss());
const seated = { match, players: [null, null] };

test("a replay stops before each move and at each frame's end, but not at a rack that nobody has played", () => {
  const racked = after(newMatch({ bestOf: 3, seed: 1 }), miss(), { kind: "award", winner: 1 });
  expect(stopsOf(racked)).toEqual([0, 1, 2].map((moveIndex) => ({ frameIndex: 0, moveIndex })));
  expect(lastStroke(racked)).toEqual({ frameIndex: 0, moveIndex: 0 });
  expect(lastStroke(match, { frameIndex: 0, moveIndex: 2 })).toEqual({ frameIndex: 0, moveIndex: 0 });
  expect(lastStroke(newMatch())).toBeUndefined();
});

test("a replay runs to the end of its match, and holds while it is paused", async () => {
  const replay = startReplay({ seated });
  replay.setPaused(true);
  await pass(60);
  expect(replay.place()).toEqual({ frameIndex: 0, moveIndex: 0 });
  replay.setPaused(false);
  await pass(60);
  expect(replay.place()).toEqual({ frameIndex: 1, moveIndex: 2 });
  expect(replay.store.getState().playing).toBe(false);
  expect(replay.table.getState().frame).toEqual(match.frame);
});

test("Watch it stops after its stroke", async () => {
  const replay = startReplay({ seated, from: { frameIndex: 0, moveIndex: 0 }, once: true });
  await pass(60);
  expect(replay.place()).toEqual({ frameIndex: 0, moveIndex: 1 });
  expect(replay.table.getState().frame.scores).toEqual([0, 4]);
});

test("from the middle of a stroke, back is to its start, and then to the move before", () => {
  const replay = startReplay({ seated, from: { frameIndex: 1, moveIndex: 1 } });
  replay.scrub(0.2);
  replay.step(-1);
  expect(replay.place()).toEqual({ frameIndex: 1, moveIndex: 1 });
  replay.step(-1);
  expect(replay.place()).toEqual({ frameIndex: 1, moveIndex: 0 });
});

test("a routine's replay gives a foul's reason, and names no second player", async () => {
  const replay = startReplay({
    seated: { ...seated, match: after(seatedAt().match, miss()) },
    run: startRoutine("colours"),
  });
  await pass(60);
  expect(replay.table.getState().caption).toMatchObject({
    calls: "Foul",
    reason: { explanation: expect.stringContaining("hit nothing") },
  });
});
