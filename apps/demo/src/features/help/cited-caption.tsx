import { Caption } from "@snooker/react";
import type { ReactElement } from "react";
import { type Shell, useShell } from "../../services/shell";

/** Opens the rules at a citation. */
export function showRule(shell: Shell, rule: string): void {
  shell.showSheet(import("./rules-sheet").then(({ RulesSheet }) => <RulesSheet rule={rule} />));
}

/** The referee's last call, whose citation opens its rule. */
export function CitedCaption(): ReactElement {
  const shell = useShell();
  return <Caption onRule={(rule) => showRule(shell, rule)} />;
}
