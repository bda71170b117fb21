import { BALL_IDS, tournamentTable } from "@snooker/geometry";
import { expect, test } from "vitest";
import { simulate } from "../index";
import { Column } from "../data/paths";
import { audit } from "./audit";

const layout = { cue: { x: -1, y: 0 }, blue: { x: -0.5, y: 0.3 } };

/** Audits a sound shot after changing one number of one ball's path. */
function tampered(id, piece, column, change) {
  const simulation = structuredClone(simulate(layout, { angle: 0, speed: 0.8 }));
  const { pieces, firstPiece } = simulation.paths;
  const at = (firstPiece[BALL_IDS.indexOf(id)] + piece) * Column.Count + column;
  pieces[at] = change(pieces[at]);
  return audit(simulation, tournamentTable).join();
}

test.each([
  ["nothing in a sound shot", "cue", 0, Column.X, (x) => x, /^$/],
  ["a pass through a ball by 10 µm", "blue", 0, Column.Y, () => 0.05249, /blue overlaps cue/],
  ["a path through a cushion", "cue", 1, Column.VelocityY, () => 1, /cue enters/],
  ["a ball sunk in the bed", "blue", 0, Column.Z, (z) => z - 1e-5, /blue enters/],
  ["energy added at an event", "cue", 1, Column.SpinZ, () => 0.5, /add .* J/],
  ["energy added between events", "cue", 1, Column.AccelerationX, (a) => -a, /energy rises/],
  ["a jump in position", "cue", 1, Column.X, (x) => x + 1e-6, /jumps from place/],
  ["a ball left in the air", "blue", 0, Column.Z, (z) => z + 0.01, /blue does not finish at rest/],
  ["NaN", "cue", 0, Column.SpinX, () => NaN, /not finite/],
])("the audit finds %s", (_, id, piece, column, change, expected) => {
  expect(tampered(id, piece, column, change)).toMatch(expected);
});
