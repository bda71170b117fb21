import type { Pocket, Table } from "@snooker/geometry";
import { DEGREE, turn, vector } from "../reference/vector";
import { along, headingOf, type Scene, type Stroke, tip, toward } from "./scene";

/** A ball's line: degrees off the pocket's axis, millimetres to the left of the fall's nearest point, and m/s. */
type Line = readonly [angle: number, aside: number, speed: number];

/** The cue ball, rolling from a quarter of a metre out. */
function rolled(name: string, pocket: Pocket, [angle, aside, speed]: Line, ...meets: Scene["meets"]): Stroke {
  const heading = headingOf(pocket.axis) - angle;
  const target = along(pocket.fall.nearest, heading + 90, aside / 1000);
  const stroke = toward(`${pocket.kind}, ${name}`, target, heading, 0.25, { speed, ...tip(0, 0.4) }, ...meets);
  return { ...stroke, leaves: meets.includes("pot") ? [] : ["cue"] };
}

/** A red that has begun to topple, and the cue ball, which reaches it a tenth of a second after it set off. */
function struckOverHole({ kind, axis, fall }: Pocket, { ballRadius }: Table): Stroke {
  const inward = headingOf(axis);
  const red = along(fall.nearest, inward, -0.002);
  const cue = along(red, inward - 8, -(2 * ballRadius + 0.1));
  const velocity = (speed: number, heading: number) => turn(vector(speed, 0), heading * DEGREE);
  return {
    name: `${kind}, struck while over the hole`,
    layout: { cue, "red-1": red },
    shot: { rolling: { cue: velocity(1.1, inward - 8), "red-1": velocity(0.1, inward) } },
    meets: ["fall", "ball", "pot"],
  };
}

/** What happens between the fall and the net. The lines were found by trial, on the reference model alone. */
export function pastTheFall(table: Table): Stroke[] {
  const [corner, middle] = table.pockets.slice(3, 5);
  // Straight jaws start on the fall and never face the bed beyond it, so they throw a ball out only before it.
  const rattles = middle.fall.arc
    ? [
        rolled("rattled in", corner, [0, 22, 2], "jaw", "jaw", "fall", "jaw", "pot"),
        rolled("rattled in", middle, [45, 16, 3], "fall", "jaw", "jaw", "pot"),
        rolled("rattled in off the slate's edge", middle, [30, -5, 1.5], "fall", "jaw", "edge", "pot"),
        rolled("rattled out", middle, [45, -10, 3], "fall", "jaw", "return", "jaw"),
        rolled("rattled out over the slate's edge", middle, [30, -22, 1.5], "fall", "jaw", "edge", "return"),
      ]
    : [
        rolled("rattled in", corner, [45, -4, 3], "fall", "jaw", "jaw", "pot"),
        rolled("rattled in", middle, [30, -26, 1.5], "jaw", "fall", "jaw", "pot"),
        rolled("rattled in off the slate's edge", corner, [30, 22, 1.5], "fall", "jaw", "edge", "pot"),
        rolled("rattled out", corner, [0, 22, 2], "jaw", "jaw", "jaw"),
        rolled("rattled out", middle, [45, 12, 3], "jaw", "jaw"),
      ];
  return [
    ...[corner, middle].flatMap((pocket) => {
      // It reaches the fall at 2 cm/s.
      const trickle = Math.sqrt(0.02 ** 2 + 2 * table.params.rollFriction * table.params.gravity * 0.25);
      return [
        rolled("clean", pocket, [0, 5, 2], "fall", "pot"),
        rolled("tipping slowly", pocket, [0, 0, trickle], "fall", "pot"),
        struckOverHole(pocket, table),
      ];
    }),
    ...rattles,
  ];
}
