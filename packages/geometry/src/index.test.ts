import { expect, test } from "vitest";
import * as geometry from "./index";
import { tableMesh } from "./mesh";
import { thrown } from "./testing/edit";

const { clubContract, clubTable, rack } = geometry;
const layout = rack();
const from = layout.cue!;
const shot = { angle: 0, speed: 1 };

/** What comes before the options, for each function that has some. */
const CALLS = {
  ballsTouching: [layout, from],
  clearPlaceInD: [layout, ["black"]],
  cuePose: [layout, shot],
  diagram: [layout],
  firstBallAlong: [layout, from, 0],
  isOnBed: [from],
  isWalledOff: [layout, from, ["black"]],
  minimumElevation: [layout, shot],
  nearestInD: [from],
  playableShot: [layout, shot],
  rack: [],
  seesAnyPart: [layout, from, "black"],
  seesBothEdges: [layout, from, layout.black],
  validateLayout: [layout],
};

test.each(Object.entries(CALLS))("%s refuses a mistyped option, and what is not a table", (name, first) => {
  const call = (options: unknown) =>
    (geometry as never as Record<string, (...all: unknown[]) => unknown>)[name]!(...first, options);
  expect(() => call({ table: clubTable })).not.toThrow();
  const error = thrown(() => call({ tabel: clubTable }));
  expect(error).toMatchObject({ code: "unknown-option", details: { key: "tabel", nearest: "table" } });
  expect(error.message).toContain(name);
  expect(thrown(() => call(clubTable)).code).toBe("unknown-option");
  expect(thrown(() => call(null)).code).toBe("invalid-option");
  for (const table of ["club", clubContract, null]) expect(thrown(() => call({ table })).code).toBe("invalid-table");
});

test.each([
  ["elevation", () => geometry.playableShot(layout, { ...shot, elevaton: 0.2 } as never)],
  ["height", () => geometry.cuePose(layout, { ...shot, tip: { side: 0, heigth: 0.2 } } as never)],
  ["points", () => geometry.diagram(layout, { paths: [{ ball: "cue", point: [] }] } as never)],
  ["text", () => geometry.diagram(layout, { labels: [{ at: from, txt: "Here" }] } as never)],
])("a mistyped field names %s", (nearest, call) => {
  expect(thrown(call)).toMatchObject({ code: "unknown-option", details: { nearest } });
});

test.each([tableMesh, geometry.checkTable])("a function of the table alone says so when given options (%#)", (call) => {
  expect(thrown(() => call({ table: clubTable } as never)).code).toBe("invalid-table");
});
