import { concessionCost, type Snooker } from "@snooker/react";
import type { ReactElement } from "react";
import { useShell } from "../../services/shell";
import { Sheet } from "../../ui/sheet";

/** A second thought before a frame is given up. */
export function ConcedeSheet({ table }: { readonly table: Snooker }): ReactElement {
  const shell = useShell();
  const concede = (): void => {
    shell.closeSheet();
    table.submit({ kind: "concede" });
  };
  const footer = (
    <>
      <button onClick={concede}>Concede the frame</button>
      <button className="primary" onClick={shell.closeSheet}>
        Play on
      </button>
    </>
  );
  return (
    <Sheet title="Concede?" footer={footer}>
      <p>{concessionCost(table.getState().frame)}</p>
    </Sheet>
  );
}
