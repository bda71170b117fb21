import type { ReactElement } from "react";
import { useStore } from "zustand";
import { downloadMatch } from "../services/download";
import { matchInProgress, topMode, useShell, wayBack } from "../services/shell";
import { Sheet } from "../ui/sheet";
import { goIn } from "./addresses";
import { ENTRANCES } from "./modes";
import { SHEETS } from "./sheets";

const LINKS = { saves: "Saved matches", settings: "Settings", controls: "Controls", rules: "Rules", about: "About" };

/** A button for each sheet that can be opened at any time. */
export function SheetLinks(): ReactElement[] {
  const shell = useShell();
  return (Object.keys(LINKS) as (keyof typeof LINKS)[]).map((name) => (
    <button key={name} onClick={() => shell.showSheet(SHEETS[name]())}>
      {LINKS[name]}
    </button>
  ));
}

/** The menu over any mode. */
export function Menu(): ReactElement {
  const shell = useShell();
  const state = useStore(shell.store);
  const mode = topMode(state);
  const seated = matchInProgress(state);
  return (
    <Sheet title="Menu" kicker={mode?.pauses ? "Paused" : undefined} wide>
      <div className="menu">
        <button className="primary" onClick={shell.closeSheet}>
          Back to the table
        </button>
        {state.layers.length > 1 && <button onClick={shell.back}>{wayBack(state)}</button>}
        {mode?.MenuItems && <mode.MenuItems />}
        <button onClick={() => shell.showSheet(SHEETS.setUp())}>New match</button>
        <button onClick={() => shell.showSheet(SHEETS.practice())}>Practice</button>
        <button onClick={() => shell.showSheet(SHEETS.links())}>Play by link</button>
        {ENTRANCES.map((entrance) => (
          <button key={entrance.label} onClick={() => void goIn(shell, entrance)}>
            {entrance.label}
          </button>
        ))}
        <SheetLinks />
        {seated && <button onClick={() => downloadMatch(matchInProgress(state) ?? seated)}>Download match</button>}
        <button onClick={shell.showTitle}>Title screen</button>
      </div>
    </Sheet>
  );
}
