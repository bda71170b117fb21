import { BallOnFact, Fact } from "@snooker/react";
import type { RoutineRun } from "@snooker/rules";
import type { ReactElement } from "react";

interface RoutineBoardProps {
  readonly run: RoutineRun;
  /** The personal best. A replay gives none, and shows only the run's name and score. */
  readonly best?: number;
}

/** The score strip of a routine. */
export function RoutineBoard({ run: { routine, score, strokes, over }, best }: RoutineBoardProps): ReactElement {
  const playing = !over && best !== undefined;
  return (
    <section className="scoreboard routine-board" aria-label="Scoreboard">
      <div className="strip">
        <div className="competitor">
          <span className="name">{routine.name}</span>
          <span className="points">{score}</span>
        </div>
        {best !== undefined && (
          <div className="frames">
            <small>Best</small> <b>{Math.max(best, score)}</b>
          </div>
        )}
      </div>
      <div className="facts">
        <dl>
          {playing && <BallOnFact />}
          {playing && routine.attempts !== null && (
            <Fact name="Attempt">
              {strokes + 1} of {routine.attempts}
            </Fact>
          )}
          <Fact name="Maximum">{routine.maximum}</Fact>
        </dl>
      </div>
    </section>
  );
}
