import { type Decision, playInMatch } from "@snooker/rules";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { range } from "../../../ui/number-field";
import { Options } from "../../../ui/options";
import type { Scorer } from "../scoring/scorer";
import { ballsLeft, BallsLeftField, countOf, countsFrom } from "./balls-left";
import { MoveSheet, pointsIn } from "./move-sheet";

const FOULS = [[undefined, "No"], ...range(4, 7).map((points) => [points, String(points)] as const)] as const;

/** A visit as one number, for those who count in their heads. */
export function TotalSheet({ scorer }: { readonly scorer: Scorer }): ReactElement {
  const [{ match }] = useState(scorer.store.getState);
  const { frame } = match;
  const [typed, setTyped] = useState("");
  const [foul, setFoul] = useState<number>();
  const [chosen, setChosen] = useState<number>();
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);

  const points = pointsIn(typed);
  const visitLeaving = (count: number | undefined): Decision => ({
    kind: "visit",
    points: points ?? 0,
    ...(foul && { foul }),
    ...(count !== undefined && ballsLeft(count)),
  });
  const counts = countsFrom(countOf(frame)).filter((count) => {
    try {
      return Boolean(playInMatch(match, visitLeaving(count)));
    } catch {
      return false;
    }
  });
  const digit = (figure: number): ReactElement => (
    <button key={figure} type="button" onClick={() => setTyped((typed + figure).slice(0, 3))}>
      {figure}
    </button>
  );
  const left = counts.find((count) => count === chosen);
  return (
    <MoveSheet
      scorer={scorer}
      match={match}
      kicker={frame.players[frame.striker]}
      title={frame.break > 0 ? `Add to the break of ${frame.break}` : "Enter a break"}
      action="End visit"
      move={points === undefined ? "Give the points as a whole number." : visitLeaving(left)}
    >
      <div>
        {/* The keys beside it are nearer the thumb than a phone's own, and cover nothing. */}
        <input
          ref={field}
          className="figure"
          aria-label="Points"
          placeholder="Points"
          inputMode="none"
          autoComplete="off"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Options<number | undefined> legend="Ended in a foul of" options={FOULS} value={foul} onChange={setFoul} />
        <BallsLeftField counts={counts} value={left} optional onChange={setChosen} />
      </div>
      <div className="digits">
        {range(1, 9).map(digit)}
        <button type="button" onClick={() => setTyped("")}>
          Clear
        </button>
        {digit(0)}
      </div>
    </MoveSheet>
  );
}
