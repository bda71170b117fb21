// Where each routine puts the balls. Every place follows from the table's spots and sizes, and is the same on every
// run, so that scores can be compared.

import {
  COLOURS,
  distance,
  rack,
  REDS,
  seededRandom,
  type Colour,
  type Layout,
  type Point,
  type Table,
} from "@snooker/geometry";
import type { FrameFromOptions } from "../referee/new-frame";
import type { RoutineId } from "./routines";

/** The position for an attempt, counted from 0. */
export function setUp(id: RoutineId, table: Table, attempt: number): FrameFromOptions {
  const { spots, width, length, d } = table;
  const { blue, pink, black, brown, yellow } = spots;
  const side = attempt % 2 === 0 ? 1 : -1;
  const nearBlack = { x: black.x - width / 16, y: -width / 5 };
  const withReds = (places: Point[]): FrameFromOptions => ({
    layout: { cue: nearBlack, ...spots, ...Object.fromEntries(places.map((place, i) => [REDS[i], place])) },
    inHand: "table",
  });
  switch (id) {
    case "line-up":
      return withReds([
        ...between(black, { x: length / 2, y: 0 }, 2),
        ...between(pink, black, 4),
        ...between(blue, pink, 7),
        ...between(blue, share(blue, brown, 0.4), 2),
      ]);
    case "t":
      return withReds([
        ...between(pink, black, 5),
        ...[1, -1].flatMap((way) => between(pink, { x: pink.x, y: (way * width) / 3 }, 5)),
      ]);
    case "colours":
      return { layout: { cue: { x: yellow.x + width / 6, y: yellow.y + width / 5 }, ...spots }, inHand: "table" };
    case "blacks":
      return { layout: { cue: nearBlack, black }, ballOn: "colour", inHand: "table" };
    case "long-blues":
      return { layout: { cue: { x: d.centre.x, y: (side * d.centre.x * width) / length }, blue }, ballOn: "colour" };
    case "pack-splits": {
      const cue = { x: blue.x - width / 12, y: (-side * width) / 5 };
      return { layout: { ...rack({ table, seed: attempt }), cue }, ballOn: "colour" };
    }
    case "break-offs":
      return { layout: rack({ table, seed: attempt }), inHand: "D" };
    case "escapes":
      return { layout: snooker(table, attempt) };
  }
}

/** One red in the other half of the table, with the cue ball in line behind each colour in turn. */
function snooker({ spots, length, width, ballRadius }: Table, attempt: number): Layout {
  const random = seededRandom(attempt, "escape");
  const cover = spots[COLOURS[attempt % COLOURS.length] as Colour];
  // The red keeps to the strip between the line of the yellow or green and the side cushion, where no spot is.
  const across = Math.abs(spots.yellow.y) + 3 * ballRadius;
  const red = {
    x: (cover.x > 0 ? -length : length) * (0.15 + 0.3 * random()),
    y: (random() < 0.5 ? 1 : -1) * (across + random() * (width / 2 - 2 * ballRadius - across)),
  };
  const cue = share(cover, red, (-(4 + 3 * random()) * ballRadius) / distance(cover, red));
  return { cue, ...spots, "red-1": red };
}

/** Places that cut the line between two others into equal parts. */
function between(from: Point, to: Point, count: number): Point[] {
  return Array.from({ length: count }, (_, i) => share(from, to, (i + 1) / (count + 1)));
}

function share(from: Point, to: Point, part: number): Point {
  return { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) };
}
