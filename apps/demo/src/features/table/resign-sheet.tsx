import type { Snooker } from "@snooker/react";
import { opponentOf, type Side, sideName } from "@snooker/rules";
import type { ReactElement } from "react";
import { useShell } from "../../services/shell";
import { Sheet } from "../../ui/sheet";

/** A second thought before a side gives up the whole match. */
export function ResignSheet({ table, side }: { readonly table: Snooker; readonly side: Side }): ReactElement {
  const shell = useShell();
  const { match } = table.getState();
  const resign = (): void => {
    shell.closeSheet();
    table.submit({ kind: "resign", side, scope: "match" });
  };
  const footer = (
    <>
      <button onClick={resign}>Resign the match</button>
      <button className="primary" onClick={shell.closeSheet}>
        Play on
      </button>
    </>
  );
  return (
    <Sheet title="Resign?" footer={footer}>
      <p>
        <bdi>{sideName(match, side)}</bdi> would give the whole match to <bdi>{sideName(match, opponentOf(side))}</bdi>.
      </p>
    </Sheet>
  );
}
