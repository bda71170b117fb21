import { mm } from "../error";
import { isOnBed } from "../layout/placement";
import { distance, nearestOnSegment, pointAlong } from "../math/plane";
import { arc, inset, subdivided } from "../mesh/path";
import type { TableMesh } from "../mesh/table-mesh";
import { depthIn, offsetIn, pointIn } from "../table/pocket-shape";
import type { Pocket, Table } from "../table/table";
import type { Point } from "../types";
import { byKind, check, EQUAL, type TableCheck } from "./check";
import { checkPastFall } from "./past-fall-check";
import { intrusion, sweptPlaces, type Triangle, trianglesOf, verticesOf } from "./sphere-sweep";

/** Tuned: a surface may reach a twentieth of a millimetre into a ball, as flat triangles stand for curves. */
const GRAZE = 5e-5;

/** Checks that what is drawn agrees with what the solver collides with. */
export function checkMesh(table: Table, mesh: TableMesh): TableCheck[] {
  const { cloth, cushions, jaws, falls, rails, leathers, nets } = mesh;
  const solid = [cloth, cushions, jaws, falls, rails, leathers, nets].flatMap(trianglesOf);
  return [
    checkClothCut(table, mesh),
    checkOpen(table, solid),
    checkControl(table, solid),
    checkPaths(table, solid),
    checkPastFall(table, mesh),
  ];
}

/** The cloth's vertices lie on each fall. At a straight corner, its two nearest span the mouth between the jaws. */
function checkClothCut(table: Table, { cloth }: TableMesh): TableCheck {
  const vertices = verticesOf(cloth);
  const edges = trianglesOf(cloth).flatMap(({ corners: [a, b, c] }) => [
    { start: a, end: b },
    { start: b, end: c },
    { start: c, end: a },
  ]);
  const isChamfered = ({ kind, fall }: Pocket): boolean => kind === "corner" && !fall.arc;
  const chord = ({ origin }: Pocket): number => {
    const [first, second] = [...vertices].sort((a, b) => distance(a, origin) - distance(b, origin));
    return first && second ? distance(first, second) : 0;
  };
  const faults = table.pockets.flatMap((pocket) => {
    const { id, jaws, fall } = pocket;
    const mouth = distance(jaws[0].start, jaws[1].start);
    const miss = Math.min(...edges.map((edge) => distance(nearestOnSegment(fall.nearest, edge), fall.nearest)));
    return [
      isChamfered(pocket) &&
        Math.abs(chord(pocket) - mouth) > EQUAL &&
        `The cloth's chord at ${id} is ${mm(chord(pocket))}, but the mouth between the jaws is ${mm(mouth)}.`,
      miss > EQUAL && `The cloth's edge is ${mm(miss)} away from the fall of ${id}.`,
    ];
  });
  const cut = (pocket: Pocket): string => (isChamfered(pocket) ? `a chord of ${mm(chord(pocket))}` : "the fall");
  return check("cloth-cut", faults, `The cloth is cut on ${byKind(table, cut)}.`);
}

/** How far the mesh reaches into a ball that is lowered at a place, from the cloth to the bottom of a net. */
function drop({ ballRadius }: Table, solid: readonly Triangle[], at: Point, depth: number): number {
  return intrusion(
    solid,
    sweptPlaces({ ...at, z: ballRadius }, { ...at, z: ballRadius - depth }, ballRadius),
    ballRadius,
  );
}

/** A ball-sized sphere goes down each pocket's axis, over the well and down to the bottom of the net. */
function checkOpen(table: Table, solid: readonly Triangle[]): TableCheck {
  const { ballRadius: z } = table;
  const faults = table.pockets.map((pocket) => {
    const { id, kind, well, jaws } = pocket;
    const outside = pointIn(pocket, depthIn(pocket, jaws[0].start) - 2 * z, 0);
    const rolling = intrusion(solid, sweptPlaces({ ...outside, z }, { ...well.centre, z }, z), z);
    const blocked = Math.max(rolling, drop(table, solid, well.centre, well.depth));
    const remedy = `Enlarge ${kind}Pocket.opening or its wellRadius.`;
    return blocked > GRAZE && `The mesh reaches ${mm(blocked)} into a ball on its way down ${id}. ${remedy}`;
  });
  return check("pockets-open", faults, `A sphere ${mm(2 * z)} across passes through all ${faults.length} pockets.`);
}

/** The control for the sweep: the same sphere, lowered through bare cloth, must be stopped. */
function checkControl(table: Table, solid: readonly Triangle[]): TableCheck {
  const faults = table.pockets.map((pocket) => {
    const before = pointIn(pocket, depthIn(pocket, pocket.jaws[0].start) - 2 * table.ballRadius, 0);
    const held = drop(table, solid, before, pocket.well.depth) > 0.9 * table.ballRadius;
    return !held && `A sphere falls through the cloth in front of ${pocket.id}.`;
  });
  return check("bare-cloth", faults, "The cloth in front of each pocket stops the same sphere.");
}

/** The places near a pocket where the solver lets a ball touch a jaw, or hang on the brink of the fall. */
function limitsOfPlay(table: Table, pocket: Pocket): Point[] {
  const { ballRadius } = table;
  const step = ballRadius / 16;
  const circle = (centre: Point, radius: number): Point[] => arc({ centre, radius }, 0, 2 * Math.PI, step / radius);
  const { arc: round, line } = pocket.fall;
  return [
    ...pocket.jaws.flatMap((jaw) => {
      if (jaw.kind === "arc") return circle(jaw.centre, jaw.radius + ballRadius);
      const nose = subdivided([jaw.start, jaw.end], step);
      return [...circle(jaw.start, ballRadius), ...inset(nose, Math.sign(offsetIn(pocket, jaw.start)) * ballRadius)];
    }),
    ...(round ? circle(round.centre, round.radius + EQUAL) : []),
    ...subdivided([line.start, line.end], step).map((point) => pointAlong(point, pocket.axis, -EQUAL)),
  ].filter((point) => isOnBed(point, { table }));
}

/** Nothing drawn is in the way of a ball that runs along a cushion, round a jaw or up to a fall. */
function checkPaths(table: Table, solid: readonly Triangle[]): TableCheck {
  const { ballRadius: z } = table;
  const blocked = (points: readonly Point[]): number =>
    intrusion(
      solid,
      points.map(({ x, y }) => ({ x, y, z })),
      z,
    );
  const faults = table.pockets.flatMap((pocket, i) => {
    const { start, end } = table.cushions[i] as Table["cushions"][number];
    const atPocket = blocked(limitsOfPlay(table, pocket));
    const atCushion = blocked(inset(subdivided([start, end], 4 * z), -z));
    return [
      atPocket > GRAZE &&
        `The mesh reaches ${mm(atPocket)} into a ball that is still in play in ${pocket.id}. ` +
          `Enlarge ${pocket.kind}Pocket.wellRadius, or its jawLength.`,
      atCushion > GRAZE && `The mesh reaches ${mm(atCushion)} into a ball on the cushion after ${pocket.id}.`,
    ];
  });
  return check("paths-clear", faults, "Nothing drawn touches a ball along any cushion, jaw or fall.");
}
