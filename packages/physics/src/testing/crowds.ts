// Positions that play seldom reaches: balls frozen to each other, to cushions and in the jaws, and balls on the lip.

import {
  BALL_IDS,
  ballsOf,
  type Layout,
  MAX_SPEED,
  type Pocket,
  type Point,
  type Shot,
  type Table,
  bearing,
  distance,
  isOnBed,
  pointAlong,
  pointIn,
} from "@snooker/geometry";
import { depthIn, distanceToJaw, nearestOnSegment } from "@snooker/geometry/internal";
import { pastFall } from "./audit-edges";
import { pick, type Random } from "./random-play";

/** In metres: from the overlap that still counts as touching, through rounding error, to a hair's breadth. */
const GAPS = [0, 0, 0, 0, -9e-7, -1e-9, 1e-10, 1e-9, 1e-6, 1e-4];

/** How far short of the fall a ball on the lip rests, in metres. */
const LIPS = [1e-15, 1e-12, 1e-10, 1e-9, 1e-6, 1e-4, 2e-3];

/** Balls that are being crowded into one place. */
interface Crowd {
  readonly table: Table;
  readonly pocket: Pocket;
  readonly places: Point[];
  readonly gap: number;
  readonly lip: number;
}

/** From 2 to 12 balls, each frozen to one or two things, in a pocket's jaws or against a cushion. */
export function frozenCluster(table: Table, random: Random): Layout {
  const crowd = emptyCrowd(table, random);
  const { pocket, places } = crowd;
  const side = pick(random, table.cushions);
  const inJaws = random() < 0.7;
  const target = inJaws
    ? pointIn(pocket, depthIn(pocket, pocket.fall.nearest) + 0.01, (random() - 0.5) * 0.15)
    : pointAlong(side.start, { x: side.end.x - side.start.x, y: side.end.y - side.start.y }, random());
  places.push(lastRoom(crowd, (share) => ({ x: target.x * share, y: target.y * share }), 0.8, 0.01));
  for (let tries = 1 + Math.floor(random() * 18); tries > 0 && places.length < 12; tries--) addTouching(crowd, random);
  return withCueBall(crowd, random);
}

/** A ball that hangs on the lip of a pocket, often with others beside or behind it. */
export function ballsOnLip(table: Table, random: Random): Layout {
  const crowd = emptyCrowd(table, random);
  const { pocket, places } = crowd;
  const offset = pick(random, [0, 0.02, 0.06]) * (random() - 0.5);
  const start = depthIn(pocket, pocket.jaws[0].start) - 2 * table.ballRadius;
  places.push(lastRoom(crowd, (depth) => pointIn(pocket, depth, offset), start, 0.01));
  for (let tries = Math.floor(random() * 4); tries > 0; tries--) addTouching(crowd, random);
  return withCueBall(crowd, random);
}

/** A stroke at one of the balls. `hard` is the share of them that are over 4 m/s. */
export function strokeAt(layout: Layout, hard: number, random: Random): Shot {
  const [, target] = pick(random, ballsOf(layout));
  const miss = pick(random, [0, 0.05, 0.1]);
  const aim = { x: target.x + (random() - 0.5) * miss, y: target.y + (random() - 0.5) * miss };
  const cue = layout.cue as Point;
  return {
    angle: distance(cue, aim) > 0 ? bearing(cue, aim) : 7 * random(),
    speed: random() < hard ? MAX_SPEED - 8 * random() : pick(random, [0.003, 0.3, 0.6, 2, 4]) * (1 - random()),
    tip: random() < 0.2 ? { side: 0, height: 0 } : { side: 0.7 * (random() - 0.5), height: 0.7 * (random() - 0.5) },
    elevation: pick(random, [0, 0, 0.1, 0.1, 0.4, Math.PI / 2]) * random(),
  };
}

function emptyCrowd(table: Table, random: Random): Crowd {
  return { table, pocket: pick(random, table.pockets), places: [], gap: pick(random, GAPS), lip: pick(random, LIPS) };
}

function hasRoom({ table, pocket, places, gap, lip }: Crowd, place: Point): boolean {
  const least = table.ballRadius + gap;
  if (places.some((other) => distance(other, place) < table.ballRadius + least - 1e-15)) return false;
  if (Math.abs(place.x) < table.length / 2 - 0.08 && Math.abs(place.y) < table.width / 2 - 0.08) return true;
  const near = distance(pocket.origin, place) < 0.3;
  if (near && (pastFall(pocket, place) > -lip || pocket.jaws.some((jaw) => distanceToJaw(jaw, place) < least)))
    return false;
  return (
    table.cushions.every((side) => distance(nearestOnSegment(place, side), place) >= least) && isOnBed(place, { table })
  );
}

/** The last place along a path, from `start`, where there is room for a ball. */
function lastRoom(crowd: Crowd, path: (along: number) => Point, start: number, stride: number): Point {
  let along = start;
  for (let strides = 0; strides < 40 && hasRoom(crowd, path(along + stride)); strides++) along += stride;
  for (let step = stride / 2; Math.abs(step) > 1e-15; step /= 2) if (hasRoom(crowd, path(along + step))) along += step;
  return path(along);
}

/** Sets a ball against one of the others, and most often rolls it round that one until it meets something else. */
function addTouching(crowd: Crowd, random: Random): void {
  const { x, y } = pick(random, crowd.places);
  const reach = 2 * crowd.table.ballRadius + crowd.gap;
  const round = (angle: number): Point => ({ x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) });
  const angle = random() < 0.3 ? (Math.floor(random() * 24) * Math.PI) / 12 : 2 * Math.PI * random();
  if (!hasRoom(crowd, round(angle))) return;
  crowd.places.push(random() < 0.3 ? round(angle) : lastRoom(crowd, round, angle, pick(random, [-0.3, 0.3])));
}

/** The cue ball is one of the crowd, or stands off from it. The other names are dealt at random. */
function withCueBall(crowd: Crowd, random: Random): Layout {
  const { places } = crowd;
  const [first] = places;
  let cue =
    places.length > 1 && random() < 0.25 ? places.splice(Math.floor(random() * places.length), 1)[0] : undefined;
  while (!cue) {
    const place = { x: first.x + (random() - 0.5) * 0.9, y: first.y + (random() - 0.5) * 0.9 };
    if (hasRoom(crowd, place)) cue = place;
  }
  const names = BALL_IDS.slice(1);
  const named = places.map((place) => [names.splice(Math.floor(random() * names.length), 1)[0], place]);
  return { cue, ...Object.fromEntries(named) };
}
