// One more round of the linear correction: self-play with the weights as they are, and then a fit that starts from them.

import { seededRandom } from "@snooker/geometry";
import { ENDGAME_INPUTS } from "../../../packages/ai/src/evaluate/learned/endgame-inputs";
import start from "../../../packages/ai/src/evaluate/learned/weights.json";
import { STANDARDS, type Level, type Standard } from "../../../packages/ai/src/skill/standards";
import type { Fixture } from "../selfplay/play-fixture";
import { runTask } from "../selfplay/tasks";
import { examplesOf } from "./examples";
import type { Step } from "./lessons";
import { errorOf, train, type Example } from "./train";
import { write } from "./write";

/** Tuned: the rounds. One of the endgame starts on the colours, and changes only the weights of the endgame's inputs. */
export const ROUNDS = {
  correction: { frames: 700, from: "rack", terms: { decay: 0.5 } },
  endgame: { frames: 700, from: "colours", terms: { decay: 1, last: ENDGAME_INPUTS } },
} as const;

/** Tuned: the levels that are drawn from. A novice and a perfect player do not use the correction. */
const MIX: readonly Level[] = [...Array<Level>(14).fill("champion"), "professional", "amateur", "club"];

/** Tuned: the errors in aim and in pace are each multiplied by a number in this range, for standards of one's own. */
const VARIETY = { least: 0.8, most: 1.25 } as const;

/** Tuned: the breadth of the search, which is narrow so as to be quick. A narrower one undervalues every pot. */
const BREADTH = 0.45;

/** Tuned: one frame in this many is held out, to show the error on frames that were not fitted. */
const HELD_OUT = 8;

function standardFor(seed: number): Standard {
  const random = seededRandom(seed, "standard");
  const level = STANDARDS[MIX[Math.floor(random() * MIX.length)]];
  const varied = (error: number): number => error * (VARIETY.least + (VARIETY.most - VARIETY.least) * random());
  return { ...level, aimError: varied(level.aimError), speedError: varied(level.speedError), breadth: BREADTH };
}

/** Plays a round on seeds from `first`, and writes the weights. */
export async function fitCorrection(first: number, workers: number, round: keyof typeof ROUNDS): Promise<void> {
  const { frames, from, terms } = ROUNDS[round];
  const seeds = Array.from({ length: frames }, (_, i) => first + i);
  const fixtures = seeds.map((seed): Fixture => {
    const player = { options: { level: standardFor(seed) } };
    return { seed, players: [player, player], variant: "standard", table: "tournament", from, measuresLuck: false };
  });
  const lessons = await runTask<Step[]>({ file: "fit/lessons", name: "lessonOf" }, fixtures, workers);
  const examples = (isHeld: boolean): Example[] =>
    seeds.flatMap((seed, i) => ((seed % HELD_OUT === 0) === isHeld ? examplesOf(lessons[i], standardFor(seed)) : []));
  const [seen, unseen] = [examples(false), examples(true)];
  const weights = train(start, seen, terms);
  const [before, after] = [start, weights].map((model) => errorOf(model, unseen).toFixed(4));
  console.log(`${seen.length} positions. On ${unseen.length} others, the error goes from ${before} to ${after}.`);
  await write("learned/weights", weights, 2);
}
