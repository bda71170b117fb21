// A champion's move beside that of another build, in CPU time. The two take turns, so a busy machine slows both alike.
//
//   pnpm --filter tooling run bench:compare <a built checkout> --frames 10

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { simulate } from "@snooker/physics";
import { newFrame, play, type Frame } from "@snooker/rules";
import type { chooseMove } from "../../packages/ai/src/index";
import { ratio, sum, written, type Pair } from "../../packages/ai/src/selfplay/intervals";
import { countOf, refuse, runScript } from "../../packages/cli/src/runner";

/** Tuned: how many new processes time each kind of first move, for each build. */
const PROCESSES = 10;

/** Prints the microseconds of a process's first move. Its arguments are two of a build's packages, and a frame. */
const FIRST_MOVE = `
  const [{ chooseMove }, { tournamentTable }] = await Promise.all(process.argv.slice(1, 3).map((url) => import(url)));
  const frame = { ...JSON.parse(process.argv[3]), table: tournamentTable };
  const started = process.cpuUsage();
  chooseMove(frame);
  const { user, system } = process.cpuUsage(started);
  console.log(user + system);`;

/** The times of one checkout's champion, in milliseconds. */
async function timerOf(checkout: string): Promise<Record<"move" | "firstMove", (frame: Frame) => number>> {
  const urls = ["ai", "geometry"].map(
    (name) => pathToFileURL(resolve(checkout, `packages/${name}/dist/index.js`)).href,
  );
  const [ai, geometry] = await Promise.all(urls.map((url) => import(url)));
  return {
    move(frame) {
      const own = { ...frame, table: geometry.tournamentTable };
      const started = process.cpuUsage();
      ai.chooseMove(own, { seed: 1 });
      const { user, system } = process.cpuUsage(started);
      return (user + system) / 1000;
    },
    firstMove(frame) {
      const args = ["--input-type=module", "-e", FIRST_MOVE, ...urls, JSON.stringify({ ...frame, table: undefined })];
      return Number(execFileSync(process.execPath, args, { encoding: "utf8" })) / 1000;
    },
  };
}

/** The positions of one frame between champions. */
function positionsOf(choose: typeof chooseMove, seed: number): Frame[] {
  const positions = [];
  for (let frame = newFrame({ seed }); !frame.over; frame = play(frame, choose(frame, { seed }), simulate).frame) {
    positions.push(frame);
  }
  return positions;
}

function report(what: string, times: readonly Pair[], count = times.length): void {
  const [ours, theirs] = [0, 1].map((i) => (sum(times.map((pair) => pair[i])) / count).toFixed(1));
  console.log(`${what} (${count}): ${ours} ms against ${theirs} ms, a ratio of ${written(ratio(times), "", 2)}`);
}

await runScript(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { frames: { type: "string", default: "10" } },
  });
  if (positionals.length !== 1) refuse("The other build", positionals.join(" "), "Give the folder of a built checkout");
  const ours = await timerOf(fileURLToPath(new URL("../..", import.meta.url)));
  const theirs = await timerOf(resolve(process.env.INIT_CWD ?? ".", positionals[0]));
  const built = await import("@snooker/ai");
  const frames = Array.from({ length: 1 + countOf("--frames", values.frames, 1000) }, (_, seed) =>
    positionsOf(built.chooseMove, seed),
  );

  // The first frame warms both up.
  const [, ...times] = frames.map((frame) =>
    frame.map((position): Pair => [ours.move(position), theirs.move(position)]),
  );
  // A frame's moves are alike, so the interval comes from how the frames differ.
  const totals = times.map((frame): Pair => [sum(frame.map((pair) => pair[0])), sum(frame.map((pair) => pair[1]))]);
  report("A move", totals, times.flat().length);
  const later = frames.flat().filter(({ inHand }) => !inHand);
  const firstMoves = (positionAt: (i: number) => Frame): Pair[] =>
    Array.from({ length: PROCESSES }, (_, i) => [ours.firstMove(positionAt(i)), theirs.firstMove(positionAt(i))]);
  report(
    "A process's first move, at the break-off",
    firstMoves((seed) => newFrame({ seed })),
  );
  report(
    "A process's first move, later in a frame",
    firstMoves((i) => later[Math.floor((i * later.length) / PROCESSES)]),
  );
});
