import { simulate } from "@snooker/physics";
import { describe, expect, test } from "vitest";
import {
  applyEntry,
  encodeEntry,
  encodeMatch,
  entriesOf,
  hashFrame,
  matchAt,
  newFrame,
  newMatch,
  newScoreMatch,
  parseMatch,
  playInMatch,
  plyOf,
  resumeMatch,
  swapPartners,
  VARIANTS,
} from "../index";
import { errorOf } from "../testing/positions";
import { randomPlay } from "../testing/random-play";
import { NOTHING_HIT, pot, runMatch } from "../testing/scoreboard";
import { simpleMatch } from "../testing/simple-player";

const games = Object.keys(VARIANTS).flatMap((variant) => [
  { variant, players: 2, aggregate: true },
  { variant, players: 4, reds: 3, framesWon: [0, 1] },
]);

describe("entries, applied one by one, give the record to the byte", () => {
  test.each(games)("%j", (terms) => {
    const next = randomPlay(7);
    let match = newMatch({ ...terms, bestOf: 3, engine: "dice" });
    let copy = parseMatch(encodeMatch(match)).match;
    while (!match.over) {
      if (terms.players === 4 && match.frames.at(-1).moves.length === 0) match = swapPartners(match, 1);
      if (plyOf(match) === 9) match = resumeMatch(match, "other dice");
      const { move, outcome } = next(match.frame);
      const played = playInMatch(match, move, () => ({ outcome }));
      [match, copy] = [played.match, applyEntry(copy, encodeEntry(played))];
      expect(hashFrame(copy.frame)).toBe(hashFrame(match.frame));
    }
    expect(encodeMatch(copy)).toBe(encodeMatch(match));
    expect(copy).toEqual(match);
    expect(entriesOf(match).reduce((before, entry) => applyEntry(before, entry), matchAt(match, 0, 0))).toEqual(match);
  });

  test("on a scoreboard", () => {
    const start = newScoreMatch({ bestOf: 3 });
    const match = runMatch(
      start,
      pot("red"),
      NOTHING_HIT,
      { kind: "visit", points: 30 },
      { kind: "correct", reds: 9 },
      { kind: "resign", side: 0, scope: "frame" },
      { kind: "foul", points: 4 },
      { kind: "resign", side: 1, scope: "match" },
    );
    const copy = entriesOf(match).reduce((before, entry) => applyEntry(before, entry), start);
    expect(encodeMatch(copy)).toBe(encodeMatch(match));
    expect(copy).toMatchObject({ over: true, winner: 0 });
    expect(entriesOf(match, 5)).toEqual(entriesOf(match).slice(5));
  });
});

describe("an entry that does not belong", () => {
  const match = simpleMatch({ seed: 1 }, 3);
  const [first, second, third] = entriesOf(match);
  const begun = applyEntry(matchAt(match, 0, 0), first);

  test.each([
    ["repeated", first, "entry-out-of-order"],
    ["early", third, "entry-out-of-order"],
    ["cut short", second.slice(0, -9), "invalid-entry"],
    ["not text", null, "invalid-entry"],
    ["with a ball lost", second.replace('"moved":{', '"moved":{"yellow":null,'), "invalid-entry"],
  ])("%s", (_, entry, code) => {
    expect(errorOf(() => applyEntry(begun, entry)).code).toBe(code);
  });
});

test("neither making a move nor applying one reads the moves before the last", () => {
  const match = simpleMatch({ seed: 1 }, 6);
  const [frame] = match.frames;
  const blind = { ...match, frames: [{ ...frame, moves: frame.moves.map((move, i) => (i < 5 ? null : move)) }] };
  const played = playInMatch(blind, { kind: "foul", offence: "measuring" }, simulate);
  expect(applyEntry(blind, encodeEntry(played)).frame).toEqual(played.frame);
});

test("hashFrame sees any difference, but not the order of keys", () => {
  const frame = newFrame({ seed: 1 });
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  expect(hashFrame(JSON.parse(JSON.stringify(frame, reversed)))).toBe(hashFrame(frame));
  const changes = [
    {},
    { scores: [0, 1] },
    { striker: 1 },
    { freeBall: true },
    { missRule: false },
    { table: { hash: "x" } },
    { layout: { ...frame.layout, blue: { x: 1e-12, y: 0 } } },
  ];
  expect(new Set(changes.map((change) => hashFrame({ ...frame, ...change }))).size).toBe(changes.length);
});
