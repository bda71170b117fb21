import { expect, test } from "vitest";
import { tableMesh } from "../mesh/table-mesh";
import type { MeshPart } from "../mesh/surface";
import { buildTable } from "../table/build-table";
import { clubContract, clubTable, tournamentContract, tournamentTable } from "../table/standard-tables";
import { edited, withSizes } from "../testing/edit";
import type { TableCheck } from "./check";
import { checkTable } from "./check-table";
import { checkMesh } from "./mesh-checks";

const failures = (checks: TableCheck[]) => checks.filter(({ ok }) => !ok).map(({ name }) => name);
const tournament = (sizes: Record<string, number>) => buildTable(withSizes(tournamentContract, sizes));
const club = (sizes: Record<string, number>) => buildTable(withSizes(clubContract, sizes));

const clubMesh = tableMesh(clubTable);
const mapped = (part: MeshPart, move: (value: number, axis: number) => number) => ({
  ...part,
  positions: part.positions.map((value, i) => move(value, i % 3)),
});
const shrunk = (part: MeshPart, scale: number) => mapped(part, (value, axis) => (axis < 2 ? value * scale : value));

test("both tables pass every check", () => {
  expect(failures(checkTable(tournamentTable))).toEqual([]);
  const checks = checkTable(clubTable);
  expect(failures(checks)).toEqual([]);
  const details = Object.fromEntries(checks.map(({ name, detail }) => [name, detail]));
  expect(Object.keys(details)).toHaveLength(14);
  expect(details["past-fall"]).toMatch(/within 0\.[01]\d* mm at a corner, and 0\.[01]\d* mm/);
  expect(details.chamfer).toContain("60.796");
  expect(details["cloth-cut"]).toContain("a chord of 85.979 mm");
});

test.each([
  ["sizes", "a ball as big as a football", tournament({ "ball.diameter": 220 })],
  ["finite", "a fall too tight to span its opening", tournament({ "middlePocket.fallRadius": 40 })],
  ["finite", "a spot that is NaN", edited(clubTable, { "spots.pink.x": NaN })],
  ["coefficients", "a bed that returns all of a fall", edited(clubTable, { "params.bedRestitution": 1 })],
  ["coefficients", "a law with a part missing", edited(clubTable, { "params.jawRestitution": { peak: 1 } })],
  ["cushion-face", "a nose above the face", tournament({ "cushion.noseHeight": 40 })],
  ["cushion-face", "a face under the ball's centre", tournament({ "cushion.faceBottom": 20 })],
  ["spots", "a D wider than the table", tournament({ "bed.dRadius": 900 })],
  ["spots", "a D that runs into the baulk cushion", tournament({ "bed.baulkLine": 250 })],
  ["spots", "a black among the reds", tournament({ "bed.blackSpot": 750 })],
  ["spots", "a black in front of the pink", tournament({ "bed.blackSpot": 1200 })],
  ["pocket-width", "round jaws narrower than a ball", tournament({ "cornerPocket.opening": 52 })],
  ["pocket-width", "straight jaws narrower than a ball", club({ "middlePocket.opening": 50 })],
  ["pocket-width", "a well narrower than a ball", club({ "cornerPocket.wellRadius": 26 })],
  ["pocket-width", "a well shallower than a ball", club({ "cornerPocket.wellDepth": 40 })],
  ["fall-closes", "a fall far behind small jaws", tournament({ "cornerPocket.jawRadius": 10, "cushion.depth": 90 })],
  ["fall-closes", "a fall that juts on to the bed", tournament({ "middlePocket.fallRadius": 50, "cushion.depth": 30 })],
  ["chamfer", "a cushion that runs 1 mm on", edited(clubTable, { "cushions.3.start.x": 1.724554 })],
  ["narrowest-gap", "a knuckle 0.1 mm too fat", edited(tournamentTable, { "pockets.3.jaws.0.radius": 0.0763 })],
  ["narrowest-gap", "an opening that the jaws do not have", edited(tournamentTable, { "pockets.1.opening": 0.1 })],
  ["paths-clear", "short jaws over a small well", club({ "middlePocket.jawLength": 5, "middlePocket.wellRadius": 35 })],
])("%s fails for %s", (name, _, table) => {
  expect(failures(checkTable(table))).toEqual([name]);
});

test("cloth-cut fails for a cloth whose chamfer was typed as 6 cm", () => {
  const { cloth } = tableMesh(club({ "cornerPocket.opening": 60 * Math.SQRT2 }));
  expect(failures(checkMesh(clubTable, { ...clubMesh, cloth }))).toEqual(["cloth-cut"]);
});

test("pockets-open fails for a cloth with no holes", () => {
  const cloth = shrunk(clubMesh.cloth, 1.2);
  expect(failures(checkMesh(clubTable, { ...clubMesh, cloth }))).toContain("pockets-open");
});

test("pockets-open fails for jaws that a ray would pass and a ball would not", () => {
  const jaws = mapped(clubMesh.jaws, (value, axis) => (axis === 0 && Math.abs(value) < 0.1 ? value * 0.45 : value));
  expect(failures(checkMesh(clubTable, { ...clubMesh, jaws }))).toContain("pockets-open");
});

test("bare-cloth fails when the sweep meets no cloth", () => {
  const cloth = { ...clubMesh.cloth, indices: new Uint32Array() };
  expect(failures(checkMesh(clubTable, { ...clubMesh, cloth }))).toContain("bare-cloth");
});

test.each(["cushions", "jaws"] as const)("paths-clear fails for %s drawn under a millimetre too far in", (part) => {
  const mesh = { ...clubMesh, [part]: shrunk(clubMesh[part], 0.9996) };
  expect(failures(checkMesh(clubTable, mesh))).toEqual(["paths-clear"]);
});

test("past-fall fails for middle jaws that are drawn only as far as the slate's edge", () => {
  const mesh = tableMesh(tournamentTable);
  const cutBack = (part: MeshPart) => ({
    ...part,
    positions: part.positions.map((value, i, all) => {
      const isOverHole = i % 3 === 0 && Math.abs(value) < 0.053 && Math.abs(Math.abs(all[i + 1]!) - 0.965) < 0.02;
      return isOverHole ? Math.sign(value) * 0.053 : value;
    }),
  });
  const [jaws, rails] = [cutBack(mesh.jaws), cutBack(mesh.rails)];
  expect(failures(checkMesh(tournamentTable, { ...mesh, jaws, rails }))).toEqual(["past-fall"]);
});

test("past-fall fails for leathers drawn 2 mm too far in", () => {
  const leathers = shrunk(clubMesh.leathers, 0.9988);
  expect(failures(checkMesh(clubTable, { ...clubMesh, leathers }))).toEqual(["past-fall"]);
});
