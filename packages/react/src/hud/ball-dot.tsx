import { ballPaint, COLOURS } from "@snooker/geometry";
import { type BallOn, ballValue } from "@snooker/rules";
import type { CSSProperties, ReactElement } from "react";

/** A small ball with its value on it. A colour of choice shows all six. */
export function BallDot({ ball }: { readonly ball: BallOn }): ReactElement {
  if (ball === "colour") {
    const slices = COLOURS.map(
      (colour, i) => `${ballPaint(colour)} ${i / COLOURS.length}turn ${(i + 1) / COLOURS.length}turn`,
    );
    return <span className="dot" style={{ background: `conic-gradient(${slices.join()})` }} aria-hidden="true" />;
  }
  const style = { "--paint": ballPaint(ball) } as CSSProperties;
  return <span className={`dot ${ball}`} style={style} data-value={ballValue(ball)} aria-hidden="true" />;
}

/** A ball's name, as a label has it. */
export function ballLabel(ball: string): string {
  return ball.charAt(0).toUpperCase() + ball.slice(1);
}
