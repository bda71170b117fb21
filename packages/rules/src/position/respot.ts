import {
  ballsOf,
  ballsTouching,
  COLOURS,
  isColour,
  SnookerError,
  type Colour,
  type Layout,
  type Point,
  type Table,
  type TableOptions,
} from "@snooker/geometry";
import { describeValue } from "@snooker/geometry/internal";
import { ballValue } from "../model/balls";
import { assertBareLayout, tableIn } from "./table-option";

/** Tuned: the gap, in metres, that is left when a colour is set as near as possible to a ball without touching it. */
const CLEARANCE = 1e-4;

/** S3 R7: a new layout with these colours, which must be off the table, back on it. None touches another ball. */
export function respot(layout: Layout, colours: readonly Colour[], options: TableOptions = {}): Layout {
  assertBareLayout(layout);
  const table = tableIn(options, "respot");
  const spotted = { ...layout };
  const isFree = (spot: Point): boolean => ballsTouching(spotted, spot, { table }).length === 0;
  const displaced: Colour[] = [];
  colours.forEach((colour, i) => {
    if (!isColour(colour) || layout[colour] || colours.indexOf(colour) !== i) {
      const message = `Cannot spot ${describeValue(colour)}. List only colours that are off the table, once each.`;
      throw new SnookerError("cannot-spot", message, { colour });
    }
    const own = { ...table.spots[colour] };
    if (isFree(own)) spotted[colour] = own;
    else displaced.push(colour);
  });
  for (const colour of displaced.sort((a, b) => ballValue(b) - ballValue(a))) {
    const highest = COLOURS.map((name) => ({ ...table.spots[name] }))
      .reverse()
      .find(isFree);
    spotted[colour] = highest ?? nearOwnSpot(spotted, table.spots[colour], table);
  }
  return spotted;
}

/** S3 R7(g), (h): the nearest room on the spot's line toward the top cushion, or else toward baulk. */
function nearOwnSpot(layout: Layout, spot: Point, table: Table): Point {
  const reach = 2 * table.ballRadius + CLEARANCE;
  const blocked = ballsOf(layout)
    .filter(([, ball]) => Math.abs(ball.y - spot.y) < reach)
    .map(([, ball]) => {
      const half = Math.sqrt(reach * reach - (ball.y - spot.y) * (ball.y - spot.y));
      return [ball.x - half, ball.x + half] as const;
    });
  const open = blocked.flat().filter((x) => blocked.every(([low, high]) => x <= low || x >= high));
  const above = Math.min(...open.filter((x) => x > spot.x));
  const fits = above <= table.length / 2 - table.ballRadius;
  return { x: fits ? above : Math.max(...open.filter((x) => x < spot.x)), y: spot.y };
}
