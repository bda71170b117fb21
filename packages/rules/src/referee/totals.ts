// Which balls a visit's total could have been made from. Balls leave the table in one order, reds and then the colours
// from the lowest, so what is left of a frame is one number: how many object balls there are.

import type { AnyFrame } from "../model/frame";
import { ballValue } from "../model/balls";

/** A moment in a visit. `colourDue` follows a red. */
interface Moment {
  readonly left: number;
  readonly colourDue: boolean;
  readonly scored: number;
}

/** Each number of object balls that a visit of exactly `points` could leave, the greatest first. */
export function ballsLeftAfter(frame: AnyFrame, points: number): number[] {
  const values = frame.colours.map(ballValue);
  const seen = new Set<string>();
  const ends = new Set<number>();
  const reach = (moment: Moment): void => {
    const key = `${moment.left} ${moment.colourDue} ${moment.scored}`;
    if (moment.scored > points || seen.has(key)) return;
    seen.add(key);
    if (moment.scored === points) ends.add(moment.left);
    else potsFrom(moment, values).forEach(reach);
  };
  const most = frame.reds + values.length;
  const colourDue = frame.ballOn === "colour";
  for (let left = most; left >= (frame.estimated ? 1 : most); left--) {
    const start = { left, colourDue, scored: 0 };
    // With a colour due, another red cannot come first.
    if (colourDue && points > 0)
      potsFrom(start, values)
        .filter((next) => next.left === left)
        .forEach(reach);
    else reach(start);
    // A scorer may not have entered the snooker that a foul left, so any foul may have brought a free ball.
    if (!(frame.freeBall || frame.afterFoul) || left === 1) continue;
    const onRed = left > values.length;
    reach({ left, colourDue: onRed, scored: onRed ? 1 : (values[values.length - left] as number) });
  }
  return [...ends].sort((a, b) => b - a);
}

/** Where one more pot could lead. Two reds may drop together, and so a red need not be followed by a colour. */
function potsFrom({ left, colourDue, scored }: Moment, values: readonly number[]): Moment[] {
  const colours = colourDue ? values.map((value) => ({ left, colourDue: false, scored: scored + value })) : [];
  if (left > values.length) return [...colours, { left: left - 1, colourDue: values.length > 0, scored: scored + 1 }];
  if (colourDue || left === 0) return colours;
  return [{ left: left - 1, colourDue: false, scored: scored + (values[values.length - left] as number) }];
}
