// Plays random shots and audits every path. Each failure is printed as a line of JSON that holds the whole shot.
//   pnpm fuzz [--shots 300000] [--seed 1] [--only play|clusters|lips|tables]

import {
  clubTable,
  type Layout,
  type Outcome,
  seededRandom,
  type Shot,
  type Table,
  tournamentTable,
} from "@snooker/geometry";
import { outcomeOf, simulate } from "@snooker/physics";
import { parseArgs } from "node:util";
import { audit } from "../src/testing/audit";
import { ballsOnLip, frozenCluster, strokeAt } from "../src/testing/crowds";
import { oddTable, type Recipe } from "../src/testing/odd-tables";
import { type Random, randomPlay } from "../src/testing/random-play";

const { values } = parseArgs({
  options: {
    shots: { type: "string", default: "300000" },
    seed: { type: "string", default: "1" },
    only: { type: "string" },
  },
});

/** Plays and audits one shot, and returns where the balls finished. */
type Play = (layout: Layout, shot: Shot) => Layout;
type Scene = (table: Table, count: number, random: Random, play: Play) => void;

/** Making a crowd costs more than playing into it, so each takes this many strokes. */
const STROKES_A_CROWD = 10;
/** The shots on each table before the next kind has its turn. */
const BATCH = 1000;

const wildPlay: Scene = (table, count, random, play) => randomPlay(table, random(), count, play);

function crowded(make: typeof frozenCluster, hard: number): Scene {
  return (table, count, random, play) => {
    let layout: Layout = {};
    for (let i = 0; i < count; i++) {
      if (i % STROKES_A_CROWD === 0) layout = make(table, random);
      play(layout, strokeAt(layout, hard, random));
    }
  };
}

const clusters = crowded(frozenCluster, 0.7);
const lips = crowded(ballsOnLip, 0.15);
const everything: Scene = (table, count, ...rest) => {
  const third = Math.floor(count / 3);
  wildPlay(table, count - 2 * third, ...rest);
  clusters(table, third, ...rest);
  lips(table, third, ...rest);
};

/** Each kind of shot, and how many batches in twenty it gets. */
const KINDS = [
  { name: "play", scene: wildPlay, batches: 10 },
  { name: "clusters", scene: clusters, batches: 4 },
  { name: "lips", scene: lips, batches: 5 },
  { name: "tables", scene: everything, batches: 1 },
]
  .filter(({ name }) => name === (values.only ?? name))
  .map((kind) => ({ ...kind, shots: 0, failures: 0, potted: 0, forcedOff: 0, mostPieces: 0, microseconds: 0 }));

const shots = Number(values.shots);
if (!Number.isInteger(shots) || shots < 1)
  throw new Error(`--shots is "${values.shots}". Give a whole number above 0.`);
if (KINDS.length === 0) throw new Error(`--only is "${values.only}". Give play, clusters, lips or tables.`);

function isSame({ layout: a, ...first }: Outcome, { layout: b, ...second }: Outcome): boolean {
  const ids = Object.keys(a) as (keyof Layout)[];
  const samePlaces =
    ids.length === Object.keys(b).length && ids.every((id) => a[id]?.x === b[id]?.x && a[id]?.y === b[id]?.y);
  return samePlaces && JSON.stringify(first) === JSON.stringify(second);
}

function auditor(kind: (typeof KINDS)[number], table: Table, recipe: Recipe): Play {
  return (layout, shot) => {
    kind.shots++;
    let faults: string[];
    try {
      const simulation = simulate(layout, shot, { table });
      const { outcome, paths } = simulation;
      faults = audit(simulation, table);
      // A search takes its one shortcut only on a pot.
      const compared = outcome.potted.length > 0 || kind.shots % 10 === 0;
      if (compared && !isSame(outcomeOf(layout, shot, { table }), outcome)) faults.push("outcomeOf differs");
      kind.mostPieces = Math.max(kind.mostPieces, paths.firstPiece.at(-1) ?? 0);
      kind.potted += outcome.potted.length;
      kind.forcedOff += outcome.forcedOff?.length ?? 0;
      if (faults.length === 0) return outcome.layout;
    } catch (error) {
      faults = [String(error).slice(0, 100)];
    }
    kind.failures++;
    process.exitCode = 1;
    console.log(JSON.stringify({ faults: faults.slice(0, 5), table: recipe, layout, shot }));
    return {};
  };
}

const random = seededRandom(Number(values.seed), "fuzz");
const turns = KINDS.flatMap((kind) => Array.from({ length: kind.batches }, () => kind));
for (let batch = 0; batch * BATCH < shots; batch++) {
  const kind = turns[batch % turns.length];
  const standard = random() < 0.5 ? tournamentTable : clubTable;
  const { table, recipe } =
    kind.name === "tables"
      ? oddTable(random)
      : { table: standard, recipe: { base: standard.id, values: {} } as Recipe };
  const before = process.cpuUsage();
  kind.scene(table, Math.min(BATCH, shots - batch * BATCH), random, auditor(kind, table, recipe));
  kind.microseconds += process.cpuUsage(before).user;
  if ((batch + 1) % 500 === 0) console.error(`${(batch + 1) * BATCH} shots so far`);
}
for (const { name, shots, failures, potted, forcedOff, mostPieces, microseconds } of KINDS) {
  console.log(
    `${name}: ${shots} shots, ${failures} failures. ${potted} balls potted, ${forcedOff} forced off; ` +
      `the longest shot had ${mostPieces} pieces of path. ${(microseconds / 1e6).toFixed(0)} s of CPU.`,
  );
}
