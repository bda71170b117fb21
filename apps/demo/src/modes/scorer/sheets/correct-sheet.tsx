import { COLOURS } from "@snooker/geometry";
import { sideName } from "@snooker/rules";
import { type ReactElement, useState } from "react";
import { Options } from "../../../ui/options";
import { SIDES } from "../board/board";
import type { Scorer } from "../scoring/scorer";
import { ballsLeft, BallsLeftField, countOf, countsFrom } from "./balls-left";
import { MoveSheet, pointsIn } from "./move-sheet";

/** Puts the scores, the striker or the balls right. Only what is changed goes into the record. */
export function CorrectSheet({ scorer }: { readonly scorer: Scorer }): ReactElement {
  const [{ match }] = useState(scorer.store.getState);
  const { frame } = match;
  const known = frame.estimated ? undefined : countOf(frame);
  const [typed, setTyped] = useState(frame.scores.map(String));
  const [striker, setStriker] = useState(frame.striker);
  const [left, setLeft] = useState(known);

  const [first, second] = typed.map(pointsIn);
  const scores = first !== undefined && second !== undefined && ([first, second] as const);
  // Naming the colours would say that their sequence has begun, and take away the one that follows the last red.
  const isColourDue = left === COLOURS.length && frame.ballOn === "colour" && striker === frame.striker;
  const changes = {
    ...(scores && scores.join() !== frame.scores.join() && { scores }),
    ...(striker !== frame.striker && { striker }),
    ...(left !== undefined && left !== known && (isColourDue ? { reds: 0 } : ballsLeft(left))),
  };
  const move = Object.keys(changes).length > 0 ? ({ kind: "correct", ...changes } as const) : undefined;
  return (
    <MoveSheet
      scorer={scorer}
      match={match}
      title="Correct the board"
      action="Correct it"
      move={scores ? move : "Give each score as a whole number."}
    >
      <div className="pair">
        {SIDES.map((side) => (
          <label key={side} className="field">
            <span>{sideName(match, side)}</span>
            <input
              className="figure"
              inputMode="numeric"
              autoComplete="off"
              value={typed[side]}
              onFocus={({ target }) => target.select()}
              onChange={({ target }) => setTyped(typed.with(side, target.value))}
            />
          </label>
        ))}
      </div>
      <div>
        <Options
          legend="At the table"
          options={frame.players.map((name, seat) => [seat, name] as const)}
          value={striker}
          onChange={setStriker}
        />
        {!frame.respottedBlack && (
          <BallsLeftField
            counts={countsFrom(match.reds + COLOURS.length)}
            value={left}
            optional={known === undefined}
            onChange={setLeft}
          />
        )}
      </div>
    </MoveSheet>
  );
}
