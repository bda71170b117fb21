import "./board.css";
import { COLOURS } from "@snooker/geometry";
import { BallDot } from "@snooker/react";
import {
  frameAt,
  leadOf,
  pointsAvailable,
  type ScoreFrame,
  type Side,
  sideName,
  sideOf,
  snookersRequired,
  visits,
} from "@snooker/rules";
import type { ReactElement } from "react";
import type { ScoreMatch } from "../scoring/scorecard";

/** The sides, from left to right. */
export const SIDES = [0, 1] as const;

/** The balls that score, from the lowest. */
export const BALLS = ["red", ...COLOURS] as const;

function Team({ frame, side }: { readonly frame: ScoreFrame; readonly side: Side }): ReactElement {
  const isMarked = frame.over ? frame.winner === side : sideOf(frame.striker) === side;
  const nameOf = (name: string, seat: number): ReactElement | false => {
    const striking = !frame.over && seat === frame.striker;
    return (
      sideOf(seat) === side && (
        <p key={seat} className={striking ? "at-table" : undefined}>
          <bdi>{name}</bdi>
          {striking && <span className="unseen">, at the table</span>}
        </p>
      )
    );
  };
  return (
    <div className="team" data-marked={isMarked}>
      <div>{frame.players.map(nameOf)}</div>
      <b>{frame.scores[side]}</b>
    </div>
  );
}

function BreakBalls({ match }: { readonly match: ScoreMatch }): (ReactElement | false)[] {
  const potted = visits(match).findLast(({ points }) => points > 0)?.balls ?? [];
  return BALLS.map((ball) => {
    const count = potted.filter((each) => each === ball).length;
    return (
      count > 0 && (
        <span key={ball} role="img" aria-label={`${count} ${ball}`}>
          <BallDot ball={ball} />
          {count > 1 && `×${count}`}
        </span>
      )
    );
  });
}

interface BoardProps {
  readonly match: ScoreMatch;
  readonly frameIndex: number;
  /** A few words for its top corner. */
  readonly note?: string | false;
}

/** The score, as large as its box allows: on a phone or across a room. */
export function Board({ match, frameIndex, note }: BoardProps): ReactElement {
  const frame = frameAt(match, frameIndex);
  const lead = leadOf(frame);
  const needy = SIDES.find((side) => snookersRequired(frame, side) > 0);
  return (
    <section className="club-board" aria-label="Scoreboard">
      <header>
        <h1>
          Frame {frameIndex + 1} · best of {match.bestOf}
        </h1>
        <p>{note}</p>
      </header>
      <Team frame={frame} side={0} />
      <Team frame={frame} side={1} />
      <p className="frames-won">
        <b>{match.framesWon[0]}</b> Frames <b>{match.framesWon[1]}</b>
      </p>
      <p className="this-break">
        Break <b>{frame.break}</b> {frame.break > 0 && <BreakBalls match={match} />}
      </p>
      <dl>
        <div>
          <dt>{frame.over ? "Margin" : lead < 0 ? "Behind" : "Ahead"}</dt>
          <dd>{Math.abs(lead)}</dd>
        </div>
        <div>
          <dt>{frame.estimated ? "Most remaining" : "Remaining"}</dt>
          <dd>{pointsAvailable(frame)}</dd>
        </div>
        <div data-needed={needy !== undefined}>
          <dt>Snookers needed</dt>
          <dd>
            {needy !== undefined && <bdi>{sideName(frame, needy)}</bdi>}{" "}
            {needy === undefined ? 0 : snookersRequired(frame, needy)}
          </dd>
        </div>
      </dl>
    </section>
  );
}
