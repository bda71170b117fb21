import "./sheets.css";
import { type ReactElement, useEffect, useState } from "react";
import { download } from "../../../services/download";
import { messageOf } from "../../../services/notices";
import { useShell } from "../../../services/shell";
import { Problem } from "../../../ui/problem";
import { Sheet } from "../../../ui/sheet";
import { bestBreaksIn, rivalriesIn } from "../results/head-to-head";
import { type MatchList, openPastMatches } from "../results/past-matches";
import { dayOf, occasionOf, scoreLineOf, type Summary } from "../results/summary";
import type { Scoring } from "../scoring/scorecard";
import type { Scorer } from "../scoring/scorer";
import { SummarySheet } from "./summary-sheet";

function Standings({ summaries }: { readonly summaries: readonly Summary[] }): ReactElement {
  return (
    <div>
      <h3>Head to head</h3>
      <table className="statistics rivalries">
        <tbody>
          {rivalriesIn(summaries).map(({ names, matches, frames, drawn }, index) => (
            <tr key={index}>
              <td>
                <bdi>{names[0]}</bdi>
              </td>
              <th scope="row">
                <strong>{matches.join("–")}</strong>{" "}
                <small>
                  {frames.join("–")} in frames{drawn > 0 && `, ${drawn} drawn`}
                </small>
              </th>
              <td>
                <bdi>{names[1]}</bdi>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <h3>Highest breaks</h3>
      <table className="listing best-breaks">
        <tbody>
          {bestBreaksIn(summaries).map(({ name, points, startedAt }) => (
            <tr key={name}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              <td>{dayOf(startedAt)}</td>
              <td>
                <strong>{points}</strong>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Every match that this device has scored, and what they add up to. */
export function ResultsSheet({ scorer }: { readonly scorer: Scorer }): ReactElement {
  const shell = useShell();
  const [past] = useState(() => openPastMatches(scorer));
  const [list, setList] = useState<MatchList>();
  const [opened, setOpened] = useState<Scoring>();
  const [doomed, setDoomed] = useState<string>();
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    past.list().then(setList, (error) => setProblem(`Past matches cannot be read. ${messageOf(error)}`));
  }, [past]);

  /** A handler that says why, if it fails. */
  const trying = (act: () => Promise<void>) => () =>
    void act().catch((error) => setProblem(`That could not be done. ${messageOf(error)}`));
  const onBoard = scorer.store.getState();

  if (opened) {
    const takeUp = trying(() => past.putOnBoard(opened).then(shell.closeSheet));
    return (
      <SummarySheet scoring={opened} onClose={() => setOpened(undefined)}>
        {opened.card.id !== onBoard.card.id && <button onClick={takeUp}>Put it back on the board</button>}
        <Problem>{problem}</Problem>
      </SummarySheet>
    );
  }

  const { summaries = [], unreadable = [] } = list ?? {};
  const open = async (id: string): Promise<void> => setOpened(id === onBoard.card.id ? onBoard : await past.open(id));
  const remove = async (id: string): Promise<void> => {
    await past.remove(id);
    setList(await past.list());
  };
  const deleteButton = (id: string): ReactElement =>
    doomed === id ? (
      <button key="sure" autoFocus onClick={trying(() => remove(id))} onBlur={() => setDoomed(undefined)}>
        Delete for good
      </button>
    ) : (
      <button onClick={() => setDoomed(id)}>Delete</button>
    );
  const exportAll = async (): Promise<void> => {
    const { SPREADSHEET_TYPE, spreadsheetOf } = await import("../results/spreadsheet");
    download("snooker-results.xlsx", spreadsheetOf(summaries), SPREADSHEET_TYPE);
  };
  const footer = (
    <>
      <Problem>{problem}</Problem>
      <button disabled={summaries.length === 0} onClick={trying(exportAll)}>
        Download spreadsheet
      </button>
    </>
  );
  return (
    <Sheet kicker="On this device" title="Results" footer={footer} wide>
      {list && summaries.length + unreadable.length === 0 && <p className="aside">No match has been scored yet.</p>}
      <div className="columns" hidden={summaries.length + unreadable.length === 0}>
        <Standings summaries={summaries} />
        <div>
          <h3>Matches</h3>
          <ul className="saves">
            {summaries.map((summary) => (
              <li key={summary.id}>
                <p>
                  {scoreLineOf(summary)} <small>{occasionOf(summary)}</small>
                </p>
                <div>
                  {summary.id !== onBoard.card.id && deleteButton(summary.id)}
                  <button onClick={trying(() => open(summary.id))}>Summary</button>
                </div>
              </li>
            ))}
            {unreadable.map((id) => (
              <li key={id}>
                <p>A match that this release cannot open</p>
                <div>
                  {deleteButton(id)}
                  <button onClick={trying(async () => download("snooker-unreadable.json", await past.textOf(id)))}>
                    Download
                  </button>
                </div>
              </li>
            ))}
          </ul>
        </div>
      </div>
    </Sheet>
  );
}
