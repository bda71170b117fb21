import type { PlayerReport } from "@snooker/ai";
import { ROUTINES } from "@snooker/rules";
import { type ReactElement, useCallback } from "react";
import { type Question, useAnswer } from "../../play/use-answer";
import { isComputer, type SeatedMatch } from "../../services/seated-match";
import { useShell } from "../../services/shell";
import { Problem } from "../../ui/problem";
import { Sheet } from "../../ui/sheet";

const FIGURES = { pots: "Pots", longPots: "Long pots", safeties: "Safeties" } as const;
const KINDS = Object.keys(FIGURES) as (keyof typeof FIGURES)[];

/** How each player's pots and safeties came off over a match, with the routine that each person here most needs. */
export function ReportSheet({ seated: { match, players } }: { readonly seated: SeatedMatch }): ReactElement {
  const shell = useShell();
  const question = useCallback<Question<PlayerReport[]>>(
    (opponent, signal) => opponent.matchReport(match, { signal }),
    [match],
  );
  const { answer: reports, error } = useAnswer(question);
  return (
    <Sheet title="The coach's report">
      <Problem>{error && `The report failed. Open it again to retry. ${error}`}</Problem>
      {!reports && !error && <progress aria-label="Working" />}
      {reports?.map((report, player) => {
        const practise = isComputer(players[player]) ? null : report.practise;
        const routine = ROUTINES.find(({ id }) => id === practise?.routine);
        return (
          <section key={player} className="report">
            <h3>{report.name}</h3>
            <p>{KINDS.map((kind) => `${FIGURES[kind]} ${report[kind].made} of ${report[kind].tried}`).join(" · ")}</p>
            {practise && <p className="aside">{practise.reason}</p>}
            {routine && (
              <button onClick={() => void shell.open("routine", { id: routine.id, table: match.frame.table })}>
                Practise: {routine.name}
              </button>
            )}
          </section>
        );
      })}
    </Sheet>
  );
}
