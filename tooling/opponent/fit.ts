// Fits the evaluation to self-play, on seeds up to 50,000. Higher ones are kept for reporting. Each builds on those above.
//
//   pnpm --filter tooling run fit weights --from 1301      one more round of the logistic models
//   pnpm --filter tooling run fit correction --from 10001  one more round of the linear correction
//   pnpm --filter tooling run fit endgame --from 30001     one more round of its weights for the last colours
//   pnpm --filter tooling run fit calibration --from 9001  the correction of win chances, which changes no move

import { parseArgs } from "node:util";
import { countOf, markdownTable, oneOf, runScript, WORKERS } from "../../packages/cli/src/runner";
import { BUDGET } from "../../packages/ai/src/context/options";
import { logit } from "../../packages/ai/src/evaluate/calibration";
import { FEATURES } from "../../packages/ai/src/evaluate/features";
import weights from "../../packages/ai/src/evaluate/weights.json";
import { adjustedResult, measures, shareLessLuck, written } from "../../packages/ai/src/internal";
import { fitCorrection } from "./fit/correction";
import { samplesOf } from "./fit/samples";
import { write } from "./fit/write";
import { playerOf } from "./selfplay/arguments";
import { fitLogistic } from "./selfplay/logistic";
import type { Fixture } from "./selfplay/play-fixture";
import { playAll } from "./selfplay/tasks";
import { thinking } from "./selfplay/thinking";

/** Players, each with a number of frames against itself. */
type Round = readonly (readonly [player: string, frames: number])[];

/** Tuned: the frames of a round of each fit. A novice never plays safe, so it teaches the models nothing. */
const ROUNDS = {
  weights: [
    ["champion", 70],
    ["professional", 25],
    ["amateur", 15],
    ["club", 15],
  ],
  calibration: [["champion", 150]],
} as const satisfies Record<string, Round>;

/** Tuned: how far a round may move a weight, as the deviation of a prior about the last round's. */
const GIVE = 0.5;

/** Derived: no round has over 1,000 frames, so one that starts here stays out of the seeds that are kept for reporting. */
const LAST_FIRST_SEED = 49_000;

function fixtures(round: Round, from: number, measuresLuck = false): Fixture[] {
  return round
    .flatMap(([name, frames]) => Array.from({ length: frames }, () => playerOf(name, BUDGET.usual)))
    .map((player, i) => ({
      seed: from + i,
      players: [player, player],
      variant: "standard",
      table: "tournament",
      measuresLuck,
    }));
}

async function fitWeights(from: number, workers: number): Promise<void> {
  const logs = await playAll(fixtures(ROUNDS.weights, from), workers);
  const unread = [...logs];
  console.log(
    markdownTable(ROUNDS.weights.map(([level, frames]) => [level, measures(unread.splice(0, frames), [0, 1])])),
  );
  const samples = samplesOf(logs);
  const models = (Object.keys(weights) as (keyof typeof weights)[]).map((model) => {
    const fitted = fitLogistic(samples[model], weights[model], GIVE);
    const names = FEATURES[model === "leak" || model === "foul" ? "safety" : model];
    console.log(
      `${model} (${samples[model].length}):`,
      names.map((name, i) => `${name} ${fitted[i]?.toFixed(2)}`).join(", "),
    );
    return [model, fitted] as const;
  });
  await write("weights", Object.fromEntries(models));
}

/** Each forecast is held against the result less the luck that came after it. */
async function calibrate(from: number, workers: number): Promise<void> {
  const logs = await playAll(fixtures(ROUNDS.calibration, from, true), workers);
  console.log(markdownTable([["champion", { ...measures(logs, [0, 1]), ...thinking(logs, [0, 1]) }]]));
  console.log(`The first side, less luck: ${written(shareLessLuck(logs, 0), "%")}`);
  const models = (["glance", "search"] as const).map((source) => {
    const samples = logs.flatMap((log) =>
      log.moves.flatMap(({ side, thought }, i) => {
        const chance = thought?.[source] ?? 0;
        const outcome = adjustedResult({ ...log, moves: log.moves.slice(i) }, side);
        return chance > 0.001 && chance < 0.999 ? [{ features: [1, logit(chance)], outcome }] : [];
      }),
    );
    return [source, fitLogistic(samples, [0, 1], GIVE)] as const;
  });
  console.log(models);
  await write("calibration", Object.fromEntries(models));
}

await runScript(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { ...WORKERS, from: { type: "string", default: "1001" } },
  });
  const what = oneOf("The thing to fit", positionals.join(" "), ["weights", "correction", "endgame", "calibration"]);
  const from = countOf("--from", values.from, LAST_FIRST_SEED);
  const workers = countOf("--workers", values.workers);
  if (what === "weights") await fitWeights(from, workers);
  else if (what === "calibration") await calibrate(from, workers);
  else await fitCorrection(from, workers, what);
});
