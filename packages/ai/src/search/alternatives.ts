import { potIdeas } from "../candidates/pot-ideas";
import { safetyIdeas } from "../candidates/safety-ideas";
import { safetyStarts } from "../candidates/starts";
import type { Candidate } from "./candidate";
import { heats } from "./race";
import { scaled, type Search } from "../context/search";

/** Tuned: how many pots, and how many safeties, a search of breadth 1 tries again. */
const STROKES = 100;

/**
 * A brief second look at both pots and safeties, for when the search was so sure of one stroke that it kept too few
 * others to show.
 */
export function alternatives(search: Search): Candidate[] {
  const count = scaled(search, STROKES, 6);
  const pots = search.simulations.within(0.5, () => heats(search, potIdeas(search, count)));
  return [...pots, ...heats(search, safetyIdeas(search, safetyStarts(search), count))];
}
