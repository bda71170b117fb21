import { distance, tournamentTable as table } from "@snooker/geometry";
import { outcomeOf } from "@snooker/physics";
import { expect, test } from "vitest";
import { seatedAt } from "../shell/testing/harness";
import { openTable } from "./open-table";
import { potFor } from "./potting";

test("the potting line runs to the pocket, and its aim pots the ball with the side that is set", () => {
  const layout = { ...table.spots, cue: { x: 0.2, y: 0.4 }, "red-1": { x: 1, y: 0.4 } };
  const open = openTable({ match: seatedAt({ layout }).match });
  open.table.takeUp({ kind: "stroke", shot: { angle: -0.02, speed: 2.5, tip: { side: 0.4, height: 0 } } });
  const { aim } = open.table.getState();
  const { angle, line } = potFor(aim, table);
  expect(distance(line.end, { x: table.length / 2, y: table.width / 2 })).toBeLessThan(0.1);
  expect(outcomeOf(layout, { ...aim.shot, angle }).potted).toContain("red-1");
});
