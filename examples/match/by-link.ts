// Two club players play the best of 7 by link, each keeping a save, and the links are measured.
//   pnpm --filter examples exec tsx match/by-link.ts [matches]

import { chooseMove } from "@snooker/ai";
import { ENGINE_VERSION, simulate } from "@snooker/physics";
import { encodeLink, joinLink, newMatch, parseLink, playInMatch, resumeMatch, type Match } from "@snooker/rules";

/** What a player does with a link: join it to their save, or start a save from it. */
function receive(saved: Match | undefined, text: string, player: number): Match {
  const opened = parseLink(text, simulate);
  if (!opened.ok) throw opened.error;
  if (!saved) return opened.link.match;
  const joined = joinLink(saved, opened.link, { simulator: simulate, engine: ENGINE_VERSION, mine: [player] });
  if (joined.kind !== "new") throw new Error(`The link is "${joined.kind}".`);
  return joined.match;
}

function takeTurn(saved: Match, player: number): Match {
  let match = resumeMatch(saved, ENGINE_VERSION);
  while (!match.over && match.frame.striker === player) {
    match = playInMatch(match, chooseMove(match.frame, { level: "club", seed: match.seed }), simulate).match;
  }
  return match;
}

const lengths: number[] = [];
for (let seed = 1; seed <= Number(process.argv[2] ?? 1); seed++) {
  const saves: (Match | undefined)[] = [];
  let match = newMatch({ bestOf: 7, seed, engine: ENGINE_VERSION });
  for (let player = 0; !match.over; player = 1 - player) {
    const sent = (saves[player] = takeTurn(match, player));
    const address = `https://example.com/snooker/#${encodeLink({ kind: "turn", match: sent, sender: [player] })}`;
    lengths.push(address.length);
    match = receive(saves[1 - player], address, 1 - player);
  }
  console.log(`Match ${seed}: ${match.framesWon.join("-")}`);
}

lengths.sort((a, b) => a - b);
const at = (share: number): number | undefined => lengths[Math.ceil(share * lengths.length) - 1];
console.log(`${lengths.length} links. Characters: median ${at(0.5)}, 99th percentile ${at(0.99)}, longest ${at(1)}`);
