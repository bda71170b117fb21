import type { ReactElement } from "react";
import { scoreLine } from "../../services/seated-match";
import { useShell } from "../../services/shell";
import { Sheet } from "../../ui/sheet";
import type { Arrival } from "./correspondence";

/** Asks what to do with a link that does not simply follow from its save. Neither answer loses a move. */
export function MismatchSheet({
  arrival,
}: {
  readonly arrival: Extract<Arrival, { kind: "own" | "apart" }>;
}): ReactElement {
  const shell = useShell();
  const { save, seated } = arrival;
  const own = arrival.kind === "own";
  const footer = (
    <>
      <button onClick={() => void shell.open("match", { seated, save: own ? save : undefined })}>
        {own ? "Add them" : "Play a copy"}
      </button>
      <button className="primary" onClick={() => void shell.open("match", { seated: save.seated, save })}>
        Keep my match
      </button>
    </>
  );
  return (
    <Sheet title="Check this link" footer={footer}>
      <p>
        {own
          ? "It has moves for your own side that your save lacks. Add them only if you played them, in another browser."
          : arrival.why}
      </p>
      <p className="aside">Your save: {scoreLine(save.seated.match)}</p>
      <p className="aside">The link: {scoreLine(seated.match)}</p>
    </Sheet>
  );
}
