import type { RankedMove } from "@snooker/ai";
import { useSnookerContext } from "@snooker/react";
import type { Frame, RoutineRun } from "@snooker/rules";
import { type CSSProperties, type ReactElement, useCallback, useEffect, useState } from "react";
import { type Question, useAnswer } from "../../play/use-answer";
import { percent } from "../../ui/words";
import { suggest, type Suggestion } from "./advice";
import { Tag } from "./tag";

const paintedIn = (colour: string): CSSProperties => ({ "--paint": colour }) as CSSProperties;

interface ShowMeProps {
  readonly frame: Frame;
  /** In a routine, the run whose goal the options have to serve. */
  readonly run: RoutineRun | undefined;
  /** Told of each option that the player takes up. */
  readonly onChoose: (option: RankedMove) => void;
}

/** The champion's best three options, as cards and as lines on the table. Pressing one sets the cue to it. */
export function ShowMe({ frame, run, onChoose }: ShowMeProps): ReactElement {
  const snooker = useSnookerContext();
  const question = useCallback<Question<Suggestion[]>>(
    (opponent, signal) => suggest(opponent, frame, run, signal),
    [frame, run],
  );
  const { answer: suggestions, error } = useAnswer(question);
  const [chosen, setChosen] = useState<Suggestion>();

  useEffect(() => {
    snooker.setActivity("placing");
    return () => {
      const { phase, placing } = snooker.getState();
      if (phase === "aiming" && !placing) snooker.setActivity("aiming");
    };
  }, [snooker]);

  useEffect(() => {
    const drawn = chosen ? [chosen] : (suggestions?.toReversed() ?? []);
    snooker.live.setState({
      paths: drawn.flatMap(({ colour, paths }) => paths.map(({ points }) => ({ colour, points }))),
    });
    return () => snooker.live.setState({ paths: [] });
  }, [snooker, suggestions, chosen]);

  const choose = (option: Suggestion): void => {
    if (option.move.kind !== "stroke") return snooker.submit(option.move);
    snooker.takeUp(option.move);
    snooker.setActivity("placing");
    setChosen(option);
    onChoose(option);
  };
  const chances = ({ pot, potChance, winChance }: Suggestion): string =>
    [pot && `Pot ${percent(potChance)}`, !run && `Win ${percent(winChance)}`].filter(Boolean).join(" · ");

  return (
    <div className="advice" role="group" aria-label="Best options" aria-live="polite">
      {!suggestions && <p>{error ? `The analysis failed. ${error}` : "Thinking…"}</p>}
      {suggestions?.length === 0 && <p>The champion finds no stroke that scores from here.</p>}
      {suggestions?.map((option, rank) => (
        <button
          key={rank}
          style={paintedIn(option.colour)}
          aria-pressed={option === chosen}
          onClick={() => choose(option)}
        >
          <i>{rank + 1}</i> <span>{option.label}</span> <small>{chances(option)}</small>
        </button>
      ))}
      {suggestions?.map((option, rank) => {
        const at = (chosen ?? option) === option && option.paths[0]?.points.at(-1);
        return (
          at && (
            <Tag key={rank} at={at} style={paintedIn(option.colour)}>
              <i>{rank + 1}</i>
              {!chosen && (
                <b>
                  {option.label} <small>{chances(option)}</small>
                </b>
              )}
            </Tag>
          )
        );
      })}
    </div>
  );
}
