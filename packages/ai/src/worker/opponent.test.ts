import { frameFrom, newFrame, newMatch, playInMatch } from "@snooker/rules";
import { simulate } from "@snooker/physics";
import { expose } from "comlink";
import { afterEach, expect, test } from "vitest";
import { analyse, chooseMove, cueBallZone, evaluateMove, reviewFrame } from "../index";
import { SPOTS } from "../testing/positions";
import { answer } from "./answers";
import { createOpponent } from "./index";

const FRAME = frameFrom({ layout: { black: SPOTS.black, cue: { x: 1.25, y: -0.35 } } });
const workers = [];
afterEach(() => workers.splice(0).forEach((worker) => worker.terminate()));

/** One end of a channel, with the worker's real code on the other. */
function startWorker() {
  const { port1, port2 } = new MessageChannel();
  expose(answer, port2);
  const worker = Object.assign(port1, { ended: false, terminate: () => ((worker.ended = true), port1.close()) });
  workers.push(worker);
  return worker;
}

test("it starts one worker, on the first question, and gives the answers of the functions themselves", async () => {
  const opponent = createOpponent({ level: "club", startWorker });
  expect(workers).toHaveLength(0);
  const move = await opponent.chooseMove(FRAME, { seed: 2 });
  expect(move).toEqual(chooseMove(FRAME, { level: "club", seed: 2 }));
  expect(await opponent.analyse(FRAME, { level: "novice" })).toEqual(analyse(FRAME, { level: "novice" }));
  expect(await opponent.evaluateMove(FRAME, move)).toEqual(evaluateMove(FRAME, move, { level: "club" }));
  const zone = [FRAME.layout, "black", "top-right"];
  expect(await opponent.cueBallZone(...zone)).toEqual(cueBallZone(...zone));
  expect(workers).toHaveLength(1);
});

test("a review reports its progress", async () => {
  const { match } = playInMatch(newMatch({ start: FRAME }), chooseMove(FRAME), simulate);
  const shares = [];
  const review = await createOpponent({ startWorker }).review(match, 0, { onProgress: (share) => shares.push(share) });
  expect(review).toEqual(reviewFrame(match, 0));
  expect(shares.length).toBeGreaterThan(0);
});

test("errors keep their codes", async () => {
  const opponent = createOpponent({ startWorker });
  const refusal = (code) => expect.objectContaining({ name: "SnookerError", code });
  await expect(opponent.chooseMove(newMatch())).rejects.toEqual(refusal("invalid-frame"));
  await expect(opponent.chooseMove(FRAME, { singal: 1 })).rejects.toThrow('Did you mean "signal"?');
  await expect(createOpponent().chooseMove(newFrame())).rejects.toEqual(refusal("no-worker"));
  expect(() => createOpponent({ level: "expert" })).toThrow(refusal("unknown-level"));
});

test("aborting ends the worker only for the question that it has, and the others are still answered", async () => {
  const opponent = createOpponent({ level: "novice", startWorker });
  const [first, second] = [new AbortController(), new AbortController()];
  const asked = [first, second, {}].map(({ signal }) => opponent.chooseMove(FRAME, { signal }));
  second.abort("second");
  expect(workers[0].ended).toBe(false);
  first.abort("first");
  expect(workers[0].ended).toBe(true);
  expect(await Promise.allSettled(asked)).toMatchObject([
    { reason: "first" },
    { reason: "second" },
    { value: { kind: "stroke" } },
  ]);
  await expect(opponent.chooseMove(FRAME, { signal: first.signal })).rejects.toBe("first");
});

test("a crash or a close rejects what was asked, and the next question gets a new worker", async () => {
  const opponent = createOpponent({ level: "novice", startWorker });
  const crashed = opponent.chooseMove(FRAME);
  workers[0].dispatchEvent(new Event("error"));
  await expect(crashed).rejects.toMatchObject({ code: "worker-failed" });
  const closed = Promise.allSettled([opponent.chooseMove(FRAME), opponent.analyse(FRAME)]);
  opponent.close();
  expect((await closed).map(({ reason }) => reason.code)).toEqual(["opponent-closed", "opponent-closed"]);
  expect((await opponent.chooseMove(FRAME)).kind).toBe("stroke");
  expect(workers.map(({ ended }) => ended)).toEqual([true, true, false]);
});
