import { clubTable, tournamentContract, tournamentTable } from "@snooker/geometry";
import { describe, expect, test } from "vitest";
import { TABLES, withCornerOpening } from "./tables";
import { againstModel, dropsAlongCushion, MODEL_WINDOWS, pocketWindow } from "./windows";

const rolled = (table, pocket, angle, speed) => pocketWindow({ table, pocket, angle, speed, launch: "rolling" });

test.each(MODEL_WINDOWS)("the tournament $pocket's windows at $angle° match the separate model", (row) => {
  expect(againstModel(row).filter(({ ok }) => !ok)).toEqual([]);
});

test("control: the club middle does not pass for the tournament middle", () => {
  expect(againstModel(MODEL_WINDOWS[3], clubTable).some(({ ok }) => !ok)).toBe(true);
});

describe.each(TABLES)("$name", (table) => {
  test.each([
    ...[0, 15, 30, 40, 45].map((angle) => ["corner", angle]),
    ...[0, 15, 30, 45, 55, 65].map((angle) => ["middle", angle]),
  ])("pace does not widen the %s at %i° by more than 3 mm", (pocket, angle) => {
    const gentle = rolled(table, pocket, angle, 1.5);
    for (const speed of [3, 6]) expect(rolled(table, pocket, angle, speed)).toBeLessThanOrEqual(gentle + 3);
  });
});

test("along the cushion, the corner is at least 2 mm narrower at 5 m/s than at 0.6", () => {
  expect(rolled(tournamentTable, "corner", 45, 5)).toBeLessThanOrEqual(rolled(tournamentTable, "corner", 45, 0.6) - 2);
});

test.each([0.45, 1])("rolled gently along the cushion, at %s m/s, a tight ball drops", (speed) => {
  expect(dropsAlongCushion(tournamentTable, 0, speed, "rolling")).toBe(true);
});

test.each([0.45, 1, 3, 6])("at %s m/s, a ball 10 mm off the cushion misses", (speed) => {
  expect(dropsAlongCushion(tournamentTable, 0.01, speed, "rolling")).toBe(false);
});

test("with a 3 in opening even the tight ball misses", () => {
  expect(dropsAlongCushion(withCornerOpening(tournamentContract, 3), 0, 1, "rolling")).toBe(false);
});
