import { HOUSE_LEVELS, type HouseLevel, type HousePlayer } from "@snooker/session/protocol";
import type { Rating } from "../database/tables";
import { DEVIATION, UNRATED } from "./rate";

/** The seat that a house player takes. */
export const HOUSE_SEAT = 1;

/**
 * Measured: the share of frames that each level wins from the one below, less luck. See docs/opponent-evidence.md.
 * Those of `club` and `perfect` measure 100%, so they are Tuned.
 */
const LADDER = { club: 0.97, amateur: 0.885, professional: 0.847, champion: 0.698, perfect: 0.97 };

/** The names in records. A client shows its own, in the player's language. */
const NAMES: Record<HouseLevel, string> = {
  novice: "Novice (computer)",
  club: "Club player (computer)",
  amateur: "Amateur (computer)",
  professional: "Professional (computer)",
  champion: "Champion (computer)",
  perfect: "Perfect (computer)",
};

/** Derived: how far a level is above `novice`, at 400 points for odds of ten to one. */
function heightOf(level: HouseLevel): number {
  const shares = Object.values(LADDER).slice(0, HOUSE_LEVELS.indexOf(level));
  return shares.reduce((sum, share) => sum + 400 * Math.log10(share / (1 - share)), 0);
}

/** Every house player. The club player has a newcomer's rating, and the rest are rounded to ten points. */
export const HOUSE_PLAYERS: readonly HousePlayer[] = HOUSE_LEVELS.map((level) => ({
  level,
  rating: UNRATED.rating + 10 * Math.round((heightOf(level) - heightOf("club")) / 10),
}));

/** A house player's rating, which nothing changes. */
export function houseRating(level: HouseLevel): Rating {
  const { rating } = HOUSE_PLAYERS[HOUSE_LEVELS.indexOf(level)] as HousePlayer;
  return { ...UNRATED, rating, deviation: DEVIATION.least, established: 1 };
}

/** A house player, as one who takes a seat. Its level stands where a person has the hash of a token. */
export function houseEntrant(level: HouseLevel): Rating & { player: string; name: string } {
  return { ...houseRating(level), player: level, name: NAMES[level] };
}

/** The level of a seat's player, or null for a person. */
export function houseLevelOf(player: string): HouseLevel | null {
  return HOUSE_LEVELS.find((level) => level === player) ?? null;
}
