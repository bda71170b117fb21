import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { FairQueue } from "./fair-queue";

test("groups take turns, however many tasks each has, and other work runs in between", async () => {
  const queue = new FairQueue();
  const order = [];
  const task = (group) => () => (order.push(group), setImmediate(() => order.push("-")));
  await Promise.all([..."aaaabcb"].map((group) => queue.run(group, task(group))));
  expect(order.join("").replaceAll("-", "")).toBe("abcabaa");
  expect(order.indexOf("-")).toBeLessThan(3);
});

test("only so many tasks run at once, and one that fails frees its place", async () => {
  const queue = new FairQueue(1);
  let fail;
  let hasRun = false;
  const first = queue.run("a", () => new Promise((_, reject) => (fail = reject)));
  const second = queue.run("b", () => (hasRun = true));
  while (!fail) await sleep(1);
  await sleep(10);
  expect(hasRun).toBe(false);
  fail(new Error("refused"));
  await expect(first).rejects.toThrow("refused");
  expect(await second).toBe(true);
});

test("a group that is at its own limit waits, and holds up no other", async () => {
  const queue = new FairQueue(Infinity, 2);
  const finish = [];
  const tasks = [0, 1, 2].map(() => queue.run("greedy", () => new Promise((resolve) => finish.push(resolve))));
  while (finish.length < 2) await sleep(1);
  expect(await queue.run("honest", () => finish.length)).toBe(2);
  finish[0]();
  while (finish.length < 3) await sleep(1);
  for (const resolve of finish) resolve();
  await Promise.all(tasks);
});
