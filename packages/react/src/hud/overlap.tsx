import { ballPaint } from "@snooker/geometry";
import { kindOf } from "@snooker/rules";
import type { ReactElement } from "react";
import { ballLabel } from "./ball-dot";
import { useSnookerContext } from "./context";
import { useLive } from "./use-live";

/** How thick the contact will be, as the cue ball will cover the object ball, and that ball's name. */
export function Overlap(): ReactElement {
  const ref = useLive(useSnookerContext("<Overlap>"), (figure: HTMLDivElement, { aim }) => {
    const target = aim?.target;
    const thickness = target && Math.round(100 * (1 - Math.abs(target.offset)));
    const reading = target ? `${ballLabel(kindOf(target.ball))} ${thickness}%` : "No ball";
    figure.dataset.reading = reading;
    const side = target && thickness !== 100 ? (target.offset > 0 ? " right" : " left") : "";
    figure.setAttribute("aria-label", `Contact: ${reading}${side}`);
    figure.style.setProperty("--paint", target ? ballPaint(target.ball) : "transparent");
    figure.style.setProperty("--offset", String(target?.offset ?? 0));
    figure.classList.toggle("empty", !target);
  });
  return (
    <div ref={ref} className="overlap" role="img">
      <i className="object" />
      <i className="white" />
    </div>
  );
}
