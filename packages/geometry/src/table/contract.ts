/**
 * Where a number came from. Rule: the rulebook. Measured: on snooker equipment. Derived: follows from other values.
 * Tuned: a choice, which includes figures borrowed from pool or read at second hand.
 */
export type Basis = "Rule" | "Measured" | "Derived" | "Tuned";

/** A unit that a contract may use. "1" is a pure number. */
export type Unit = "m" | "mm" | "cm" | "in" | "kg" | "g" | "deg" | "rad" | "m/s" | "s/m" | "m/s²" | "rad/s²" | "1";

/** A number with its unit and origin. A Tuned one also has its plausible range, in the same unit. */
export interface Quantity {
  readonly value: number;
  readonly unit: Unit;
  readonly basis: Basis;
  readonly range?: readonly [number, number];
  readonly source: string;
}

type Quantities<Name extends string> = Readonly<Record<Name, Quantity>>;

/** A pocket whose jaws and fall are arcs. */
export interface ArcPocketContract extends Quantities<
  "opening" | "jawRadius" | "fallRadius" | "wellRadius" | "wellDepth"
> {
  readonly kind: "arc";
}

/** An arc middle pocket, whose template can be read in two ways. */
export interface ArcMiddlePocketContract extends ArcPocketContract {
  /** "slate": the opening is measured on the slate's edge. "deep": it is the narrowest gap, as at a corner. */
  readonly reading: "slate" | "deep";
}

/** A pocket with straight jaws, whose fall is the line between the cushions' ends. */
export interface StraightPocketContract extends Quantities<
  "opening" | "jawAngle" | "jawLength" | "undercut" | "wellRadius" | "wellDepth"
> {
  readonly kind: "straight";
}

/** Every dimension and coefficient of a table, as JSON. `defineTable` builds a `Table` from it. */
export interface TableContract {
  readonly $schema?: string;
  /** The version of this format. */
  readonly format: 1;
  readonly id: string;
  readonly name: string;
  readonly bed: Quantities<
    "length" | "width" | "height" | "baulkLine" | "dRadius" | "blackSpot" | "lineWidth" | "spotDiameter"
  >;
  readonly ball: Quantities<"diameter" | "mass">;
  readonly rack: Quantities<"pinkGap" | "redGap">;
  readonly cushion: Quantities<"noseHeight" | "faceBottom" | "faceTop" | "depth">;
  readonly rail: Quantities<"width">;
  readonly cornerPocket: ArcPocketContract | StraightPocketContract;
  readonly middlePocket: ArcMiddlePocketContract | StraightPocketContract;
  readonly cue: Quantities<
    | "length"
    | "tipDiameter"
    | "buttDiameter"
    | "mass"
    | "tipRestitution"
    | "endMassRatio"
    | "miscueLimit"
    | "miscueFriction"
    | "miscueEfficiency"
  >;
  readonly physics: Quantities<
    | "gravity"
    | "slideFriction"
    | "rollFriction"
    | "spinDecay"
    | "ballRestitution"
    | "cushionFriction"
    | "bedRestitution"
    | "railRestitution"
    | "leastHop"
  > & {
    /** One number, or base + amplitude · exp(−decay · slip speed). */
    readonly ballFriction: Quantity | Quantities<"base" | "amplitude" | "decay">;
    /** One number, or `peak` up to the `knee` speed, then falling by `slope` to `floor`. */
    readonly cushionRestitution: Quantity | Quantities<"peak" | "knee" | "slope" | "floor">;
    /** The same, for the jaws. If left out, it is the cushions' `peak` at every pace. */
    readonly jawRestitution?: Quantity | Quantities<"peak" | "knee" | "slope" | "floor">;
  };
}

/** A quantity in metres, kilograms, seconds and radians. Whole-number factors keep imperial values exact. */
export function inSI({ value, unit }: Pick<Quantity, "value" | "unit">): number {
  switch (unit) {
    case "in":
      return (value * 254) / 10000;
    case "mm":
    case "g":
      return value / 1000;
    case "cm":
      return value / 100;
    case "deg":
      return (value * Math.PI) / 180;
    default:
      return value;
  }
}

/** Every quantity in a contract, each with its path, such as `"cushion.noseHeight"`. */
export function contractQuantities(contract: TableContract): (Quantity & { readonly path: string })[] {
  const within = (node: unknown, path: readonly string[]): (Quantity & { path: string })[] => {
    if (typeof node !== "object" || node === null) return [];
    if ("value" in node) return [{ path: path.join("."), ...(node as Quantity) }];
    return Object.entries(node).flatMap(([key, child]) => within(child, [...path, key]));
  };
  return within(contract, []);
}
