import { VARIANTS } from "@snooker/rules";
import { ABSENCE_LIMIT, type OnlineTerms, TIMEOUT_LIMIT } from "@snooker/session/remote";

const HOUR = 3600;
const DAY = 24 * HOUR;

/** Whether the clock is too short for a player to leave the table. Tuned: any under an hour is. */
export function isFast(terms: OnlineTerms | null): boolean {
  return terms?.variant === "shootOut" || (terms?.shotClock ?? Infinity) < HOUR;
}

/** A shot clock as it is chosen, such as "30 s" or "3 days". */
export function clockName(seconds: number): string {
  if (seconds % DAY === 0) return seconds === DAY ? "1 day" : `${seconds / DAY} days`;
  return seconds % HOUR === 0 ? `${seconds / HOUR} h` : `${seconds} s`;
}

/** A match's terms in a line. */
export function termsLine({ variant, bestOf, shotClock, cueing, listed }: OnlineTerms): string {
  const clock = shotClock === null ? "no clock" : `${clockName(shotClock)} a shot`;
  return [
    VARIANTS[variant].name,
    bestOf === 1 ? "one frame" : `best of ${bestOf}`,
    // A Shoot Out has clocks of its own, and every listed match has the same cueing.
    ...(variant === "shootOut" ? [] : [clock]),
    ...(listed ? [] : [`${cueing} cueing`]),
  ].join(" · ");
}

/** How a match on these terms can be lost away from the table, to be read before it begins. */
export function forfeitWarning(terms: OnlineTerms): string {
  if (terms.shotClock === null && terms.variant !== "shootOut")
    return "With no clock, the match waits for either of you.";
  const absence = terms.listed && isFast(terms) ? `, and so does being away for ${ABSENCE_LIMIT / 60} minutes` : "";
  return `Running out of time is a foul. Doing so ${TIMEOUT_LIMIT} times in a row loses the match${absence}.`;
}
