import { BallDot } from "@snooker/react";
import { ballValue } from "@snooker/rules";
import { type ReactElement, useState } from "react";
import { capitalised } from "../../../ui/words";
import { BALLS } from "../board/board";
import { ballsLit, END_VISIT, foul, leastPenalty, type ObjectBall, pot, withAnotherRed } from "../scoring/moves";
import type { ScoreMatch } from "../scoring/scorecard";
import type { Scorer } from "../scoring/scorer";
import { Key } from "./key";
import { Offers } from "./offers";

interface ScoringKeysProps {
  readonly scorer: Scorer;
  readonly match: ScoreMatch;
  readonly caption: string;
}

/** The keys for a frame in play. No key ever moves: for a foul, the brown to the black stand for its value. */
export function ScoringKeys({ scorer, match, caption }: ScoringKeysProps): ReactElement {
  const { frame } = match;
  // A foul that is half entered lapses at any change to the match.
  const [begun, setBegun] = useState<{ readonly match: ScoreMatch; readonly nonStriker: boolean }>();
  const fouling = begun?.match === match ? begun : undefined;
  const least = leastPenalty(frame);
  const anotherRed = !fouling && withAnotherRed(match);

  const keyOf = (ball: ObjectBall): ReactElement => {
    const value = ballValue(ball);
    const lit = fouling ? value >= least : ballsLit(frame).includes(ball);
    const move = fouling ? foul(frame, value, fouling.nonStriker) : pot(ball);
    const isOffered = fouling && value === least && frame.ballOn !== "colour";
    return (
      <Key key={ball} shortcut={String(value)} data-offered={isOffered} onPress={lit && (() => scorer.play(move))}>
        <BallDot ball={ball} />
        {fouling && lit ? `${value} away` : capitalised(ball)}
      </Key>
    );
  };
  const [red, ...colours] = BALLS.map(keyOf);
  const question =
    frame.ballOn === "colour"
      ? "The colour chosen, or a dearer ball concerned?"
      : `${least} away${least < ballValue("black") ? ", unless a dearer ball was concerned" : ""}.`;
  return (
    <>
      <div className="referee">
        <p role="status">{fouling ? question : caption}</p>
        <div>
          {fouling ? (
            <Key
              shortcut="N"
              aria-pressed={fouling.nonStriker}
              onPress={() => void setBegun({ match, nonStriker: !fouling.nonStriker })}
            >
              By the non-striker
            </Key>
          ) : (
            <Offers scorer={scorer} match={match} />
          )}
        </div>
      </div>
      <div className="ball-keys" role="group" aria-label={fouling ? "Penalty" : "Ball potted"} data-foul={!!fouling}>
        {red}
        <Key shortcut="Plus" className="another" onPress={anotherRed && (() => scorer.amend(anotherRed))}>
          <BallDot ball="red" />
          Extra red
        </Key>
        {colours}
      </div>
      <div className="turn-keys">
        <Key
          shortcut="F"
          className="foul-key"
          onPress={() => void setBegun(fouling ? undefined : { match, nonStriker: false })}
        >
          {fouling ? "No foul" : "Foul"}
        </Key>
        <Key shortcut="0 E" className="end-key" onPress={!fouling && (() => scorer.play(END_VISIT))}>
          End visit
        </Key>
      </div>
    </>
  );
}
