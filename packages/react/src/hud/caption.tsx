import type { ReactElement } from "react";
import { useSnookerContext, useSnookerState } from "./context";

/** Props of `Caption`. */
export interface CaptionProps {
  /** Opens the rule that a foul cites. Without it, the citation is not a button. */
  readonly onRule?: ((rule: string) => void) | undefined;
}

/** The referee's last call, and the reason for a foul with its rule. Screen readers hear each new one. */
export function Caption({ onRule }: CaptionProps): ReactElement {
  useSnookerContext("<Caption>");
  const caption = useSnookerState((state) => state.caption);
  const { calls, reason, foul } = caption ?? {};
  const rule = reason?.rule;
  const Cite = onRule ? "button" : "div";
  return (
    <div className={`caption${foul ? " foul" : ""}${reason ? " reasoned" : ""}${caption ? "" : " silent"}`}>
      <p role="log" aria-label="Referee" aria-atomic="true">
        {calls && <strong>{calls}</strong>} {reason && <span>{reason.explanation}</span>}
      </p>
      {rule && (
        <Cite className="cite" onClick={onRule && (() => onRule(rule))}>
          <small>Rule</small> {rule}
        </Cite>
      )}
    </div>
  );
}
