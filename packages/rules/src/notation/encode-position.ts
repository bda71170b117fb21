import {
  ballsOf,
  COLOURS,
  SnookerError,
  tournamentTable,
  clubTable,
  type Layout,
  type Point,
  type Table,
} from "@snooker/geometry";
import { redsIn } from "../model/balls";
import type { Frame } from "../model/frame";
import { assertLayout } from "../model/guards";
import { spoiltByRounding } from "../position/rounding";
import { stateFields } from "./fields";

/** Tuned: a place is written to a hundredth of a millimetre, and to more decimals only where those matter. */
const [FEWEST_DECIMALS, MOST_DECIMALS] = [2, 13];

/**
 * A frame as one line that a person can read, type or paste, in millimetres. `parsePosition` opens it. Touching balls
 * still touch, and no others do. It leaves out names, the seed, and the position to which a miss could be replaced.
 */
export function encodePosition(frame: Frame): string {
  assertLayout(frame);
  if (frame.over) throw new SnookerError("frame-over", "The frame is over, so it has no position to play.");
  const { layout, table } = frame;
  const textOf = placeWriter(layout, table);
  const reds = redsIn(layout).map((id) => textOf(layout[id] as Point));
  const colours = COLOURS.flatMap((colour) => {
    const place = layout[colour];
    return place ? `${colour} ${isAt(place, table.spots[colour]) ? "spot" : textOf(place)}` : [];
  });
  const state = stateFields().flatMap(({ name, write }) => {
    const value = write(frame);
    return value === undefined ? [] : `${name} ${value}`.trim();
  });
  const tableName = [tournamentTable, clubTable].find(({ hash }) => hash === table.hash)?.id ?? "custom";
  return [
    ...(layout.cue ? [`cue ${textOf(layout.cue)}`] : []),
    ...(reds.length > 0 ? [`reds ${reds.join(" / ")}`] : []),
    ...colours,
    ...state,
    ...(tableName === tournamentTable.id ? [] : [`table ${tableName}`]),
  ].join("; ");
}

/** Writes each of a layout's places with as few decimals as leave every ball standing as it does. */
function placeWriter(layout: Layout, table: Table): (place: Point) => string {
  const spots = new Set(
    COLOURS.filter((colour) => isAt(layout[colour], table.spots[colour])).map((colour) => layout[colour]),
  );
  const decimals = new Map(ballsOf(layout).map(([, place]) => [place, FEWEST_DECIMALS]));
  const digits = (place: Point): string[] =>
    [place.x, place.y].map((metres) => millimetres(metres, decimals.get(place)));
  const asRead = (place: Point): Point => {
    if (spots.has(place)) return place;
    const [x, y] = digits(place).map((text) => Number(text) / 1000) as [number, number];
    return { x, y };
  };
  for (;;) {
    const spoilt = spoiltByRounding(layout, asRead, table).filter((place) => decimals.get(place) !== MOST_DECIMALS);
    if (spoilt.length === 0) return (place) => digits(place).join(",");
    for (const place of spoilt) decimals.set(place, (decimals.get(place) as number) + 1);
  }
}

function isAt(place: Point | undefined, spot: Point): boolean {
  return place?.x === spot.x && place.y === spot.y;
}

function millimetres(metres: number, decimals: number | undefined): string {
  return (metres * 1000)
    .toFixed(decimals)
    .replace(/\.?0+$/, "")
    .replace(/^-0$/, "0");
}
