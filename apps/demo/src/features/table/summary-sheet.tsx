import { useSnookerContext, useSnookerState } from "@snooker/react";
import { frameAt, matchStatistics, sideName } from "@snooker/rules";
import { type ReactElement, type ReactNode, useMemo, useState } from "react";
import { useShell } from "../../services/shell";
import { frameNumber } from "../../services/timeline";
import { Options } from "../../ui/options";
import { Sheet } from "../../ui/sheet";
import { showRule } from "../help/cited-caption";
import { frameResult, matchResult, standingIn } from "./result";
import { Statistics } from "./statistics";

interface SummarySheetProps {
  /** The buttons at its foot once the match is over. Until then there is Next frame. */
  readonly afterMatch: ReactNode;
  /** A row of buttons beneath the score, such as Replay. */
  readonly children?: ReactNode;
}

/** The result of the frame or match on the table, with its breaks and statistics. */
export function SummarySheet({ afterMatch, children }: SummarySheetProps): ReactElement {
  const shell = useShell();
  const snooker = useSnookerContext();
  const match = useSnookerState((state) => state.match);
  const frame = useSnookerState((state) => state.frame);
  const { explanation, rule } = useSnookerState((state) => state.caption?.reason) ?? {};
  const played = match.frames.length - (match.over ? 0 : 1);
  const [whole, setWhole] = useState(match.over && played > 1);
  const statistics = useMemo(() => matchStatistics(match, whole ? undefined : played - 1), [match, whole, played]);

  const winner = match.over ? match.winner : frame.winner;
  const prize = match.over ? "Match" : "Frame";
  const { scores, ahead, notes } = whole ? matchResult(match) : frameResult(match, frame);
  const results = Array.from({ length: played }, (_, index) => frameAt(match, index).scores.join("–"));
  const nextFrame = (
    <button className="primary" onClick={() => snooker.nextFrame()}>
      Next frame
    </button>
  );
  return (
    <Sheet
      kicker={`Frame ${frameNumber(match, played - 1)} · ${match.aggregate ? "aggregate of" : "best of"} ${match.bestOf} · ${standingIn(match).join("–")}`}
      title={winner === null ? `The ${prize.toLowerCase()} is tied` : `${prize} to ${sideName(match, winner)}`}
      onClose={shell.showMenu}
      footer={match.over ? afterMatch : nextFrame}
    >
      <p className="result">
        <bdi className={ahead === 0 ? "won" : undefined}>{sideName(match, 0)}</bdi>
        <b>{scores[0]}</b>
        <b>{scores[1]}</b>
        <bdi className={ahead === 1 ? "won" : undefined}>{sideName(match, 1)}</bdi>
      </p>
      {(explanation || notes.length > 0) && (
        <p className="aside">
          {[...notes, explanation].join(" ")}{" "}
          {rule && (
            <button className="plain" onClick={() => showRule(shell, rule)}>
              Rule {rule}
            </button>
          )}
        </p>
      )}
      <div className="row">{children}</div>
      <Statistics players={statistics} />
      {played > 1 && (
        <>
          <p className="aside">Frames: {results.join(", ")}</p>
          <Options
            legend="Figures for"
            options={[
              [false, "This frame"],
              [true, "The match"],
            ]}
            value={whole}
            onChange={setWhole}
          />
        </>
      )}
    </Sheet>
  );
}
