import type { Table } from "@snooker/geometry";
import { type Ball, isOnCloth, surfaceVelocity } from "./ball";
import type { CheckName } from "./checks";
import { rebound } from "./impacts";
import { LAWS, type Laws, withParams } from "./march";
import { add, DOWN, length, scale, subtract, vector } from "./vector";

/** The model with one fault planted in it, and the check that has to catch that fault. */
export interface Control {
  readonly fault: string;
  readonly laws: Laws;
  readonly caughtBy: CheckName;
}

export const CONTROLS: readonly Control[] = [
  {
    fault: "the cloth spins the ball up as if it were hollow",
    caughtBy: "a stunned ball rolls at 5/7 of its launch speed",
    laws: {
      ...LAWS,
      travel(ball: Ball, seconds: number, table: Table): Ball {
        const next = LAWS.travel(ball, seconds, table);
        return { ...next, rim: add(ball.rim, scale(subtract(next.rim, ball.rim), 2 / 5 / (2 / 3))) };
      },
    },
  },
  {
    fault: "sliding friction is 1% too high",
    caughtBy: "it slides 12v²/49μg metres",
    laws: {
      ...LAWS,
      travel: (ball, seconds, table) =>
        LAWS.travel(ball, seconds, withParams(table, { slideFriction: 1.01 * table.params.slideFriction })),
    },
  },
  {
    fault: "a ball snaps into a roll while it still slips at 5 cm/s",
    caughtBy: "energy never rises in a scatter of four balls",
    laws: {
      ...LAWS,
      travel(ball: Ball, seconds: number, table: Table): Ball {
        const next = LAWS.travel(ball, seconds, table);
        if (!isOnCloth(next, table) || length(surfaceVelocity(next, DOWN)) > 0.05) return next;
        return { ...next, rim: vector(-next.velocity.y, next.velocity.x, next.rim.z) };
      },
    },
  },
  {
    fault: "left and right side are swapped",
    caughtBy: "a raised cue swerves the ball by atan(a sin θ / (cos θ + b)) (TP A.19)",
    laws: {
      ...LAWS,
      strike: ({ tip, ...shot }, params) => LAWS.strike({ ...shot, tip: tip && { ...tip, side: -tip.side } }, params),
    },
  },
  {
    fault: "the measured slope 0.818 is used as the cushion's restitution",
    caughtBy: "a rolling ball leaves a cushion at 0.91 of its speed (Mathavan et al. 2009)",
    laws: {
      ...LAWS,
      cushion: (ball, toward, table) => LAWS.cushion(ball, toward, withParams(table, { cushionRestitution: 0.818 })),
    },
  },
  {
    fault: "the cushion is a smooth wall at the height of the ball's centre",
    caughtBy: "the stepped cushion gives its worked example",
    laws: { ...LAWS, cushion: (ball, toward) => rebound(ball, toward, 0.92, 0) },
  },
  {
    fault: "the slate's edge has no friction",
    caughtBy: "a ball that rolls over an edge from rest has v² = 10gh/7 when it has sunk by h",
    laws: { ...LAWS, edge: (ball, toward, table) => LAWS.edge(ball, toward, withParams(table, { slideFriction: 0 })) },
  },
];
