import { COLOURS } from "@snooker/geometry";
import type { BallsLeft, ScoreFrame } from "@snooker/rules";
import type { ReactElement } from "react";
import { range } from "../../../ui/number-field";
import { capitalised } from "../../../ui/words";

// Balls leave a table in one order, so one number says which are left: how many there are, beside the cue ball.

/** How many balls a frame has left. */
export function countOf({ reds, colours }: Pick<ScoreFrame, "reds" | "colours">): number {
  return reds + colours.length;
}

/** The counts from this one down to none. */
export function countsFrom(most: number): number[] {
  return range(0, most).reverse();
}

/** The balls that a count stands for. */
export function ballsLeft(count: number): BallsLeft {
  return count > COLOURS.length ? { reds: count - COLOURS.length } : { colours: COLOURS.slice(COLOURS.length - count) };
}

function labelOf(count: number): string {
  const { reds, colours: [lowest] = [] } = ballsLeft(count);
  if (reds) return reds === 1 ? "1 red" : `${reds} reds`;
  if (!lowest) return "None: the table is clear";
  return lowest === "black" ? "The black" : `${capitalised(lowest)} to black`;
}

interface BallsLeftFieldProps {
  readonly counts: readonly number[];
  readonly value: number | undefined;
  /** Whether the balls may be left uncounted. */
  readonly optional: boolean;
  readonly onChange: (count: number | undefined) => void;
}

/** A choice of the balls that are on the table. */
export function BallsLeftField({ counts, value, optional, onChange }: BallsLeftFieldProps): ReactElement {
  return (
    <label className="field">
      <span>Balls left</span>
      <select value={value ?? ""} onChange={({ target }) => onChange(target.value ? Number(target.value) : undefined)}>
        {optional && <option value="">Not counted</option>}
        {counts.map((count) => (
          <option key={count} value={count}>
            {labelOf(count)}
          </option>
        ))}
      </select>
    </label>
  );
}
