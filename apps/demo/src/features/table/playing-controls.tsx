import { CueControls, Prompt, Tools } from "@snooker/react";
import type { ReactElement, ReactNode } from "react";
import { useShell } from "../../services/shell";
import { CitedCaption } from "../help/cited-caption";

/** What lies round any table that is being played on. The children are the mode's choices and its scoreboard. */
export function PlayingControls({ children }: { readonly children: ReactNode }): ReactElement {
  const shell = useShell();
  return (
    <>
      <CitedCaption />
      {children}
      <CueControls />
      <Tools onMenu={shell.showMenu} />
      <Prompt />
    </>
  );
}
