import type { Player, SeatedMatch } from "../../services/seated-match";
import type { Shell } from "../../services/shell";

/** Opens the form for a new match, with these players if any are given. */
export function showSetUp(shell: Shell, players?: readonly Player[]): void {
  shell.showSheet(import("./set-up-sheet").then(({ SetUpSheet }) => <SetUpSheet players={players} />));
}

/** Offers to play on, in a new match, from where this one stands. */
export function showPlayOn(shell: Shell, seated: SeatedMatch, { replayed = false } = {}): void {
  shell.showSheet(
    import("./play-on-sheet").then(({ PlayOnSheet }) => <PlayOnSheet seated={seated} replayed={replayed} />),
  );
}
