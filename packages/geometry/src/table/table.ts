import type { Circle, Colour, Point, Segment } from "../types";

/** A pocket's name. Left and right are as seen from baulk, so left is +y; the top is the black's end. */
export type PocketId = `${"top" | "middle" | "baulk"}-${"left" | "right"}`;

/** A round jaw: the whole circle is solid. It is tangent to its cushion at `start`. */
export interface ArcJaw extends Circle {
  readonly kind: "arc";
  readonly start: Point;
}

/** A straight jaw's nose line, from its cushion's end to the well or the lip. */
export interface StraightJaw extends Segment {
  readonly kind: "straight";
  /** How far the cheek stands back from the nose line at a ball's centre, across the pocket, in metres. */
  readonly undercut: number;
}

/** One side of a pocket, in plan. A ball touches it when its centre is one radius away. */
export type Jaw = ArcJaw | StraightJaw;

/** The edge of the bed. A ball whose centre is inside `arc` or past `line` is over the hole. */
export interface Fall {
  /** The fall's nearest point on the pocket's axis. */
  readonly nearest: Point;
  /** Square to the axis. With an arc, it only closes what the arc leaves open beside the jaws. */
  readonly line: Segment;
  readonly arc?: Circle;
}

/** The space inside a pocket's leather and net. Round jaws may overhang it. */
export interface Well extends Circle {
  /** From the cloth down to the bottom of the net, in metres. */
  readonly depth: number;
}

/** One pocket. Lengths are in metres; a depth is measured from `origin` along `axis`. */
export interface Pocket {
  readonly id: PocketId;
  readonly kind: "corner" | "middle";
  /** Where the cushion lines meet, or the middle of a middle pocket's mouth. */
  readonly origin: Point;
  /** The unit vector into the pocket. */
  readonly axis: Point;
  /** How far short of `origin` each cushion stops. At a straight corner this is the cloth's chamfer. */
  readonly setback: number;
  /** The width between the jaws that the contract gives. */
  readonly opening: number;
  /** The depth at which `opening` is measured. */
  readonly openingDepth: number;
  /** The least width between the jaws' nose lines. */
  readonly narrowestGap: number;
  readonly jaws: readonly [Jaw, Jaw];
  readonly fall: Fall;
  readonly well: Well;
  /**
   * The wall from each jaw to the well. It has no length where the jaw itself reaches the well. The leather runs round
   * the back of the well, from one lip's end to the other's.
   */
  readonly lips: readonly [Segment, Segment];
}

interface SharedPocketSizes {
  readonly opening: number;
  readonly wellRadius: number;
  readonly wellDepth: number;
}

/** What a contract says of a pocket with round jaws, in metres. */
export interface ArcPocketSizes extends SharedPocketSizes {
  readonly kind: "arc";
  readonly jawRadius: number;
  readonly fallRadius: number;
  /** A corner's is always "deep". */
  readonly reading: "slate" | "deep";
}

/** What a contract says of a pocket with straight jaws, in metres and radians. */
export interface StraightPocketSizes extends SharedPocketSizes {
  readonly kind: "straight";
  readonly jawAngle: number;
  readonly jawLength: number;
  readonly undercut: number;
}

/** The sizes from which a pocket is worked out. */
export type PocketSizes = ArcPocketSizes | StraightPocketSizes;

/** Friction between two balls: base + amplitude · exp(−decay · slip), with the slip in m/s. */
export interface FrictionLaw {
  readonly base: number;
  readonly amplitude: number;
  readonly decay: number;
}

/** A cushion's restitution: `peak` up to `knee` m/s of approach, then falling by `slope` for each m/s, to `floor`. */
export interface RestitutionLaw {
  readonly peak: number;
  readonly knee: number;
  readonly slope: number;
  readonly floor: number;
}

/** A table's physical coefficients. */
export interface Params {
  /** In m/s². */
  readonly gravity: number;
  /** In kilograms. */
  readonly ballMass: number;
  /** Between a sliding ball and the cloth. */
  readonly slideFriction: number;
  /** A rolling ball's deceleration, as a share of gravity. */
  readonly rollFriction: number;
  /** How fast side spin dies on the cloth, in rad/s². */
  readonly spinDecay: number;
  readonly ballRestitution: number;
  /** A number replaces the speed law. */
  readonly ballFriction: number | FrictionLaw;
  /** Energetic: the nose returns its square of the work done on it. A number replaces the speed law. */
  readonly cushionRestitution: number | RestitutionLaw;
  /** As `cushionRestitution`, for the jaws and lips. */
  readonly jawRestitution: number | RestitutionLaw;
  /** Of the cushions and the jaws. */
  readonly cushionFriction: number;
  readonly bedRestitution: number;
  /** Of the top of a cushion or rail. */
  readonly railRestitution: number;
  /** The slowest rebound from the bed that leaves it, in m/s. */
  readonly leastHop: number;
  /** In kilograms. */
  readonly cueMass: number;
  readonly tipRestitution: number;
  /** The largest tip offset that grips, in ball radii. */
  readonly miscueLimit: number;
  /** The friction of a slipping tip. */
  readonly miscueFriction: number;
  /** The share of its pace that a slipping tip delivers. */
  readonly miscueEfficiency: number;
  /** How far side at the miscue limit deflects the cue ball, in radians. 0 turns squirt off. */
  readonly squirt: number;
}

/** A table, ready to use: plain data in metres. Build one with `defineTable` or `parseTable`; never edit one. */
export interface Table {
  readonly id: string;
  readonly name: string;
  /** A fingerprint of everything else here. Prepared data is cached by it. */
  readonly hash: string;
  /** Between the cushion faces, along x. */
  readonly length: number;
  /** Between the cushion faces, along y. */
  readonly width: number;
  /** From the floor up to the cloth. */
  readonly height: number;
  readonly ballRadius: number;
  /** The half-circle behind the baulk line. Its centre is on that line. */
  readonly d: Circle;
  readonly spots: Readonly<Record<Colour, Point>>;
  readonly markings: { readonly lineWidth: number; readonly spotRadius: number };
  /** The gaps from the pink to the apex red, and between reds. */
  readonly rack: { readonly pinkGap: number; readonly redGap: number };
  /** The cross-section: heights above the cloth, and the depth from the face back to the wood. */
  readonly cushion: {
    readonly noseHeight: number;
    readonly faceBottom: number;
    readonly faceTop: number;
    readonly depth: number;
  };
  /** The wood, level with the top of the cushions. Its outer edge is `cushion.depth + width` behind their faces. */
  readonly rail: { readonly height: number; readonly width: number };
  /** The six straight faces, anticlockwise, so the bed is on the left. Each runs from its pocket to the next. */
  readonly cushions: readonly Segment[];
  /** Anticlockwise from `baulk-right`. `jaws[0]` ends the cushion before, and `jaws[1]` starts the next. */
  readonly pockets: readonly Pocket[];
  /** What `pockets` were worked out from. */
  readonly pocketSizes: Readonly<Record<Pocket["kind"], PocketSizes>>;
  readonly cue: { readonly length: number; readonly tipRadius: number; readonly buttRadius: number };
  readonly params: Params;
}

/** Options of any function that only needs to know the table. */
export interface TableOptions {
  /** `tournamentTable` if left out. */
  readonly table?: Table;
}
