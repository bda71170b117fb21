import earcut from "earcut";
import { cross, dot, length, minus, stepFrom, unit } from "../math/space";
import type { Point, Vector3 } from "../types";

/** Triangles in the table's axes, in metres. Each is wound anticlockwise as seen from outside. */
export interface MeshPart {
  /** x, y and z of each vertex. */
  readonly positions: Float32Array;
  /** The unit normal at each vertex. */
  readonly normals: Float32Array;
  /** Two for each vertex, in metres over the surface. On a level one they are x and y. */
  readonly uvs: Float32Array;
  /** Three vertices for each triangle. */
  readonly indices: Uint32Array;
}

interface Vertex {
  readonly position: Vector3;
  readonly normal: Vector3;
  readonly uv: readonly [number, number];
}

/** A piece of a part, not yet packed. */
export interface Surface {
  readonly vertices: readonly Vertex[];
  readonly indices: readonly number[];
}

/** Tuned: faces that meet at less than 40°, whose cosine this is, are shaded as one curve. */
const SMOOTH = 0.766;

/** A level polygon that faces up. */
export function level(outline: readonly Point[], z: number): Surface {
  return {
    vertices: outline.map(({ x, y }) => ({ position: { x, y, z }, normal: { x: 0, y: 0, z: 1 }, uv: [x, y] })),
    indices: earcut(outline.flatMap(({ x, y }) => [x, y])),
  };
}

/** A convex polygon at z = 0 that runs anticlockwise round the origin, as one triangle from there to each side. */
export function fan(outline: readonly Point[]): Surface {
  return {
    vertices: level([...outline, { x: 0, y: 0 }], 0).vertices,
    indices: outline.flatMap((_, i) => [i, (i + 1) % outline.length, outline.length]),
  };
}

/** The skin over cross-sections of equal size. Sections that rise, taken in order, face the left-hand side. */
export function loft(sections: readonly (readonly Vector3[])[]): Surface {
  const at = (i: number, j: number): Vector3 => sections[i]?.[j] as Vector3;
  const size = sections[0]?.length ?? 0;
  const faces = sections.slice(1).map((_, i) =>
    Array.from({ length: size - 1 }, (_, j) => {
      const normal = cross(minus(at(i, j + 1), at(i + 1, j)), minus(at(i + 1, j + 1), at(i, j)));
      return length(normal) > 1e-12 ? unit(normal) : undefined;
    }),
  );
  const along = runningLength(sections.map((_, i) => at(i, size - 1)));
  const across = sections.map(runningLength);

  const vertex = (i: number, j: number, face: Vector3): Vertex => {
    let sum = { x: 0, y: 0, z: 0 };
    for (const other of [faces[i - 1]?.[j - 1], faces[i - 1]?.[j], faces[i]?.[j - 1], faces[i]?.[j]]) {
      if (other && dot(other, face) > SMOOTH) sum = stepFrom(sum, other, 1);
    }
    return { position: at(i, j), normal: unit(sum), uv: [along[i] as number, across[i]?.[j] as number] };
  };
  const vertices: Vertex[] = [];
  const indices: number[] = [];
  faces.forEach((strip, i) =>
    strip.forEach((face, j) => {
      if (!face) return;
      indices.push(...[0, 1, 2, 0, 2, 3].map((corner) => vertices.length + corner));
      vertices.push(vertex(i, j, face), vertex(i, j + 1, face), vertex(i + 1, j + 1, face), vertex(i + 1, j, face));
    }),
  );
  return { vertices, indices };
}

function runningLength(points: readonly Vector3[]): number[] {
  let total = 0;
  return points.map((point, i) => (total += length(minus(point, points[i - 1] ?? point))));
}

/** Packs surfaces into one set of arrays. */
export function pack(surfaces: readonly Surface[]): MeshPart {
  const [positions, normals, uvs, indices]: [number[], number[], number[], number[]] = [[], [], [], []];
  for (const surface of surfaces) {
    for (const index of surface.indices) indices.push(positions.length / 3 + index);
    for (const { position, normal, uv } of surface.vertices) {
      positions.push(position.x, position.y, position.z);
      normals.push(normal.x, normal.y, normal.z);
      uvs.push(uv[0], uv[1]);
    }
  }
  return {
    positions: new Float32Array(positions),
    normals: new Float32Array(normals),
    uvs: new Float32Array(uvs),
    indices: new Uint32Array(indices),
  };
}
