// The chance of winning from the score alone, by dynamic programming over the balls left and the lead.

import { COLOURS, type Colour } from "@snooker/geometry";
import { ballValue, type FrameState } from "@snooker/rules";
import { strokesLeft } from "./clock";
import { predict, survive, type Judgement } from "./judgement";
import weights from "./weights.json";

/** Win chances by lead, from −`WIDEST` to `WIDEST`. Read one with `at`. */
export type Row = Float64Array;

/** The odds with some number of balls on the table. */
export interface Stage {
  /** The most points that they can yield. */
  readonly remaining: number;
  /** What the colour after a red is worth at most, or else the colour that is on. */
  readonly value: number;
  /** For a striker with nothing to pot, in an even exchange of safeties. */
  readonly calm: Row;
  /** For a striker who can surely pot the next ball. */
  readonly chance: Row;
  /** For a player whose break has just ended, by a miss or a safety. */
  readonly ended: Row;
  /** Against the clock: the odds with the same balls, one stroke later. */
  readonly later?: Stage;
}

/** Derived: no lead beyond the 155 points that a table can hold, and a few fouls, changes anything. */
const WIDEST = 180;

/** Tuned: the share of even exchanges in which the player who must play safe first is the first to get a chance. */
const FIRST_CHANCE = 0.46;

/** Tuned: the chance that a given player fouls before either gets in. */
const FOUL = 0.055;

/** Tuned: the ease of a typical ball late in a frame, and what a typical colour falls short of the highest. */
const TYPICAL = { ease: 0.7, shortfall: 1.3 } as const;

/** Tuned: sweeps of a stage's equations. Each cuts the error by at least a third. */
const SWEEPS = 14;

/** Tuned: the clock is heeded once it leaves no more than this many strokes beyond those of a clearance. */
const SPARE_STROKES = 6;

/** Tuned: against the clock, the chances that one safety lets the opponent in, and that it fouls. */
const EACH_SAFETY = { leak: 0.2, foul: 0.04 } as const;

/** The chance at a lead, which may be a fraction: that stands for a mixture of the two whole leads beside it. */
export function at(row: Row, lead: number): number {
  const place = Math.max(0, Math.min(2 * WIDEST - 1, lead + WIDEST));
  const whole = Math.floor(place);
  const low = row[whole] as number;
  return low + ((row[whole + 1] as number) - low) * (place - whole);
}

/**
 * What a colour after a red is expected to score: `shortfall` below the `highest`, or nearer when the striker has few
 * points to spare. `reach` is the lead after clearing the rest of the table, and `reds` are still on it.
 */
export function colourValue(highest: number, reds: number, reach: number, shortfall: number): number {
  return highest - Math.max(0, Math.min(shortfall, (reach + highest - 1) / (reds + 3)));
}

const cache = /* @__PURE__ */ new Map<string, readonly Stage[]>();

/** The stages of a frame, by the number of object balls left, once this many more strokes have been `played`. */
export function oddsOf(frame: FrameState, judgement: Judgement, played = 0): readonly Stage[] {
  const isUsual = frame.reds === 0 && frame.colours.join() === COLOURS.slice(-frame.colours.length).join();
  const colours = isUsual ? COLOURS : frame.colours;
  const balls = frame.reds + frame.colours.length;
  const strokes = Math.max(1, strokesLeft(frame) - played);
  const isHurried = strokes <= balls + frame.reds + SPARE_STROKES;
  const key = `${judgement.skill} ${colours.join()} ${isHurried && [balls, strokes]}`;
  // A caller who tries many standards must not fill the memory.
  if (cache.size > 32) cache.clear();
  const stages =
    cache.get(key) ?? (isHurried ? solveTimed(colours, judgement, balls, strokes) : solve(colours, judgement));
  cache.set(key, stages);
  return stages;
}

function rowOf(chance: (lead: number) => number): Row {
  const row = new Float64Array(2 * WIDEST + 1);
  for (let lead = -WIDEST; lead <= WIDEST; lead++) row[lead + WIDEST] = chance(lead);
  return row;
}

/** The win chance of a player who ends the frame with this lead. A tie is an even chance. */
export function settledAt(lead: number): number {
  return (1 + Math.sign(lead)) / 2;
}

/** The stage at which the frame is over, and the lead decides it. */
function finalStage(): Stage {
  const settled = rowOf(settledAt);
  return { remaining: 0, value: 0, calm: settled, chance: settled, ended: settled };
}

/** The chance that the opponent pots at once when a break ends. Half of all breaks end in a miss, and half in a safety. */
function leakOf({ skill }: Judgement): number {
  return predict(weights.miss, [1, skill, 0.4, 0.7, 0.5]) / 2 + 0.1;
}

/** What follows from potting one of `balls`, with its colour if it is a red, and so reaching the `next` stage. */
function potting(
  balls: number,
  next: Stage,
  colours: readonly Colour[],
  judgement: Judgement,
): Pick<Stage, "remaining" | "value"> & { readonly pots: Row } {
  const reds = Math.max(0, balls - colours.length);
  const value = ballValue((reds > 0 ? colours.at(-1) : colours[colours.length - balls]) ?? "cue");
  const keepsColour = survive(judgement.colour, TYPICAL.ease);
  const keeps = survive((reds > 1 && judgement.reds[2]) || judgement.sequence, TYPICAL.ease);
  const goesOn = (lead: number): number => keeps * at(next.chance, lead) + (1 - keeps) * at(next.ended, lead);
  const pots = rowOf((lead) => {
    if (reds === 0) return goesOn(lead + value);
    const colour = colourValue(value, reds - 1, lead + 1 + next.remaining, TYPICAL.shortfall);
    return keepsColour * goesOn(lead + 1 + colour) + (1 - keepsColour) * at(next.ended, lead + 1);
  });
  return { remaining: next.remaining + value + Math.min(1, reds), value, pots };
}

/** The stages that a break from `most` balls would pass through, if the frame ends after so many more strokes. */
function solveTimed(colours: readonly Colour[], judgement: Judgement, most: number, strokesAtMost: number): Stage[] {
  const over = finalStage();
  const known = new Map<string, Stage>();
  const strokesFor = (balls: number): number => (balls > colours.length ? 2 : 1);

  function stageAt(balls: number, strokes: number): Stage {
    if (balls === 0 || strokes <= 0) return over;
    const key = `${balls} ${strokes}`;
    const found = known.get(key);
    if (found) return found;
    const { pots, ...points } = potting(balls, stageAt(balls - 1, strokes - strokesFor(balls)), colours, judgement);
    const reply = stageAt(balls, strokes - 1);
    const passing = (lead: number, leak: number): number =>
      1 - leak * at(reply.chance, -lead) - (1 - leak) * at(reply.calm, -lead);
    const { leak, foul } = EACH_SAFETY;
    // A foul gives the cue ball in hand anywhere, and so a sure pot.
    const calm = rowOf((lead) => (1 - foul) * passing(lead, leak) + foul * passing(lead - 4, 1));
    const chance = rowOf((lead) => Math.max(at(pots, lead), at(calm, lead)));
    const afterBreak = leakOf(judgement);
    const stage = { ...points, later: reply, calm, chance, ended: rowOf((lead) => passing(lead, afterBreak)) };
    known.set(key, stage);
    return stage;
  }

  const stages: Stage[] = [];
  for (let [balls, strokes] = [most, strokesAtMost]; balls >= 0; strokes -= strokesFor(balls--)) {
    stages.unshift(stageAt(balls, strokes));
  }
  return stages;
}

function solve(colours: readonly Colour[], judgement: Judgement): Stage[] {
  const stages = [finalStage()];
  const leak = leakOf(judgement);

  for (let balls = 1; balls <= colours.length + 15; balls++) {
    const { remaining, value, pots } = potting(balls, stages[balls - 1] as Stage, colours, judgement);
    // A foul on the last ball ends the frame, so no penalty can be played for there.
    const foul = balls > 1 ? FOUL : 0;
    const penalty = balls > colours.length ? 4 : Math.max(4, value);
    let [calm, chance] = [pots, pots];
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      const before = calm;
      calm = rowOf(
        (lead) =>
          (1 - 2 * foul) * (FIRST_CHANCE * at(chance, lead) + (1 - FIRST_CHANCE) * (1 - at(chance, -lead))) +
          foul * (at(before, lead + penalty) + at(before, lead - penalty)),
      );
      // A player who needs snookers leaves the balls on the table.
      chance = rowOf((lead) => Math.max(at(pots, lead), at(calm, lead)));
    }
    const ended = rowOf((lead) => 1 - leak * at(chance, -lead) - (1 - leak) * at(calm, -lead));
    stages.push({ remaining, value, calm, chance, ended });
  }
  return stages;
}
