import { hashText } from "../math/hash";
import { atan2 } from "../math/trigonometry";
import { buildPocket } from "./build-pocket";
import { inSI, type Quantity, type TableContract } from "./contract";
import type { Params, Pocket, PocketSizes, Table } from "./table";

/** The parts of a table from which all the rest is worked out. A `Table` holds each of them unchanged. */
export interface TableSizes extends Omit<Table, "hash" | "d" | "spots" | "cushions" | "pockets"> {
  readonly d: { readonly centre: { readonly x: number }; readonly radius: number };
  readonly spots: { readonly black: { readonly x: number } };
}

/** Works a valid contract out into a frozen table. It checks nothing: `defineTable` does. */
export function buildTable(contract: TableContract): Table {
  const bed = allInSI(contract.bed);
  const cushion = allInSI(contract.cushion);
  return tableFromSizes({
    id: contract.id,
    name: contract.name,
    length: bed.length,
    width: bed.width,
    height: bed.height - cushion.faceTop,
    ballRadius: inSI(contract.ball.diameter) / 2,
    d: { centre: { x: asDecimal(bed.baulkLine - bed.length / 2) }, radius: bed.dRadius },
    spots: { black: { x: asDecimal(bed.length / 2 - bed.blackSpot) } },
    markings: { lineWidth: bed.lineWidth, spotRadius: bed.spotDiameter / 2 },
    rack: allInSI(contract.rack),
    cushion,
    rail: { height: cushion.faceTop, width: inSI(contract.rail.width) },
    pocketSizes: { corner: pocketInSI(contract.cornerPocket), middle: pocketInSI(contract.middlePocket) },
    cue: {
      length: inSI(contract.cue.length),
      tipRadius: inSI(contract.cue.tipDiameter) / 2,
      buttRadius: inSI(contract.cue.buttDiameter) / 2,
    },
    params: buildParams(contract),
  });
}

/** Works out the spots, cushions and pockets. Given a table's own sizes, it gives that table again, to the bit. */
export function tableFromSizes(sizes: TableSizes): Table {
  const { ballRadius, cushion, d } = sizes;
  const { corner, middle } = sizes.pocketSizes;
  const [x, y] = [sizes.length / 2, sizes.width / 2];
  const pockets = [
    buildPocket("baulk-right", { x: -x, y: -y }, corner, cushion.depth, ballRadius),
    buildPocket("middle-right", { x: 0, y: -y }, middle, cushion.depth, ballRadius),
    buildPocket("top-right", { x, y: -y }, corner, cushion.depth, ballRadius),
    buildPocket("top-left", { x, y }, corner, cushion.depth, ballRadius),
    buildPocket("middle-left", { x: 0, y }, middle, cushion.depth, ballRadius),
    buildPocket("baulk-left", { x: -x, y }, corner, cushion.depth, ballRadius),
  ] as const;
  const baulk = d.centre.x;
  // A pocket set far back widens the rail, so that the wood still holds its leather.
  const deepest = Math.max(...pockets.map(({ well }) => Math.abs(well.centre.y) + well.radius - y));

  const content: Omit<Table, "hash"> = {
    ...sizes,
    d: { centre: { x: baulk, y: 0 }, radius: d.radius },
    spots: {
      yellow: { x: baulk, y: -d.radius },
      green: { x: baulk, y: d.radius },
      brown: { x: baulk, y: 0 },
      blue: { x: 0, y: 0 },
      pink: { x: x / 2, y: 0 },
      black: { x: sizes.spots.black.x, y: 0 },
    },
    rail: { height: cushion.faceTop, width: Math.max(sizes.rail.width, deepest - cushion.depth * 0.75) },
    cushions: pockets.map((pocket, i) => ({
      start: pocket.jaws[1].start,
      end: (pockets[(i + 1) % pockets.length] as Pocket).jaws[0].start,
    })),
    pockets,
  };
  return deepFreeze({ ...content, hash: hashTable(content) });
}

function pocketInSI(contract: TableContract["cornerPocket" | "middlePocket"]): PocketSizes {
  if (contract.kind === "straight") {
    const { kind, ...quantities } = contract;
    return { kind, ...allInSI(quantities) };
  }
  const { kind, reading, ...quantities } = { reading: "deep" as const, ...contract };
  return { kind, reading, ...allInSI(quantities) };
}

/** The fingerprint of a table's content, whatever the order of its keys. An unedited table's `hash` equals it. */
export function hashTable(table: Omit<Table, "hash">): string {
  const sorted = (key: string, value: unknown): unknown => {
    if (key === "hash") return undefined;
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  };
  return hashText(JSON.stringify(table, sorted));
}

function buildParams(contract: TableContract): Params {
  const { ballFriction, cushionRestitution, jawRestitution, ...coefficients } = contract.physics;
  const cushions = valueOrLaw(cushionRestitution);
  const cue = allInSI(contract.cue);
  // Alciatore, TP A.31, at the miscue limit.
  const squared = 1 - cue.miscueLimit * cue.miscueLimit;
  const squirt = atan2(2.5 * cue.miscueLimit * Math.sqrt(squared), 1 + cue.endMassRatio + 2.5 * squared);
  return {
    ...allInSI(coefficients),
    ballFriction: valueOrLaw(ballFriction),
    cushionRestitution: cushions,
    jawRestitution: jawRestitution ? valueOrLaw(jawRestitution) : usualJawRestitution(cushions),
    ballMass: inSI(contract.ball.mass),
    cueMass: cue.mass,
    tipRestitution: cue.tipRestitution,
    miscueLimit: cue.miscueLimit,
    miscueFriction: cue.miscueFriction,
    miscueEfficiency: cue.miscueEfficiency,
    squirt,
  };
}

/** For a table that gives its jaws none: the cushions' at a soft touch. Jaws that deaden widen a pocket with pace. */
export function usualJawRestitution(cushions: number | { readonly peak: number }): number {
  return typeof cushions === "number" ? cushions : cushions.peak;
}

/** Removes the rounding error from a difference of two exact decimal lengths. */
export function asDecimal(metres: number): number {
  return Math.round(metres * 1e12) / 1e12;
}

function valueOrLaw<Part extends string>(
  given: Quantity | Readonly<Record<Part, Quantity>>,
): number | Record<Part, number> {
  return "value" in given ? inSI(given) : allInSI(given);
}

function allInSI<Name extends string>(quantities: Readonly<Record<Name, Quantity>>): Record<Name, number> {
  const entries = Object.entries<Quantity>(quantities).map(([name, quantity]) => [name, inSI(quantity)]);
  return Object.fromEntries(entries) as Record<Name, number>;
}

/** Freezes plain data all the way down. */
export function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}
