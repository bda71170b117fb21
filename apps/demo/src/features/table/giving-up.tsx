import { concessionCost, type Snooker } from "@snooker/react";
import { type Move, opponentOf, type Side, sideName } from "@snooker/rules";
import type { ReactElement, ReactNode } from "react";
import { useShell } from "../../services/shell";
import { Sheet } from "../../ui/sheet";

interface SecondThoughtProps {
  readonly title: string;
  /** The words on the button that makes the move. */
  readonly label: string;
  readonly table: Snooker;
  readonly move: Move;
  /** What the move costs. */
  readonly children: ReactNode;
}

function SecondThought({ title, label, table, move, children }: SecondThoughtProps): ReactElement {
  const shell = useShell();
  const giveUp = (): void => {
    shell.closeSheet();
    table.submit(move);
  };
  const footer = (
    <>
      <button onClick={giveUp}>{label}</button>
      <button className="primary" onClick={shell.closeSheet}>
        Play on
      </button>
    </>
  );
  return (
    <Sheet title={title} footer={footer}>
      <p>{children}</p>
    </Sheet>
  );
}

/** A second thought before a frame is given up. */
export function ConcedeSheet({ table }: { readonly table: Snooker }): ReactElement {
  return (
    <SecondThought title="Concede?" label="Concede the frame" table={table} move={{ kind: "concede" }}>
      {concessionCost(table.getState().frame)}
    </SecondThought>
  );
}

/** A second thought before a side gives up the whole match. */
export function ResignSheet({ table, side }: { readonly table: Snooker; readonly side: Side }): ReactElement {
  const { match } = table.getState();
  return (
    <SecondThought
      title="Resign?"
      label="Resign the match"
      table={table}
      move={{ kind: "resign", side, scope: "match" }}
    >
      <bdi>{sideName(match, side)}</bdi> would give the whole match to <bdi>{sideName(match, opponentOf(side))}</bdi>.
    </SecondThought>
  );
}
