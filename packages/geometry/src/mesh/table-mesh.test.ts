import { describe, expect, test } from "vitest";
import { trianglesOf, verticesOf } from "../check/sphere-sweep";
import { cross, dot, length, minus } from "../math/space";
import { behindFace, pointIn, surfaceAt } from "../table/pocket-shape";
import { clubTable, tournamentTable } from "../table/standard-tables";
import type { Point } from "../types";
import { near } from "../testing/figures";
import { SHAPES } from "../testing/variants";
import type { MeshPart } from "./surface";
import { tableMesh } from "./table-mesh";

/** Tells whether any level triangle of these parts is over a point. */
function roof(...parts: MeshPart[]) {
  const level = parts.flatMap(trianglesOf).filter(({ box }) => box.high.z - box.low.z < 1e-3);
  return (point: Point, above: number) =>
    level.some(({ corners, box: { low, high } }) => {
      if (low.z < above || point.x < low.x || point.x > high.x || point.y < low.y || point.y > high.y) return false;
      return corners.every((a, i) => {
        const b = corners[(i + 1) % 3]!;
        return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x) >= 0;
      });
    });
}

describe.each(SHAPES)("%s", (_, table) => {
  const mesh = tableMesh(table);

  test("every part is well formed, and wound to face the way of its normals", () => {
    for (const [name, part] of Object.entries(mesh) as [string, MeshPart][]) {
      const normals = verticesOf({ ...part, positions: part.normals });
      expect(part.indices.length, name).toBeGreaterThan(0);
      expect([part.normals.length, 1.5 * part.uvs.length]).toEqual([part.positions.length, part.positions.length]);
      expect(part.positions.every(Number.isFinite) && part.uvs.every(Number.isFinite), name).toBe(true);
      expect(normals.filter((normal) => !(Math.abs(length(normal) - 1) < 1e-6))).toEqual([]);
      const backward = trianglesOf(part).filter(
        ({ corners: [a, b, c] }, i) => dot(cross(minus(b, a), minus(c, a)), normals[part.indices[3 * i]!]!) < -1e-5,
      );
      expect(backward, name).toEqual([]);
    }
  });

  test("from above, the cloth, the holes and the rail are where the solver has them", () => {
    const isCloth = roof(mesh.cloth);
    const isRail = roof(mesh.cushions, mesh.rails, mesh.leathers);
    const seen = new Set();
    const wrong = [];
    for (const pocket of table.pockets.slice(3, 5)) {
      for (let depth = -0.1; depth < 0.25; depth += 0.0071) {
        for (let offset = -0.13; offset < 0.13; offset += 0.0071) {
          const point = pointIn(pocket, depth, offset);
          const surface = surfaceAt(table, point);
          // The nose's rounding blurs each edge, and the wood is cut away behind the leather.
          const around = [-1, 1].flatMap((a) =>
            [-1, 1].map((b) => pointIn(pocket, depth + a * 0.002, offset + b * 0.002)),
          );
          if (around.some((other) => surfaceAt(table, other) !== surface)) continue;
          const behind = behindFace(table, point);
          if (surface === "floor" || (surface === "rail" && behind > table.cushion.depth)) continue;
          const drawn = isRail(point, 0.03) ? "rail" : isCloth(point, 0) ? "bed" : "pocket";
          seen.add(drawn);
          if (drawn !== surface) wrong.push({ pocket: pocket.id, depth, offset, surface, drawn });
        }
      }
    }
    expect(wrong).toEqual([]);
    expect(seen.size).toBe(3);
  });
});

test("the club cloth is an octagon, cut on the falls", () => {
  const { cloth } = tableMesh(clubTable);
  const vertices = verticesOf(cloth);
  expect(vertices).toContainEqual(near({ x: 1.723554, y: 0.889, z: 0 }));
  const area = trianglesOf(cloth).reduce(
    (sum, { corners: [a, b, c] }) => sum + cross(minus(b, a), minus(c, a)).z / 2,
    0,
  );
  expect(area).toBeCloseTo(3.5687 * 1.778 - 2 * 0.060796 ** 2, 5);
});

test.each(SHAPES)("%s: the open cloth has no slivers, between which a renderer would drop pixels", (_, table) => {
  const slivers = trianglesOf(tableMesh(table).cloth).filter(({ corners: [a, b, c] }) => {
    const longest = Math.max(length(minus(b, a)), length(minus(c, b)), length(minus(a, c)));
    return longest > 0.5 && length(cross(minus(b, a), minus(c, a))) / longest < 0.05;
  });
  expect(slivers).toEqual([]);
});

test("a cushion's face is flat from 28.6 mm up, and faces the bed", () => {
  const { cushions } = tableMesh(tournamentTable);
  const face = verticesOf(cushions)
    .map((vertex, i) => ({ ...vertex, inward: -cushions.normals[3 * i + 1]! }))
    .filter(({ x, y, z }) => x > 0 && Math.abs(y - 0.889) < 1e-6 && z > 0);
  expect(Math.min(...face.map(({ z }) => z))).toBeCloseTo(0.0286, 6);
  expect(Math.max(...face.map(({ z }) => z))).toBeGreaterThanOrEqual(0.03675);
  // The face's edges also belong to the slopes above and below it.
  expect(Math.max(...face.map(({ inward }) => inward))).toBeCloseTo(1, 6);
  expect(Math.min(...face.map(({ inward }) => inward))).toBeGreaterThan(0);
});

test("the club's cheeks stand 3.92 mm back from their noses at the height of a ball's centre", () => {
  const cheek = verticesOf(tableMesh(clubTable).jaws).filter(
    ({ x, y, z }) => x > 0 && x < 0.1 && y > 0.889 && y < 0.92 && Math.abs(z - 0.02625) < 1e-6,
  );
  expect(cheek[0]?.x).toBeCloseTo(0.0515 + 0.00392, 6);
});

test("the markings are the baulk line, the D behind it and the six spots", () => {
  const isMarked = roof(tableMesh().markings);
  const marked = [...Object.values(tournamentTable.spots), { x: -1.04775, y: 0.88 }, { x: -1.33985, y: 0.001 }];
  expect(marked.filter((point) => !isMarked(point, 0))).toEqual([]);
  const bare = [
    { x: -1.2, y: 0 },
    { x: -0.75565, y: 0 },
    { x: 1.04775, y: 0.5 },
  ];
  expect(bare.filter((point) => isMarked(point, 0))).toEqual([]);
});
