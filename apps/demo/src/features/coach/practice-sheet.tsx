import { newFrame, ROUTINES } from "@snooker/rules";
import { type ReactElement, useState } from "react";
import { TABLES } from "../../services/new-match";
import { topMode, useShell } from "../../services/shell";
import { Options } from "../../ui/options";
import { Sheet } from "../../ui/sheet";

/** The free table, and each routine with its goal and personal best. */
export function PracticeSheet(): ReactElement {
  const shell = useShell();
  const mode = topMode(shell.store.getState());
  const frame = mode?.position?.();
  const [table, setTable] = useState(
    TABLES.find(({ id }) => id === mode?.table?.getState().frame.table.id) ?? TABLES[0],
  );
  return (
    <Sheet title="Practice" wide>
      <div className="cards">
        <button
          className="primary"
          onClick={() => void shell.open("practice", { frame: newFrame({ table }), arranging: true })}
        >
          <b>Free table</b> <small>Put any ball anywhere, undo, retry, and ask for the best shot.</small>
        </button>
        {frame && (
          <button onClick={() => void shell.open("practice", { frame })}>
            <b>This position</b> <small>Take what is on the table to the free table.</small>
          </button>
        )}
        {ROUTINES.map(({ id, name, goal, maximum }) => (
          <button key={id} onClick={() => void shell.open("routine", { id, table })}>
            <b>{name}</b>{" "}
            <span className="best">
              Best <b>{shell.bests.read(table.id, id)}</b> of {maximum}
            </span>{" "}
            <small>{goal}</small>
          </button>
        ))}
      </div>
      <Options
        legend="Table"
        options={TABLES.map((each) => [each, each.name] as const)}
        value={table}
        onChange={setTable}
      />
    </Sheet>
  );
}
