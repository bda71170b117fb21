import type { Review, TurningPoint } from "@snooker/ai";
import { strikerName } from "@snooker/react";
import { frameAt, sideName, sideOf } from "@snooker/rules";
import { type ReactElement, useMemo, useRef, useState } from "react";
import { type Question, useAnswer } from "../../play/use-answer";
import { levelIn, type SeatedMatch } from "../../services/seated-match";
import { type Placing, useShell } from "../../services/shell";
import { frameNumber } from "../../services/timeline";
import { Options } from "../../ui/options";
import { Problem } from "../../ui/problem";
import { Sheet } from "../../ui/sheet";
import { percent } from "../../ui/words";
import { Diagram } from "../share/diagram";
import { ChanceGraph } from "./chance-graph";
import { situationIn, verdictOn } from "./verdict";

interface ReviewSheetProps {
  readonly seated: SeatedMatch;
  readonly frameIndex: number;
  /** On coming back from a turning point: the finished review, and the index of that point. */
  readonly resumed?: { readonly review: Review; readonly chosen: number };
}

interface TurnProps extends ReviewSheetProps {
  readonly review: Review;
  readonly turn: TurningPoint;
}

function Turn({ seated, frameIndex, review, turn }: TurnProps): ReactElement {
  const shell = useShell();
  const { moveIndex, best } = turn;
  const frame = frameAt(seated.match, frameIndex, moveIndex);
  const { move, ruling } = seated.match.frames[frameIndex]?.moves[moveIndex] ?? {};
  const chance = (moves: number): string => percent(review.chances[moves]?.[sideOf(turn.striker)] ?? 0);
  const { name, why } = verdictOn(turn);

  const resumed = { review, chosen: review.turningPoints.indexOf(turn) };
  const sheet = <ReviewSheet seated={seated} frameIndex={frameIndex} resumed={resumed} />;
  const andBack: Placing = { over: true, returnTo: { name: "the review", sheet } };
  const watch = (): void => void shell.open("replay", { seated, from: { frameIndex, moveIndex }, once: true }, andBack);
  const tryIt = (): void =>
    void shell.open("practice", { frame, stroke: best.move.kind === "stroke" ? best.move : undefined }, andBack);
  return (
    <section className="turn" aria-live="polite">
      <p>
        <b className={turn.fault ? "at-fault" : undefined}>{name}</b> Move {moveIndex + 1}:{" "}
        <bdi>{strikerName(frame)}</bdi>'s chance went from {chance(moveIndex)} to {chance(moveIndex + 1)}.{" "}
        {situationIn(frame)} {why}
      </p>
      <figure>
        <Diagram frame={frame} move={move} name="The stroke that was played" />
        <figcaption>
          <span className="label">Played</span> {ruling?.explanation}
        </figcaption>
        <button onClick={watch}>Watch it</button>
      </figure>
      <figure>
        <Diagram frame={frame} move={best.move} name="The champion's stroke" />
        <figcaption>
          <span className="label">The champion</span> {best.label}
          {best.pot && ` (pot ${percent(best.potChance)})`}.
        </figcaption>
        <button onClick={tryIt}>Try it</button>
      </figure>
    </section>
  );
}

/** The graph of a frame's chances, and what happened at each turning point. Closing it cancels the work. */
export function ReviewSheet({ seated, frameIndex, resumed }: ReviewSheetProps): ReactElement {
  const shell = useShell();
  const { match } = seated;
  // People's standard is not known. Most are nearer a club player's than a champion's.
  const level = levelIn(seated) ?? "club";
  const progress = useRef<HTMLProgressElement>(null);
  const question = useMemo<Question<Review> | undefined>(() => {
    const onProgress = (share: number): void => void (progress.current && (progress.current.value = share));
    return resumed
      ? undefined
      : (opponent, signal) => opponent.review(match, frameIndex, { level, signal, onProgress });
  }, [match, frameIndex, level, resumed]);
  const { answer: review = resumed?.review, error } = useAnswer(question);
  const [picked, setChosen] = useState(resumed?.chosen);
  // A fault has more to teach than a gain, so the first is shown first.
  const chosen = picked ?? Math.max(0, review?.turningPoints.findIndex(({ fault }) => fault) ?? 0);
  const turn = review?.turningPoints[chosen];
  return (
    <Sheet kicker={`Chances at ${level} level`} title={`Review of frame ${frameNumber(match, frameIndex)}`} wide>
      <Problem>{error && `The review failed. Open it again to retry. ${error}`}</Problem>
      {!review && !error && (
        <div className="reviewing">
          <progress ref={progress} aria-label="Reviewing" value={0} />
          <button className="primary" onClick={shell.closeSheet}>
            Cancel
          </button>
        </div>
      )}
      {review && <ChanceGraph review={review} names={[sideName(match, 0), sideName(match, 1)]} chosen={chosen} />}
      {review && !turn && <p className="aside">No one move has turned this frame.</p>}
      {turn && (
        <>
          <Options
            legend="Turning points"
            options={review.turningPoints.map((_, index) => [index, String(index + 1)] as const)}
            value={chosen}
            onChange={setChosen}
          />
          <Turn seated={seated} frameIndex={frameIndex} review={review} turn={turn} />
        </>
      )}
    </Sheet>
  );
}
