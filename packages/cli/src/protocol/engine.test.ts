import { chooseMove, STANDARDS } from "@snooker/ai";
import { newFrame } from "@snooker/rules";
import { expect, test } from "vitest";
import { Engine } from "./engine";

const position = "cue 0,300; pink spot; black spot";
const tap = { kind: "stroke", shot: { angle: 3, speed: 0.1 } };

function newEngine() {
  const search = { level: STANDARDS.club, maxSimulations: 50 };
  const engine = new Engine((frame, options) => chooseMove(frame, { ...search, ...options }), search);
  return async (message: unknown) => {
    const answer = await engine.answer(typeof message === "string" ? message : JSON.stringify(message));
    return answer && JSON.parse(JSON.stringify(answer));
  };
}

test("S3 R11: hitting nothing when on the pink costs six, and the frame that comes back can be played on", async () => {
  const ask = newEngine();
  const fouled = await ask({ id: "a", type: "play", position, move: tap });
  expect(fouled).toMatchObject({
    id: "a",
    ruling: { kind: "foul", penalty: 6 },
    frame: { scores: [0, 6], striker: 1 },
  });

  const again = await ask({ type: "play", frame: fouled.frame, move: { kind: "play-again" } });
  expect(again.frame.striker).toBe(0);
});

test("a stroke has error only when it is played, and only once there are hands", async () => {
  const ask = newEngine();
  expect((await ask({ type: "play", position, move: tap })).move.shot).toMatchObject(tap.shot);
  expect(await ask({ id: 1, type: "start", hands: "novice", table: "club" })).toEqual({ id: 1, protocol: 1 });

  const played = await ask({ type: "play", position, move: tap });
  expect(played.move.shot.angle).not.toBe(3);
  expect(played.position).toContain("table club");
  const { options } = await ask({ type: "analyse", position, seed: 4 });
  expect((await ask({ type: "go", position, seed: 4 })).move).toEqual(options[0].move);
  expect(await ask({ type: "end", winner: 0, scores: [7, 0] })).toBeUndefined();
});

test.each([
  ["go", "not-json"],
  ["null", "invalid-option"],
  [{ type: "go" }, "invalid-message"],
  [{ type: "go", postion: position }, "unknown-option"],
  [{ type: "go", position: "cue 9000,0" }, "invalid-position"],
  [{ type: "go", frame: { ...newFrame(), table: undefined, afterFoul: 7 } }, "invalid-frame"],
  [{ type: "start", protocol: 2 }, "other-protocol"],
  [{ type: "start", hands: { aimError: -1 } }, "invalid-standard"],
])("bad message %# is answered with its error", async (message, code) => {
  expect((await newEngine()(message)).error.code).toBe(code);
});
