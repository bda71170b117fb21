import { escapeIdeas, playAwayIdeas } from "../candidates/blind-ideas";
import type { Idea, PotTarget, Start } from "../candidates/plan";
import { plainIdeas } from "../candidates/plain-ideas";
import { potIdeas } from "../candidates/pot-ideas";
import { isBreakOff, safetyIdeas } from "../candidates/safety-ideas";
import { safetyStarts } from "../candidates/starts";
import { at } from "../evaluate/odds";
import { stakeAt } from "../evaluate/prospect";
import { isFlawless } from "../skill/standards";
import type { Candidate } from "./candidate";
import { centred } from "./centre";
import { lookedAhead } from "./look-ahead";
import { finals, heats, ranked } from "./race";
import { scaled, stageOfSearch, type Search } from "../context/search";

/** Tuned: how many pots, safeties and routes out of a snooker a search of breadth 1 starts with. */
const FIELD = { pots: 78, safeties: 92, routes: 30 } as const;

/** Tuned: how many plain strokes any search may try, when it has found nothing else. */
const PLAIN_TRIES = 200;

/** Tuned: good safeties are rarer than good pots, so they are searched for this many times as widely. */
const SAFETY_BREADTH = 1.2;

/** Tuned: the break-off is a set stroke, and the dearest to simulate, so it has this share of the breadth. */
const BREAK_OFF_BREADTH = 0.4;

/** Tuned: the most that a safety is worth above an even exchange, as a share of the stake. */
const BEST_SAFETY = 0.2;

/** The best strokes that the search finds, best first. None is a foul as it is meant, so there may be none. */
export function bestStrokes(search: Search): Candidate[] {
  const { frame, standard } = search;
  if (standard.safety && !isFlawless(standard) && isBreakOff(frame)) {
    const narrow = { ...search, breadth: BREAK_OFF_BREADTH * search.breadth };
    const found = heats(narrow, safetyIdeas(search, safetyStarts(search), scaled(search, FIELD.safeties, 75)));
    if (found.length > 0) return finals(narrow, found);
  }
  return potsAndSafeties(search);
}

function potsAndSafeties(search: Search): Candidate[] {
  const { frame, turn, standard, simulations } = search;
  const stage = stageOfSearch(search);
  const stake = stakeAt(stage, turn.lead);
  const calm = at(stage.calm, turn.lead);
  const worthOf = (candidates: readonly Candidate[]): number => candidates[0]?.worth ?? -1;

  // 1. Try the pots briefly. A player who needs snookers always looks at the safeties too.
  const pots = simulations.within(0.45, () => heats(search, potIdeas(search, scaled(search, FIELD.pots, 4))));
  const isChasing = turn.lead + stage.remaining < 0;
  const isEasy = worthOf(pots) > calm + BEST_SAFETY * stake && !isChasing;
  const mustPot = pots.length > 0 && (!standard.safety || frame.blueBall !== null);
  if (isEasy || mustPot) return finish(search, pots);

  // 2. Try the safeties as briefly, and the escapes if no safety is sure to hit.
  const wide = { ...search, breadth: SAFETY_BREADTH * search.breadth };
  const starts = safetyStarts(search);
  const start = starts[0] as Start;
  const count = scaled(wide, FIELD.safeties, 6);
  const direct: Idea[] = [...playAwayIdeas(search, start, count), ...safetyIdeas(search, starts, count)];
  let safeties = simulations.within(0.5, () => heats(wide, direct));
  if (safeties.length === 0 && pots.length === 0) {
    safeties = simulations.within(0.6, () => heats(search, plainIdeas(search, starts, PLAIN_TRIES)));
  }
  if (safeties.length === 0 || Math.max(worthOf(safeties), worthOf(pots)) < calm - 0.25 * stake) {
    const share = safeties.length > 0 ? 0.1 : 0.7;
    const escapes = simulations.within(share, () => escapeIdeas(search, start, scaled(search, FIELD.routes, 2)));
    safeties = ranked([...safeties, ...heats(search, escapes)]);
  }

  // 3. Spend the rest on whichever could still come out on top.
  return finish(worthOf(pots) > worthOf(safeties) ? search : wide, [...pots, ...safeties]);
}

/** The best ways to make one direct pot, best first. */
export function bestPots(search: Search, pot: PotTarget): Candidate[] {
  return finals(search, heats(search, potIdeas(search, scaled(search, 0.7 * FIELD.pots, 4), pot)));
}

function finish(search: Search, leaders: readonly Candidate[]): Candidate[] {
  const best = finals(search, leaders);
  const strokes = search.standard.lookahead === 2 ? lookedAhead(search, best) : best;
  return strokes.map((stroke, rank) => (rank === 0 ? centred(search, stroke) : stroke));
}
