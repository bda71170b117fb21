import { log } from "@snooker/geometry/internal";
import calibration from "./calibration.json";
import { predict } from "./judgement";

/** The log of the odds. */
export function logit(chance: number): number {
  return log(chance / (1 - chance));
}

/** A win chance, corrected to the rate at which such frames were won in self-play. It keeps their order. */
export function calibrated(chance: number, source: "glance" | "search"): number {
  return chance <= 0 ? 0 : chance >= 1 ? 1 : predict(calibration[source], [1, logit(chance)]);
}
