import { tournamentTable } from "../table/standard-tables";
import type { Table } from "../table/table";
import { requireTable } from "../table/table-option";
import { type CushionEnd, cushionTop, cushionWalls } from "./cushion-mesh";
import { arc, join, reversed } from "./path";
import { fallWall, leather, net } from "./pocket-mesh";
import { across, pocketSides } from "./pocket-outline";
import { fan, level, type MeshPart, pack, type Surface } from "./surface";

/** A table above its frame and legs, with one part for each material. */
export interface TableMesh {
  /** The bed at z = 0, out to the cushions' noses, and cut on each fall. */
  readonly cloth: MeshPart;
  /** The straight faces, the cloth beneath them, and the cloth-covered tops. */
  readonly cushions: MeshPart;
  /** The walls from each cushion's end to its leather. */
  readonly jaws: MeshPart;
  /** The edge of the slate in each pocket. */
  readonly falls: MeshPart;
  /** The six lengths of wood. */
  readonly rails: MeshPart;
  /** The baulk line, the D and the spots, a tenth of a millimetre above the cloth. */
  readonly markings: MeshPart;
  readonly leathers: MeshPart;
  /** Bags with no thickness: draw both sides. */
  readonly nets: MeshPart;
}

/** Tuned: how far the markings float, in metres, so that a depth buffer can tell them from the cloth. */
const MARKING_LIFT = 1e-4;

/** Vertex arrays for any renderer, in the table's own axes (z is up), from the numbers that the solver collides with. */
export function tableMesh(table: Table = tournamentTable): TableMesh {
  requireTable(table, "tableMesh");
  const pockets = table.pockets.map((pocket) => ({ pocket, sides: pocketSides(table, pocket) }));
  const runs = pockets.map(({ pocket, sides }, i): [CushionEnd, CushionEnd] => {
    const next = pockets[(i + 1) % pockets.length] as (typeof pockets)[number];
    return [
      { pocket, side: sides[1] },
      { pocket: next.pocket, side: next.sides[0] },
    ];
  });
  const walls = runs.map((ends) => cushionWalls(table, ...ends));
  const tops = runs.map((ends) => cushionTop(table, ...ends));
  // Cut up as one polygon, the bed would be slivers as long as the table, between which a renderer drops pixels.
  const open = fan(table.cushions.flatMap(({ start, end }) => [start, end]));
  const throats = pockets
    .filter(({ pocket }) => pocket.fall.arc)
    .map(({ sides }) => level(join(sides[0].toFall, across(sides, "fall"), reversed(sides[1].toFall)), 0));

  return {
    cloth: pack([open, ...throats]),
    cushions: pack([...walls.map(({ face }) => face), ...tops.map(({ cloth }) => cloth)]),
    jaws: pack(walls.flatMap(({ jaws }) => jaws)),
    falls: pack(pockets.map(({ sides }) => fallWall(table, sides))),
    rails: pack(tops.flatMap(({ wood }) => wood)),
    markings: pack(markings(table)),
    leathers: pack(pockets.map(({ sides }) => leather(table, sides))),
    nets: pack(pockets.map(({ pocket, sides }) => net(table, pocket, sides))),
  };
}

function markings({ d, spots, width, markings: { lineWidth, spotRadius } }: Table): Surface[] {
  const [near, far] = [d.centre.x - lineWidth / 2, d.centre.x + lineWidth / 2];
  const baulkLine = [
    { x: near, y: -width / 2 },
    { x: far, y: -width / 2 },
    { x: far, y: width / 2 },
    { x: near, y: width / 2 },
  ];
  const edgeOfD = (radius: number) => arc({ centre: d.centre, radius }, Math.PI / 2, Math.PI, Math.PI / 64);
  return [
    baulkLine,
    [...edgeOfD(d.radius + lineWidth / 2), ...reversed(edgeOfD(d.radius - lineWidth / 2))],
    ...Object.values(spots).map((centre) => arc({ centre, radius: spotRadius }, 0, 2 * Math.PI, Math.PI / 8).slice(1)),
  ].map((outline) => level(outline, MARKING_LIFT));
}
