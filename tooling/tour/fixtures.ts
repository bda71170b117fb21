// The frames of self-play that the Tour's figures are fitted to, and the others that check them.

import type { Variant } from "@snooker/rules";
import { type CharacterId, characterOf, standardFor } from "../../apps/demo/src/services/characters/field";
import { BUDGET } from "../../packages/ai/src/context/options";
import { type Level, LEVELS } from "../../packages/ai/src/skill/standards";
import { playerOf, seedsOf } from "../opponent/selfplay/arguments";
import type { Fixture, Player } from "../opponent/selfplay/play-fixture";

/** Frames between two players. */
export interface Series {
  readonly name: string;
  readonly strengths: readonly [number, number];
  readonly variant: Variant;
  readonly table: Fixture["table"];
  readonly fixtures: readonly Fixture[];
}

/** A level, a character, or a strength with no traits. */
type Entrant = Level | CharacterId | number;

function castOf(entrant: Entrant): Parameters<typeof standardFor>[0] {
  if (typeof entrant === "number") return { strength: entrant, traits: {} };
  return characterOf(entrant) ?? { strength: LEVELS.indexOf(entrant as Level), traits: {} };
}

function series(first: Entrant, second: Entrant, variant: Variant, table: Fixture["table"], seeds: string): Series {
  // Levels play just as `pnpm selfplay` has them, so that the frames of its ladder are read back.
  const player = (own: Entrant, other: Entrant): Player =>
    LEVELS.includes(own as Level)
      ? playerOf(own as Level, BUDGET.usual)
      : { options: { level: standardFor(castOf(own)), against: standardFor(castOf(other)) } };
  const players = [player(first, second), player(second, first)] as const;
  const measuresLuck = typeof first !== "number";
  return {
    name: `${first} v ${second}`,
    strengths: [castOf(first).strength, castOf(second).strength],
    variant,
    table,
    fixtures: seedsOf(seeds).map((seed) => ({ seed, players, variant, table, from: "rack", measuresLuck })),
  };
}

/** The levels against their neighbours. */
export const LADDER: readonly Series[] = [
  series("club", "novice", "standard", "tournament", "55001-55030"),
  series("amateur", "club", "standard", "tournament", "55001-55030"),
  series("professional", "amateur", "standard", "tournament", "55001-55030"),
  series("champion", "professional", "standard", "tournament", "55001-55060"),
];

/** What the ladder lacks: the club table, the Shoot Out, and strengths between the lowest levels. */
export const EXTRA: readonly Series[] = [
  series(0.1, 0.4, "standard", "club", "1101-1140"),
  series(0.3, 0.6, "standard", "club", "1141-1180"),
  series(0.7, 1.4, "standard", "club", "1181-1220"),
  series(1, 2.4, "standard", "club", "1221-1240"),
  series(1.5, 3, "shootOut", "tournament", "1241-1255"),
  series(0.4, 1, "shootOut", "club", "1261-1275"),
];

/** Characters who meet on the Tour. Nothing is fitted to these. */
export const CHECKS: readonly Series[] = [
  series("umbrella", "telescope", "standard", "club", "2001-2060"),
  series("abacus", "catapult", "sixRed", "club", "2101-2160"),
  series("loom", "padlock", "standard", "club", "2201-2260"),
  series("labyrinth", "steamroller", "shootOut", "tournament", "2301-2360"),
  series("orrery", "piston", "sixRed", "tournament", "2401-2460"),
];
