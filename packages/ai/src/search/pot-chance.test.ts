import { bearing, pointAlong, tournamentTable } from "@snooker/geometry";
import { outcomeOf } from "@snooker/physics";
import { frameFrom } from "@snooker/rules";
import { expect, test } from "vitest";
import { directPots } from "../candidates/direct-pots";
import { startAt } from "../candidates/plan";
import { settingsOf } from "../context/options";
import { newSearch } from "../context/search";
import { withError } from "../index";
import { candidateOf } from "./candidate";

const BLACK = { x: 1.1, y: 0.2 };

/** The chance that is foreseen for a black to the left corner from 0.7 m, and the share of 400 real strokes that pot it. */
function foreseenAndReal(cueing) {
  const pocket = tournamentTable.pockets.find(({ id }) => id === "top-left");
  const line = bearing(pocket.origin, BLACK) + 0.3;
  const cue = pointAlong(BLACK, { x: Math.cos(line), y: Math.sin(line) }, 0.7);
  const frame = frameFrom({ layout: { cue, black: BLACK } });
  const search = newSearch(frame, settingsOf({}));
  const { plan, heading } = directPots(search, startAt(frame, cue))[0];
  const { shot, expected } = candidateOf(search, { plan, heading, side: 0, ...cueing });
  const pots = Array.from({ length: 400 }, (_, seed) => withError(frame, { kind: "stroke", shot }, { seed })).filter(
    (stroke) => outcomeOf(frame.layout, stroke.shot).potted.includes("black"),
  );
  return [expected, pots.length / 400];
}

test.each([
  ["an ordinary stroke", { speed: 2, height: 0.3 }],
  ["a hard one", { speed: 5, height: 0 }],
  ["a soft one with the cue raised, which any side makes swerve", { speed: 1.6, height: 0.3, elevation: 0.25 }],
])("a pot's chance is foreseen to within 8 points: %s", (_, cueing) => {
  const [foreseen, real] = foreseenAndReal(cueing);
  expect(Math.abs(foreseen - real)).toBeLessThan(0.08);
});
