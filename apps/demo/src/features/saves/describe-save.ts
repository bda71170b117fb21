import { VARIANTS } from "@snooker/rules";
import { playerAtTable, type SeatedMatch } from "../../services/seated-match";
import { frameNumber } from "../../services/timeline";

/** What a list says of a match beneath its score: the game, how far it has got, and whose turn it is. */
export function describeSave(seated: SeatedMatch): string[] {
  const { match, players, copy } = seated;
  const { frame } = match;
  const byLink = players.includes("link");
  const toPlay = byLink && playerAtTable(seated) !== "link" ? "your turn" : `${frame.players[frame.striker]} to play`;
  return [
    ...(copy ? ["A copy"] : []),
    ...(byLink ? ["By link"] : []),
    VARIANTS[match.variant].name,
    ...(match.over ? ["finished"] : [`frame ${frameNumber(match, match.frames.length - 1)}`, toPlay]),
  ];
}
