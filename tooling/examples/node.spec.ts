import { ENGINE_VERSION, simulate } from "@snooker/physics";
import { parseMatch, verifyMatch } from "@snooker/rules";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../libraries";
import { run, scratchFolder } from "../testing/shell";

const folder = scratchFolder();
const example = (name, args = [], input = "") =>
  run(join(ROOT, "examples"), ["node", "--import", "tsx", `${name}/main.ts`, ...args], { input });

test("one shot pots the black, and is drawn", async () => {
  const file = join(folder, "shot.svg");
  expect(await example("one-shot", [file])).toContain("Potted: black\n");
  expect(readFileSync(file, "utf8")).toMatch(/^<svg .*The black, with screw.*<\/svg>\s*$/s);
});

test("two opponents finish a match, whose record verifies", async () => {
  const file = join(folder, "match.json");
  await example("match", [file]);
  const { match } = parseMatch(readFileSync(file, "utf8"));
  expect(Math.max(...match.framesWon)).toBe(2);
  expect(verifyMatch(match, simulate, ENGINE_VERSION)).toEqual({ kind: "verified" });
});

test("the scoreboard counts a maximum", async () => {
  const colours = ["yellow", "green", "brown", "blue", "pink", "black"];
  const balls = [...Array(15).fill(["red", "black"]).flat(), ...colours];
  const printed = await example("scoreboard", [], balls.map((ball) => `pot ${ball}\n`).join(""));
  expect(printed).toContain('"147"');
  expect(printed).toContain("Player 1 0 (1-0) 0 Player 2");
});

test("the scoreboard gives a foul, and loses nothing to a slip of the hand", async () => {
  const lines = [" Pot RED ", "nothing for pink snookered", "pot mauve", "pot cue", "pot red", "undo"];
  const printed = await example("scoreboard", [], lines.join("\r\n"));
  expect(printed).toContain('"Free ball"');
  expect(printed).toMatch(/Player 1 1 \(0-0\) 6 Player 2 \| Player 2 on red \[stroke, play-again, replace\]\n$/);
});

test("on the scoreboard three misses lose the frame, but three failed escapes do not", async () => {
  const thrice = (line) => example("scoreboard", [], [line, "replace", line, "replace", line].join("\n"));
  expect(await thrice("nothing in view")).toContain("Player 1 0 (0-1) 0 Player 2");
  expect(await thrice("nothing escaping")).toContain("Player 1 0 (0-0) 12 Player 2");
});

test("a frame is played out on a ten-foot table", async () => {
  const printed = await example("custom-table");
  expect(printed).toContain("2.972 m by 1.481 m");
  // Ten reds and the colours are worth 37 at the least, and a professional pots more than a red and a black in a row.
  const [first, second, best] = /(\d+)-(\d+), with a break of (\d+)/.exec(printed).slice(1).map(Number);
  expect(first + second).toBeGreaterThanOrEqual(37);
  expect(best).toBeGreaterThan(8);
});
