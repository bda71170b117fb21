import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { defineTable } from "../check/define-table";
import { SnookerError } from "../error";
import { isOnBed } from "../layout/placement";
import { hashTable } from "../table/build-table";
import { clubTable, tournamentTable } from "../table/standard-tables";
import type { Table } from "../table/table";
import { edited, thrown } from "../testing/edit";
import { parseTable } from "./parse-table";

// The fixtures were written by version 0.1.0. Never write them again.
const fixture = (name: string) => readFileSync(new URL(`fixtures/released-${name}`, import.meta.url), "utf8");
const contract = (name: string) => JSON.parse(fixture(`${name}.json`));
const [oldTournament, oldClub, oldCustom, oldLively] = fixture("tables.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const custom = defineTable(contract("custom"));

/** An edited copy whose hash matches, as anyone can make. */
function forged(table: Table, changes: Record<string, unknown>) {
  const copy = edited(table, changes);
  return { ...copy, hash: hashTable(copy) };
}

describe("what version 0.1 wrote", () => {
  test("its contracts give today's tables, with jaws that do not deaden", () => {
    expect(defineTable(contract("tournament"))).toEqual(tournamentTable);
    expect(defineTable(contract("club"))).toEqual(clubTable);
    expect(custom.params.jawRestitution).toBe(0.85);
  });

  test("its tables open as their contracts are built today", () => {
    expect(parseTable(oldTournament)).toBe(tournamentTable);
    expect(parseTable(oldClub)).toBe(clubTable);
    expect(parseTable(oldCustom)).toEqual(custom);
  });

  test("a bed that would bounce for ever becomes the liveliest that does not", () => {
    const table = parseTable(oldLively);
    expect([oldLively.params.bedRestitution, table.params.bedRestitution]).toEqual([1, 0.9]);
    expect(table.pocketSizes.middle).toMatchObject({ reading: "deep" });
  });

  test.each([oldTournament, oldClub, oldCustom, oldLively])("a ball can still rest in the jaws of $id", (old) => {
    const table = parseTable(old);
    const places = old.pockets.slice(3, 5).flatMap(({ origin }: Table["pockets"][number]) =>
      Array.from({ length: 100 * 100 }, (_, i) => ({
        x: origin.x + 0.0027 * ((i % 100) - 50),
        y: origin.y + 0.0027 * (Math.floor(i / 100) - 50),
      })),
    );
    const legal = places.filter((place: never) => isOnBed(place, { table: old }));
    expect(legal.length).toBeGreaterThan(4000);
    expect(legal.filter((place: never) => !isOnBed(place, { table }))).toEqual([]);
  });
});

test("today's tables come back from JSON to the bit, and frozen", () => {
  expect(parseTable(edited(clubTable, {}))).toBe(clubTable);
  const data = edited(custom, {});
  const table = parseTable(data);
  expect(table).toEqual(custom);
  expect([Object.isFrozen(table.params), Object.isFrozen(data.params)]).toEqual([true, false]);
});

test("keys from a later version are left out", () => {
  expect(parseTable(forged(clubTable, { nap: 1, "params.humidity": 0.4, "pockets.0.colour": "tan" }))).toBe(clubTable);
});

describe.each([
  ["today's", tournamentTable],
  ["a released", oldTournament],
])("%s table with a matching hash", (_, table) => {
  test.each([
    [{ "params.rollFriction": 0 }, "impossible-table", "rollFriction is 0"],
    [{ "params.gravity": 0 }, "impossible-table", "gravity is 0"],
    [{ "params.bedRestitution": 1.5 }, "impossible-table", "bedRestitution"],
    [{ "cushion.noseHeight": 0.05 }, "impossible-table", "noseHeight"],
    [{ params: undefined }, "invalid-table", "params"],
    [{ "params.ballFriction.decay": "1" }, "invalid-table", "params.ballFriction.decay"],
    [{ "spots.blue.x": 0.1 }, "invalid-table", "spots.blue.x"],
    [{ pockets: null }, "invalid-table", "pockets"],
    [{ name: "x".repeat(201) }, "invalid-table", "too long"],
  ])("is refused with %o", (changes, code, words) => {
    const error = thrown(() => parseTable(forged(table, changes)));
    expect([error.code, error.message]).toEqual([code, expect.stringContaining(words)]);
  });
});

test("an edit is refused, to the hash or to a pocket that its sizes do not give", () => {
  expect(thrown(() => parseTable(edited(clubTable, { name: "Mine" }))).details.path).toBe("hash");
  const moved = forged(clubTable, { "pockets.4.fall.line.end.x": 0 });
  expect(thrown(() => parseTable(moved)).details.path).toBe("pockets.4.fall.line.end.x");
});

test("what is no table, or is far too large for one, is refused", () => {
  const circular: Record<string, unknown> = {};
  circular.self = circular;
  for (const data of [null, undefined, 7, "club", [], {}, circular, { ...clubTable, more: new Array(1e8) }]) {
    expect(thrown(() => parseTable(data)).code).toBe("invalid-table");
  }
});

test.each([oldClub, tournamentTable])("no absurd value anywhere in the $id table causes a raw error", (table) => {
  const paths = (node: unknown, path: string[]): string[] => [
    ...(path.length > 0 ? [path.join(".")] : []),
    ...(typeof node === "object" ? Object.entries(node!).flatMap(([key, part]) => paths(part, [...path, key])) : []),
  ];
  const firstTwoPockets = paths(table, []).filter((path) => !/^(pockets|cushions)\.[2-5]/.test(path));
  expect(firstTwoPockets.length).toBeGreaterThan(200);
  for (const path of firstTwoPockets) {
    for (const value of [null, -1e300]) {
      try {
        // Only a part that is worked out afresh can be wrong without harm.
        expect(parseTable(forged(table, { [path]: value })).id, path).toBe(table.id);
        expect(path).toMatch(/^(hash|pockets|cushions|rail)/);
      } catch (error) {
        if (!(error instanceof SnookerError)) throw error;
      }
    }
  }
});
