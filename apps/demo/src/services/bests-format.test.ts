import { expect, test } from "vitest";
import { bestOf, parseBests, withScore } from "./bests-format";
import BESTS from "./fixtures/bests-1.json?raw";

// The fixture is what players have stored. Every later release must open it, so it is never edited.

test("bests of version 1 open as they were stored", () => {
  const bests = parseBests(BESTS);
  expect(bestOf(bests, "tournament", "line-up")).toBe(34);
  expect(bestOf(bests, "club", "colours")).toBe(27);
  expect(bestOf(bests, "club", "line-up")).toBe(0);
});

test("only a higher score replaces a best, and no other best changes", () => {
  const bests = parseBests(BESTS);
  expect(withScore(bests, "tournament", "line-up", 33)).toEqual(bests);
  expect(withScore(bests, "tournament", "line-up", 35)).toEqual(JSON.parse(BESTS.replace("34", "35")));
});

test("a bad score costs only itself, and a later release's fields are carried along", () => {
  const later = parseBests('{"format":2,"dates":[1],"tables":{"club":{"t":"x","zig-zag":9},"odd":7}}');
  expect(withScore(later, "club", "t", 8)).toMatchObject({
    format: 2,
    dates: [1],
    tables: { club: { t: 8, "zig-zag": 9 } },
  });
  for (const text of [null, "", "{", "null"]) expect(parseBests(text)).toEqual({ format: 1, tables: {} });
});
