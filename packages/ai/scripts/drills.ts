// Set positions for each level: the long red, and random snookers.

import { simulate } from "@snooker/physics";
import { play, type Frame } from "@snooker/rules";
import { chooseMove, LEVELS } from "../src/index";
import { hasEscape, randomSnooker } from "../src/testing/snookers";
import { longRedSuccess } from "./drills/long-red";
import { share, written } from "../src/internal";
import { table } from "./selfplay/table";

const SNOOKERS = 200;

const snookers: Frame[] = [];
for (let seed = 1; snookers.length < SNOOKERS; seed++) {
  const frame = randomSnooker(seed);
  if (hasEscape(frame)) snookers.push(frame);
}

const columns = LEVELS.map((level) => {
  const escapes = snookers.filter(
    (frame) => play(frame, chooseMove(frame, { level }), simulate).ruling.kind !== "foul",
  );
  const cells = {
    "Long red": written(longRedSuccess(level), "%"),
    "Snookers escaped": written(share(escapes.length, SNOOKERS), "%"),
  };
  return [level, cells] as const;
});
console.log(table(columns));
