// The fixtures were written by the first release, and are never written again.

import { ballsOf, distance, validateLayout } from "@snooker/geometry";
import { ENGINE_VERSION, simulate } from "@snooker/physics";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  encodeMatch,
  frameAt,
  parseLink,
  parseMatch,
  playInMatch,
  plyOf,
  resumeMatch,
  suggestPlacement,
  verifyMatch,
} from "../index";
import index from "./fixtures/released/index.json";

const recordOf = (name) => readFileSync(new URL(`fixtures/released/${name}.json`, import.meta.url), "utf8");

/** Plays hard at each red in turn from the stored position, and saves the result. */
function expectPlaysOn(stored) {
  const match = resumeMatch(stored, ENGINE_VERSION);
  const { layout, table, inHand } = match.frame;
  validateLayout(layout, { table });
  const from = suggestPlacement(match.frame);
  for (const [id, { x, y }] of ballsOf(layout).filter(([id]) => id.startsWith("red"))) {
    const shot = { angle: Math.atan2(y - from.y, x - from.x), speed: 4 };
    const next = playInMatch(match, { kind: "stroke", shot, ...(inHand && { from }) }, simulate).match;
    expect(plyOf(next), id).toBe(plyOf(stored) + 1);
    if (id === "red-1") expect(parseMatch(encodeMatch(next)).match).toEqual(next);
  }
}

describe.each(index)("$name", ({ name, link, moves, scores, layout }) => {
  test("the record opens with its scores and positions, and plays on", () => {
    const { match } = parseMatch(recordOf(name));
    expect([plyOf(match), match.frame.scores, match.frame.layout]).toEqual([moves, scores, layout]);
    expect(JSON.parse(encodeMatch(match)).frames).toEqual(JSON.parse(recordOf(name)).frames);
    expect(verifyMatch(match, simulate, ENGINE_VERSION)).toEqual({ kind: "other-engine", engine: "1", rules: "1" });
    expectPlaysOn(match);
  });

  test("and so does the link, to a tenth of a millimetre", () => {
    const { match } = parseLink(link, simulate).link;
    expect([plyOf(match), match.frame.scores]).toEqual([moves, scores]);
    expect(Object.keys(match.frame.layout).sort()).toEqual(Object.keys(layout).sort());
    for (const [id, place] of ballsOf(layout)) expect(distance(place, match.frame.layout[id])).toBeLessThan(1e-4);
    expectPlaysOn(match);
  });
});

test("a scoreboard's record is written again to the byte", () => {
  const { match } = parseMatch(recordOf("scoreboard"), { scoreboard: true });
  expect(match).toMatchObject({ framesWon: [0, 1], totals: [1, 6] });
  expect(encodeMatch(match)).toBe(recordOf("scoreboard"));
});

test("a ball that a recut jaw overlaps is moved clear to play on, and keeps its place in the record", () => {
  const data = JSON.parse(recordOf("tournament-jaws"));
  // This red rests against a jaw. A millimetre further across the pocket, it is inside it.
  const { layout } = data.frames[0].start;
  const { axis } = data.table.pockets[4];
  const inside = { x: layout["red-5"].x - axis.y * 0.001, y: layout["red-5"].y + axis.x * 0.001 };
  layout["red-5"] = inside;
  const { match } = parseMatch(JSON.stringify(data));
  expect(() => validateLayout(frameAt(match, 0).layout)).toThrow(/red-5/);
  expect(frameAt(match, 0).layout["red-5"]).toEqual(inside);
  expect(distance(match.frame.layout["red-5"], inside)).toBeLessThan(0.0015);
  expectPlaysOn(match);
});
