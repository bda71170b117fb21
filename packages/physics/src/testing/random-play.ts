// Endless wild play, each shot starting where the last one finished. It is the same in every engine.

import {
  ballsOf,
  ballsTouching,
  type Layout,
  MAX_SPEED,
  type Point,
  rack,
  seededRandom,
  type Shot,
  type Table,
} from "@snooker/geometry";
import { atan2, cos, sin } from "@snooker/geometry/internal";

/** Draws numbers in [0, 1). */
export type Random = () => number;

/** One of the items. */
export function pick<T>(random: Random, items: readonly T[]): T {
  return items[Math.floor(random() * items.length)];
}

/** Plays `count` shots. `play` returns where the balls finished. */
export function randomPlay(
  table: Table,
  seed: number,
  count: number,
  play: (layout: Layout, shot: Shot) => Layout,
): void {
  const random = seededRandom(seed, "play");
  let layout: Layout = {};
  for (let i = 0; i < count; i++) {
    if (ballsOf(layout).length < 8 || random() < 0.02) {
      layout = rack(random() < 0.1 ? { table } : { table, seed: random() });
    }
    while (!layout.cue) {
      const x = (random() - 0.5) * (table.length - 4 * table.ballRadius);
      const y = (random() - 0.5) * (table.width - 4 * table.ballRadius);
      if (ballsTouching(layout, { x, y }, { table }).length === 0) layout = { ...layout, cue: { x, y } };
    }
    layout = play(layout, randomShot(layout, table, random));
  }
}

/** Mostly at a ball or a pocket's mouth, at any pace, with miscues, swerves, jumps and massés among them. */
function randomShot(layout: Layout, table: Table, random: Random): Shot {
  const cue = layout.cue as Point;
  const target = random() < 0.75 ? pick(random, ballsOf(layout))[1] : pick(random, table.pockets).origin;
  const near = (): number => (random() - 0.5) * 5 * table.ballRadius;
  const angle = atan2(target.y + near() - cue.y, target.x + near() - cue.x);
  const speed =
    MAX_SPEED * pick(random, [1, 1 - random(), (1 - random()) / 3, (1 - random()) / 3, (1 - random()) / 20]);
  const offset = pick(random, [0, 0.5, 0.5 * random(), 0.5 * random(), 0.5 * random(), 0.99 * random()]);
  const turn = 2 * Math.PI * random();
  const elevation = pick(random, [0, 0, 0.1, 0.1, 0.4, Math.PI / 2]) * random();
  return { angle, speed, tip: { side: offset * cos(turn), height: offset * sin(turn) }, elevation };
}
