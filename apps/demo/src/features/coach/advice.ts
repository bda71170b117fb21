import { aimToPot, type RankedMove } from "@snooker/ai";
import type { Opponent } from "@snooker/ai/worker";
import { bearing, type DiagramPath, type PocketId, type Point, wrapAngle } from "@snooker/geometry";
import { simulate } from "@snooker/physics";
import { type CueState, pathsOf, rehearse } from "@snooker/play";
import { type Frame, type Move, playRoutine, type RoutineRun, type Stroke } from "@snooker/rules";
import { message } from "./words";

type Option = Omit<RankedMove, "label">;

/** One of the options that "Show me" draws. */
export interface Suggestion extends Option {
  /** As CSS writes it. */
  readonly colour: string;
  /** The cue ball's first. None for a move that is not a stroke. */
  readonly paths: readonly DiagramPath[];
}

type Analyst = Pick<Opponent, "analyse" | "evaluateMove">;

/** Tuned: one for each option, told apart on green cloth by hue and by lightness. */
const COLOURS = ["#ffd84d", "#6fe3ff", "#ff8ad8"];

/** Tuned: the paces that are tried for a blue, in m/s, and the tip's heights, as shares of the miscue limit. */
const PACES = [2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5, 6];
const SPINS = { top: 0.6, middle: 0, low: -0.4, screw: -0.8 };

/** Tuned: how many pots of a black are tried, how many more blacks each is followed for, and the chance that will do. */
const BLACKS = { tries: 16, ahead: 2, enough: 0.9 } as const;

function pointsFor(run: RoutineRun, move: Move): number {
  return move.kind === "stroke" ? playRoutine(run, move, simulate).points : 0;
}

/** The pocket that the blue is set up for: the one that needs least cut. */
function pocketInLine({ layout, table }: Frame): PocketId {
  const [cue, blue] = [layout.cue as Point, layout.blue as Point];
  const cuts = table.pockets.map(({ id, origin }) => ({
    id,
    cut: Math.abs(wrapAngle(bearing(blue, origin) - bearing(cue, blue))),
  }));
  return cuts.reduce((least, pocket) => (pocket.cut < least.cut ? pocket : least)).id;
}

/** For each spin, the pot of the blue that scores most, and of those the softest. Best first. */
function bluePots(run: RoutineRun): { readonly spin: string; readonly move: Stroke }[] {
  const { layout, table } = run.frame;
  const pocket = pocketInLine(run.frame);
  const byPoints = (a: { points: number }, b: { points: number }): number => b.points - a.points;
  const pots = Object.entries(SPINS).flatMap(([spin, share]) => {
    const tip = { side: 0, height: share * table.params.miscueLimit };
    const tried = PACES.flatMap((speed) => {
      const shot = aimToPot(layout, "blue", pocket, { table, speed, tip });
      const move = shot && ({ kind: "stroke", shot, nominated: "blue" } as const);
      return move ? [{ spin, move, points: pointsFor(run, move) }] : [];
    });
    return tried.sort(byPoints).slice(0, 1);
  });
  return pots.filter(({ points }) => points > 0).sort(byPoints);
}

/** The chance of potting this black and then the next few, each as the analysis would play it. */
async function chanceOfBlacks(analyst: Analyst, run: RoutineRun, first: Option, signal?: AbortSignal): Promise<number> {
  let [now, option, chance] = [run, first as Option | undefined, first.potChance];
  for (let ahead = 0; ahead < BLACKS.ahead && option?.move.kind === "stroke"; ahead++) {
    now = playRoutine(now, option.move, simulate).run;
    if (now.over) break;
    option = (await analyst.analyse(now.frame, { signal })).find(({ pot }) => pot);
    chance *= option?.potChance ?? 0;
  }
  return chance;
}

/** The analysis takes the next black to be the last, and may finish dead straight on it. So its pots are tried further. */
async function bestBlack(analyst: Analyst, run: RoutineRun, signal?: AbortSignal): Promise<Option[]> {
  const tried: { option: Option; chance: number }[] = [];
  for (let seed = 0; seed < BLACKS.tries && !tried.some(({ chance }) => chance >= BLACKS.enough); seed++) {
    const option = (await analyst.analyse(run.frame, { seed, signal })).find(({ move }) => pointsFor(run, move) > 0);
    if (option) tried.push({ option, chance: await chanceOfBlacks(analyst, run, option, signal) });
  }
  return tried
    .sort((a, b) => b.chance - a.chance)
    .map(({ option }) => option)
    .slice(0, 1);
}

/** The analysis plays to win a frame, and so knows nothing of a routine's goal. These all score in it. */
async function optionsInRoutine(analyst: Analyst, run: RoutineRun, signal?: AbortSignal): Promise<Option[]> {
  const { frame, routine } = run;
  if (routine.id === "long-blues" || routine.id === "pack-splits") {
    const rate = async ({ spin, move }: { spin: string; move: Stroke }): Promise<Option> => {
      const rated = await analyst.evaluateMove(frame, move, { signal });
      return { ...rated, move, message: message("with-spin", { option: rated.message, spin }) };
    };
    return Promise.all(bluePots(run).slice(0, COLOURS.length).map(rate));
  }
  if (routine.id === "blacks") return bestBlack(analyst, run, signal);
  const scored = (await analyst.analyse(frame, { signal })).map((option) => ({
    option,
    points: pointsFor(run, option.move),
  }));
  // In a break, the analysis has already weighed a colour's value against the position that it leaves.
  if (routine.id === "break-offs") scored.sort((a, b) => b.points - a.points);
  return scored.filter(({ points }) => points > 0).map(({ option }) => option);
}

/** The best three options in a position or, given its `run`, the best that score in a routine. */
export async function suggest(
  analyst: Analyst,
  frame: Frame,
  run?: RoutineRun,
  signal?: AbortSignal,
): Promise<Suggestion[]> {
  const options = await (run ? optionsInRoutine(analyst, run, signal) : analyst.analyse(frame, { signal }));
  return COLOURS.flatMap((colour, rank) => {
    const option = options[rank];
    const simulation = option?.move.kind === "stroke" ? rehearse(frame, option.move) : undefined;
    return option ? [{ ...option, colour, paths: simulation ? pathsOf(simulation) : [] }] : [];
  });
}

/** Whether the cue is still on the line of a stroke that it took up. Its power and spin may have changed. */
export function isAimedAs({ angle, from }: CueState, move: Move): boolean {
  if (move.kind !== "stroke") return false;
  const { x, y } = move.from ?? from;
  return angle === move.shot.angle && from.x === x && from.y === y;
}
