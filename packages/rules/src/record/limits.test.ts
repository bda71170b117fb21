import { ENGINE_VERSION, simulate } from "@snooker/physics";
import { expect, test } from "vitest";
import { encodeMatch, newScoreMatch, parseMatch, verifyMatch } from "../index";
import { runMatch } from "../testing/scoreboard";
import { simpleMatch } from "../testing/simple-player";

test("a record that would swell once parsed is refused unread", () => {
  const { error } = parseMatch(`{"format":"snooker-match","version":1,"a":[${"{},".repeat(300_000)}{}]}`);
  expect(error).toMatchObject({ code: "record-too-large", details: { unit: "values" } });
});

test("maxLength moves the budget, for moves too", () => {
  const text = encodeMatch(runMatch(newScoreMatch(), ...Array(40).fill({ kind: "visit", points: 0 })));
  const open = (maxLength) => parseMatch(text, { scoreboard: true, maxLength });
  expect(open(1000).error.details.unit).toBe("characters");
  expect(open(39 * 1280).error.details).toMatchObject({ unit: "moves", length: 40 });
  expect(open(40 * 1280).ok).toBe(true);
});

test("verifying stops when its work is spent, and does not call that verified", () => {
  const match = simpleMatch({ seed: 1 }, 10);
  let strokes = 0;
  const counted = (...args) => (strokes++, simulate(...args));
  expect(verifyMatch(match, counted, ENGINE_VERSION, { maxWork: 21 })).toEqual({
    kind: "over-budget",
    frameIndex: 0,
    moveIndex: 1,
  });
  expect(strokes).toBe(1);
});
