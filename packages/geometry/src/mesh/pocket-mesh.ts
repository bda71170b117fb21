import { distance, pointAlong } from "../math/plane";
import { depthIn } from "../table/pocket-shape";
import type { Pocket, Table } from "../table/table";
import type { Point, Vector3 } from "../types";
import { SLATE } from "./cushion-mesh";
import { arc, distancesAlong, inset, join, type Profile, reversed, section, stationAt, stations, sweep } from "./path";
import { across, type PocketSide } from "./pocket-outline";
import { loft, type Surface } from "./surface";

type Sides = readonly [PocketSide, PocketSide];

/** Tuned: how far a leather stands above the rail, in metres. It is enough to hide the wood beneath it. */
const PROUD = 0.0015;

/** The cloth-covered edge of the slate, round the hole. */
export function fallWall(table: Table, sides: Sides): Surface {
  return sweep(reversed(across(sides, "slate")), [
    [0, -SLATE * table.ballRadius],
    [0, 0],
  ]);
}

/** Tuned: a leather hangs down to this share of the rail's height, and its net starts there. */
const HEM = 0.5;

/** Tuned: the radius of a leather's top edges, in metres. Being over `PROUD`, it meets the wood at a clean angle. */
const EDGE = 0.003;

/** The cross-section of a leather where it is this wide. */
function leatherProfile({ rail }: Table, width: number): Profile {
  const [top, hem] = [rail.height + PROUD, HEM * rail.height];
  const drop = top - hem;
  const radius = Math.min(EDGE, drop / 2);
  const squeeze = Math.min(1, width / (2 * radius));
  const edge = arc({ centre: { x: radius, y: top - radius }, radius }, Math.PI, -Math.PI / 2, Math.PI / 8);
  return [
    [0.15 * width, hem],
    [0, hem + 0.2 * drop],
    ...edge.map(({ x, y }) => [squeeze * x, y] as const),
    ...reversed(edge).map(({ x, y }) => [width - squeeze * x, y] as const),
    [width, hem + 0.4 * drop],
    [0.92 * width, hem + 0.12 * drop],
    [0.7 * width, hem],
    [0.15 * width, hem],
  ];
}

/** The leather: a rounded band on the rail, as wide as a ball's radius. Each end closes in a quarter of an ellipse. */
export function leather(table: Table, [right, left]: Sides): Surface {
  const corners = stations(join(right.leather, reversed(left.leather)));
  const reached = distancesAlong(corners);
  const length = reached.at(-1) as number;
  const taper = Math.min(table.ballRadius, length / 3);
  const end = arc({ centre: { x: 1, y: 0 }, radius: 1 }, Math.PI, -Math.PI / 2, Math.PI / 16);
  const widths = [
    ...end.map(({ x, y }) => ({ along: x * taper, share: y })),
    ...reached.filter((along) => along > taper && along < length - taper).map((along) => ({ along, share: 1 })),
    ...reversed(end).map(({ x, y }) => ({ along: length - x * taper, share: y })),
  ];
  return loft(
    widths.map(({ along, share }) =>
      section(stationAt(corners, along), leatherProfile(table, share * table.ballRadius)),
    ),
  );
}

/** The bag, which hangs from the edge of the hole and gathers to a ring at the bottom of the well. It faces inward. */
export function net({ ballRadius, rail }: Table, pocket: Pocket, [right, left]: Sides): Surface {
  const { well } = pocket;
  const rim = inset(join(right.hole, reversed(left.hole)), ballRadius / 12);
  // It is sewn to the leather at the back, and tacked under the slate in front.
  const sewnFrom = Math.max(depthIn(pocket, well.centre), depthIn(pocket, left.leather[0] as Point));
  const isUnderLeather = (point: Point): boolean => depthIn(pocket, point) > sewnFrom;
  const slate = Math.min(SLATE * ballRadius, well.depth / 2);
  return loft(
    rim.map((point) => {
      const reach = distance(well.centre, point);
      const out = { x: (point.x - well.centre.x) / reach, y: (point.y - well.centre.y) / reach };
      const at = (radius: number, z: number): Vector3 => ({ ...pointAlong(well.centre, out, radius), z });
      const ring = 1.1 * ballRadius;
      return [
        at(ring, -well.depth),
        at(ring + 0.6 * (well.radius - ring), -0.88 * well.depth),
        at(well.radius, -0.68 * well.depth),
        at(reach, -slate),
        at(reach, isUnderLeather(point) ? HEM * rail.height + PROUD : -PROUD),
      ];
    }),
  );
}
