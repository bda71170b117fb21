import { tournamentTable } from "@snooker/geometry";
import { describe, expect, test } from "vitest";
import { CONTROLS } from "../reference/controls";
import { compare } from "./compare";
import { scenesOn } from "./scenes";
import { TABLES } from "./tables";

const STEPS = [0.01, 0.0005];

// The pack magnifies any error, and its reds chatter at 1 mm/s. It gets a finer step, and the same tolerance.
const BREAK_OFF_STEPS = [0.001, 0.00005];

describe.each(TABLES)("the solver beside the reference model, on the $id table", (table) => {
  test.each(scenesOn(table))("$group: $name", (scene) => {
    expect(compare(scene, scene.name === "a break-off" ? BREAK_OFF_STEPS : STEPS).faults).toEqual([]);
  });
});

test.each(CONTROLS)("control: the two disagree when $fault", ({ fault, laws }) => {
  const shown = fault.includes("slate") ? "middle, tipping slowly" : "30° with right-hand side";
  const scene = scenesOn(tournamentTable).find(({ name }) => name === shown);
  expect(compare(scene, STEPS, laws).faults).not.toEqual([]);
});
