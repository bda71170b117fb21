import { describe, expect, test } from "vitest";
import {
  ballsTouching,
  clearPlaceInD,
  COLOURS,
  distance,
  firstBallAlong,
  isWalledOff,
  seededRandom,
  seesAnyPart,
  seesBothEdges,
  tournamentTable,
} from "../index";
import { extremeEdges, isInD, isPathClear, obstructors, seesFullBall } from "../internal";

const WIDTH = 0.0525;
const at = (x, y) => ({ x, y });
const ORIGIN = at(0, 0);

/** A red, and the six colours scattered within `spread` metres of `centre` along each axis. */
function scatter(random, red, centre, spread) {
  const layout = { "red-1": red };
  for (const colour of COLOURS) {
    const place = at(centre.x + (2 * random() - 1) * spread, centre.y + (2 * random() - 1) * spread);
    if (ballsTouching(layout, place).length === 0) layout[colour] = place;
  }
  return layout;
}

describe("a straight path", () => {
  test("is blocked by a ball within one width of it, end included", () => {
    const clear = (x, y) => isPathClear({ blue: at(x, y) }, ORIGIN, at(1, 0));
    expect([clear(0.5, 0.0524), clear(0.5, 0.0526), clear(1.05, 0), clear(1.053, 0)]).toEqual([
      false,
      true,
      false,
      true,
    ]);
  });

  test("is not blocked by a touching ball that it leaves, the cue ball or an ignored ball", () => {
    const layout = { blue: at(-WIDTH + 1e-6, 0), cue: at(0.3, 0), pink: at(0.6, 0) };
    expect(isPathClear(layout, ORIGIN, at(1, 0), { ignore: ["pink"] })).toBe(true);
  });

  test("lists its obstructors nearest first", () => {
    const layout = { yellow: at(0.8, 0), black: at(0.2, 0.03), pink: at(0.5, 0.2) };
    expect(obstructors(layout, ORIGIN, at(1, 0))).toEqual(["black", "yellow"]);
  });

  test("meets first the ball that it touches first, whose centre need not be the nearest", () => {
    const layout = { blue: at(0.052, 0.5), pink: at(-0.002, 0.52) };
    expect(firstBallAlong(layout, ORIGIN, Math.PI / 2)).toEqual({ ball: "pink", distance: expect.closeTo(0.46754, 5) });
    expect(firstBallAlong(layout, ORIGIN, 0)).toBeUndefined();
  });
});

describe("the edges of a ball", () => {
  test("two widths away, they are 30° to either side", () => {
    const [left, right] = extremeEdges(ORIGIN, at(2 * WIDTH, 0));
    expect(Math.atan2(left.y, left.x)).toBeCloseTo(Math.PI / 6, 12);
    expect(Math.atan2(right.y, right.x)).toBeCloseTo(-Math.PI / 6, 12);
    expect(distance(left, at(2 * WIDTH, 0))).toBeCloseTo(WIDTH, 12);
  });

  test("a ball beside the target hides an edge, but not the full ball", () => {
    const layout = { blue: at(1, 0.06) };
    expect([seesBothEdges(layout, ORIGIN, at(1, 0)), seesFullBall(layout, ORIGIN, at(1, 0))]).toEqual([false, true]);
  });

  test("a gap a hundredth of a millimetre too narrow hides it, and one as much wider does not", () => {
    const through = (spare) => {
      const layout = { "red-1": at(1, 0), blue: at(0.5, WIDTH + spare), pink: at(0.5, -WIDTH - spare) };
      return seesAnyPart(layout, ORIGIN, "red-1");
    };
    expect([through(-5e-6), through(5e-6)]).toEqual([false, true]);
  });

  test("any part of it is seen just when a fine sweep of the aim hits it", () => {
    const random = seededRandom(1);
    const answers = Array.from({ length: 200 }, () => {
      const layout = scatter(random, at(0.5, 0), at(0.4, 0), 0.15);
      const sweep = (steps) =>
        Array.from({ length: steps }, (_, i) => ((2 * i + 1) / steps - 1) * Math.asin(WIDTH / 0.5)).some(
          (aim) => firstBallAlong(layout, ORIGIN, aim)?.ball === "red-1",
        );
      const seen = seesAnyPart(layout, ORIGIN, "red-1");
      // A gap that the first sweep steps over must show in a finer one.
      expect(sweep(1000) || (seen && sweep(100_000))).toBe(seen);
      return seen;
    });
    expect(new Set(answers).size).toBe(2);
  });
});

describe("sight from the D", () => {
  const { centre, radius } = tournamentTable.d;
  const isOpen = (layout, place) =>
    isInD(place) &&
    ballsTouching(layout, place).length === 0 &&
    seesBothEdges(layout, place, layout["red-1"], { ignore: ["red-1"] });

  test.each([0, 0.037, -0.101])("a window with a micrometre to spare is found, at y = %d", (y) => {
    // A ball stands `spare` clear of each edge path from the baulk line. From further back the paths are wider there.
    const turn = Math.asin(WIDTH / (1 - centre.x));
    const off = (0.7 - centre.x) * Math.tan(turn) + WIDTH / Math.cos(turn);
    const narrow = (spare) => ({ "red-1": at(1, y), blue: at(0.7, y + off + spare), pink: at(0.7, y - off - spare) });
    expect(clearPlaceInD(narrow(-1e-6), ["red-1"])).toBeUndefined();
    const found = clearPlaceInD(narrow(1e-6), ["red-1"]);
    expect(distance(found, at(centre.x, y))).toBeLessThan(1e-3);
    expect(isOpen(narrow(1e-6), found)).toBe(true);
  });

  test("a place that it gives is open, and where it gives none a 5 mm grid finds none", () => {
    const random = seededRandom(2);
    const grid = [];
    for (let x = 0; x <= radius; x += 0.005) {
      for (let y = -radius; y <= radius; y += 0.005) grid.push(at(centre.x - x, y));
    }
    const answers = Array.from({ length: 150 }, (_, i) => {
      const red = i % 3 === 0 ? at(centre.x - 0.4 + 0.7 * random(), random() - 0.5) : at(random(), random() - 0.5);
      const layout = scatter(random, red, red, 0.08 + 0.3 * random());
      const place = clearPlaceInD(layout, ["red-1"]);
      expect(place ? isOpen(layout, place) : !grid.some((each) => isOpen(layout, each))).toBe(true);
      return Boolean(place);
    });
    expect(Math.min(answers.filter(Boolean).length, answers.filter((open) => !open).length)).toBeGreaterThan(20);
  });
});

describe("a ball that is walled off", () => {
  const ring = (size, colours = COLOURS) =>
    Object.fromEntries(
      colours.map((id, i) => [id, at(size * Math.cos((i * Math.PI) / 3), size * Math.sin((i * Math.PI) / 3))]),
    );
  const far = at(1, 0.5);

  test("six balls hold one in, or out, until the gaps between them reach a ball's width", () => {
    expect(isWalledOff({ ...ring(0.104), "red-1": far }, ORIGIN, ["red-1"])).toBe(true);
    expect(isWalledOff({ ...ring(0.104), "red-1": ORIGIN }, far, ["red-1"])).toBe(true);
    expect(isWalledOff({ ...ring(0.106), "red-1": far }, ORIGIN, ["red-1"])).toBe(false);
    expect(isWalledOff({ ...ring(0.104, COLOURS.slice(1)), "red-1": far }, ORIGIN, ["red-1"])).toBe(false);
  });

  test("a target inside the same wall, or showing through it, can be hit", () => {
    expect(isWalledOff({ ...ring(0.104), "red-1": at(0.03, 0) }, at(-0.03, 0), ["red-1"])).toBe(false);
    expect(isWalledOff({ ...ring(0.104), "red-1": at(0.052, 0.03) }, far, ["red-1"])).toBe(false);
  });

  test("cushions close a wall", () => {
    const corner = { "red-1": ORIGIN, pink: at(1.68, 0.85), black: at(1.745, 0.785) };
    expect(isWalledOff(corner, at(1.755, 0.86), ["red-1"])).toBe(true);
    expect(isWalledOff({ ...corner, black: at(1.7, 0.785) }, at(1.755, 0.86), ["red-1"])).toBe(false);
  });
});
