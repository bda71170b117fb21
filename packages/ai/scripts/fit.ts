// Fits the evaluation to self-play, on seeds above 1000. Lower seeds are kept for reporting.
//
//   pnpm --filter @snooker/ai run fit --from 1001              one round: plays, then rewrites weights.json
//   pnpm --filter @snooker/ai run fit --from 9001 --calibrate  rewrites calibration.json, which changes no move

import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { SnookerError } from "@snooker/geometry";
import { logit } from "../src/evaluate/calibration";
import { FEATURES } from "../src/evaluate/features";
import weights from "../src/evaluate/weights.json";
import { BUDGET } from "../src/context/options";
import { measures } from "../src/internal";
import type { Level } from "../src/skill/standards";
import { samplesOf } from "./fit/samples";
import { countOf, playerOf, run, WORKERS } from "./selfplay/arguments";
import { fitLogistic } from "./selfplay/logistic";
import type { Fixture, FixtureLog } from "./selfplay/play-fixture";
import { playAll } from "./selfplay/pool";
import { table } from "./selfplay/table";

/** Tuned: the frames of each level in a round. A novice never plays safe, so it teaches the models nothing. */
const ROUND: readonly (readonly [Level, number])[] = [
  ["champion", 70],
  ["professional", 25],
  ["amateur", 15],
  ["club", 15],
];

/** Tuned: the champion's frames for a calibration. */
const CALIBRATION_FRAMES = 250;

/** Tuned: how far a round may move a weight, as the deviation of a prior about the last round's. */
const GIVE = 0.5;

function fixtures(level: Level, frames: number, from: number): Fixture[] {
  const player = playerOf(level, BUDGET.usual);
  return Array.from({ length: frames }, (_, i) => ({
    seed: from + i,
    players: [player, player],
    variant: "standard",
    table: "tournament",
    measuresLuck: false,
  }));
}

function write(name: string, models: readonly (readonly [string, readonly number[]])[]): void {
  const lines = models.map(
    ([model, values]) => `  "${model}": [${values.map((x) => Number(x.toFixed(3))).join(", ")}]`,
  );
  writeFileSync(new URL(`../src/evaluate/${name}.json`, import.meta.url), `{\n${lines.join(",\n")}\n}\n`);
}

function fitWeights(logs: readonly FixtureLog[]): void {
  const unread = [...logs];
  console.log(table(ROUND.map(([level, frames]) => [level, measures(unread.splice(0, frames), [0, 1])])));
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
  write("weights", models);
}

function calibrate(logs: readonly FixtureLog[]): void {
  console.log(table([["champion", measures(logs, [0, 1])]]));
  const models = (["glance", "search"] as const).map((source) => {
    const samples = logs.flatMap(({ moves, winner }) =>
      moves.flatMap(({ side, thought }) => {
        const chance = thought?.[source] ?? 0;
        return chance > 0.001 && chance < 0.999
          ? [{ features: [1, logit(chance)], outcome: Number(side === winner) }]
          : [];
      }),
    );
    return [source, fitLogistic(samples, [0, 1], GIVE)] as const;
  });
  console.log(models);
  write("calibration", models);
}

await run(async () => {
  const { values } = parseArgs({
    options: { ...WORKERS, from: { type: "string", default: "1001" }, calibrate: { type: "boolean" } },
  });
  const from = countOf("--from", values.from, 1e9);
  if (from <= 1000)
    throw new SnookerError("invalid-option", `--from is ${from}. Seeds up to 1000 are kept for reporting.`);
  const workers = countOf("--workers", values.workers);
  if (values.calibrate) calibrate(await playAll(fixtures("champion", CALIBRATION_FRAMES, from), workers));
  else
    fitWeights(
      await playAll(
        ROUND.flatMap(([level, frames]) => fixtures(level, frames, from)),
        workers,
      ),
    );
});
