import { type Layout, type Point, rack, type Table } from "@snooker/geometry";
import { pastTheFall } from "./fall-scenes";
import { along, type Cueing, headingOf, raised, type Scene, stroke, type Stroke, tip, toward } from "./scene";

const OPEN = { cue: { x: -1.4, y: -0.3 } };

const strikes = (): Stroke[] => [
  stroke("centre", OPEN, 10, { speed: 1 }),
  stroke("top", OPEN, 10, { speed: 0.7, ...tip(0, 0.48) }),
  stroke("screw", OPEN, 10, { speed: 2, ...tip(0, -0.48) }),
  stroke("right-hand side", OPEN, 10, { speed: 1, ...tip(0.45, 0) }),
  stroke("left-hand side and screw", OPEN, 10, { speed: 1.5, ...tip(-0.3, -0.3) }),
];

const stopping = (): Stroke[] => [
  stroke("a tap", OPEN, 30, { speed: 0.15 }),
  stroke("spinning on after it stops", OPEN, 30, { speed: 1, ...tip(0.45, 0), ...raised(80) }),
  stroke(
    "round the table at 7 m/s",
    OPEN,
    33,
    { speed: 7, ...tip(0, 0.2) },
    "cushion",
    "cushion",
    "cushion",
    "cushion",
  ),
];

function cuts({ ballRadius }: Table): Stroke[] {
  const cue = { x: -0.9, y: -0.2 };
  const cueings: Record<string, Cueing> = {
    "slow, for throw": { speed: 0.9, ...tip(0, -0.3) },
    "with top": { speed: 1.8, ...tip(0, 0.4) },
    "with right-hand side": { speed: 1.4, ...tip(0.35, 0) },
    "with left-hand side and screw": { speed: 2.6, ...tip(-0.25, -0.4) },
  };
  return [0, 30, 55].flatMap((cut) => {
    const layout = { cue, "red-1": along(along(cue, 5, 0.15), 5 + cut, 2 * ballRadius) };
    return Object.entries(cueings).map(([name, cueing]) => stroke(`${cut}° ${name}`, layout, 5, cueing, "ball"));
  });
}

function clusters({ ballRadius }: Table): Stroke[] {
  const cue = { x: -0.5, y: 0 };
  const pair = { cue, "red-1": { x: 0, y: 1.1 * ballRadius }, "red-2": { x: 0, y: -1.1 * ballRadius } };
  const plant = { cue, "red-1": { x: 0, y: 0.01 }, "red-2": { x: 0.1, y: 0.04 } };
  return [
    stroke("two balls split evenly", pair, 0, { speed: 1.5, ...tip(0, 0.2) }, "ball", "ball"),
    stroke("a plant", plant, 0, { speed: 1.5 }, "ball", "ball"),
  ];
}

function cushions({ length, width }: Table): Stroke[] {
  const faces = [
    { name: "long", target: { x: -0.9, y: width / 2 }, square: 90 },
    { name: "short", target: { x: length / 2, y: 0.1 }, square: 0 },
  ];
  return faces.flatMap(({ name, target, square }) => {
    const hit = (how: string, off: number, cueing: Cueing): Stroke =>
      toward(`${name}, ${how}`, target, square - off, 0.5, cueing, "cushion");
    return [
      hit("square", 0, { speed: 1, ...tip(0, 0.4) }),
      hit("square and hard", 0, { speed: 4.5 }),
      hit("45°", 45, { speed: 1.5, ...tip(0, 0.3) }),
      hit("45° with running side", 45, { speed: 1.5, ...tip(0.4, 0.2) }),
      hit("45° with check side", 45, { speed: 1.5, ...tip(-0.4, 0.2) }),
      hit("glancing, with screw", 78, { speed: 2, ...tip(0, -0.4) }),
    ];
  });
}

function jaws({ pockets }: Table): Stroke[] {
  return pockets.slice(3, 5).flatMap(({ kind, origin, axis, opening, jaws: [jaw] }) => {
    // Dead on is toward a round jaw's centre, or a straight jaw's point, from across the mouth.
    const target = jaw.kind === "arc" ? jaw.centre : jaw.start;
    const inward = headingOf(axis);
    const across = inward - (kind === "corner" ? 51 : 25);
    const wide = along(origin, inward - 90, (kind === "corner" ? 0.27 : 0.4) * opening);
    return [
      toward(`${kind}, dead on`, target, across, 0.25, { speed: 1, ...tip(0, 0.4) }, "jaw"),
      toward(`${kind}, at an angle`, wide, inward, 0.3, { speed: 1.5 }, "jaw"),
      toward(`${kind}, at an angle with side`, wide, inward, 0.3, { speed: 2.5, ...tip(-0.3, 0.2) }, "jaw"),
    ];
  });
}

function pots({ pockets, ballRadius }: Table): Stroke[] {
  return pockets.map(({ id, origin, axis }, i) => {
    const line = headingOf(axis) + 3 * (i - 2.5);
    const red = along(origin, line, -0.35);
    const cue = along(along(red, line, -2 * ballRadius), line + 15, -0.3);
    return stroke(id, { cue, "red-1": red }, line + 15, { speed: 1.2 + 0.3 * i, ...tip(0, -0.3) }, "ball", "pot");
  });
}

const swerves = (): Stroke[] => [
  stroke("slight, to the right", OPEN, 15, { speed: 1.5, ...tip(0.4, 0), ...raised(6) }, "bed"),
  stroke("strong, to the left", OPEN, 5, { speed: 2, ...tip(-0.4, -0.2), ...raised(30) }, "bed", "bed"),
  stroke("massé", { cue: { x: 0, y: 0 } }, 0, { speed: 3, ...tip(0.25, -0.4), ...raised(75) }, "bed", "bed"),
];

function jumps({ width, pockets }: Table): Stroke[] {
  const redAt = (metres: number): Layout => ({ ...OPEN, "red-1": along(OPEN.cue, 2, metres) });
  const face = { x: -0.9, y: width / 2 };
  const leap = { speed: 3, ...raised(40) };
  return [
    stroke("over a ball", redAt(0.2), 0, leap, "bed", "bed"),
    stroke("down onto a ball", redAt(0.38), 0, leap, "ball", "bed"),
    stroke("up into a ball", redAt(0.08), 0, leap, "ball", "bed"),
    toward("into a cushion, under the nose", face, 70, 0.12, { speed: 2.5, ...raised(12) }, "cushion", "bed"),
    toward("into a cushion, above the nose", face, 70, 0.0445, leap, "cushion", "bed"),
    toward("into a cushion's top edge", face, 70, 0.375, leap, "cushion", "bed"),
    toward("onto the rail and off", face, 90, 0.24, leap, "rail", "forced-off"),
    toward("clean off the table", face, 90, 0.2, { speed: 5, ...raised(40) }, "forced-off"),
    toward("into a pocket", pockets[4].origin, 90, 0.27, leap, "pot"),
  ];
}

function breaks(table: Table): Stroke[] {
  const layout = rack({ table, seed: 1 });
  const { cue, "red-11": corner, "red-1": apex } = layout as Record<string, Point>;
  const aim = (from: Point, x: number, y: number): number => headingOf({ x: x - from.x, y: y - from.y });
  // Squirt turns the cue ball about 1.2° left with this much side.
  const thin = aim(cue, corner.x, corner.y - 1.5 * table.ballRadius) - 1.2;
  const beside = { x: 0.3, y: -0.55 };
  return [
    stroke("a break-off", layout, thin, { speed: 2.8, ...tip(0.3, 0.1) }, "ball", "ball", "cushion", "cushion"),
    stroke(
      "the pack split at 5 m/s",
      { ...layout, cue: beside },
      aim(beside, apex.x + 0.04, -0.03),
      { speed: 5 },
      "ball",
    ),
  ];
}

const GROUPS = {
  Strikes: strikes,
  Stopping: stopping,
  "Ball on ball": cuts,
  "Three balls": clusters,
  Cushions: cushions,
  Jaws: jaws,
  Pockets: pots,
  "Past the fall": pastTheFall,
  Swerve: swerves,
  Jumps: jumps,
  Racks: breaks,
};

export function scenesOn(table: Table): Scene[] {
  return Object.entries(GROUPS).flatMap(([group, strokes]) =>
    strokes(table).map((each) => ({ group, table, ...each })),
  );
}
