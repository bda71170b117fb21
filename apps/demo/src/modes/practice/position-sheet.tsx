import { useSnookerState } from "@snooker/react";
import { type InHand, sideName } from "@snooker/rules";
import type { ReactElement } from "react";
import { useShell } from "../../services/shell";
import { NumberField, range } from "../../ui/number-field";
import { Options } from "../../ui/options";
import { Sheet } from "../../ui/sheet";
import { Switch } from "../../ui/switch";
import { capitalised } from "../../ui/words";
import { allowsFreeBall, possibleBallsOn } from "./arrangement";
import type { Arranger } from "./arranger";

/** Tuned: the highest score on offer, which is above any clearance. */
const HIGHEST_SCORE = 160;

const CUE_BALL: readonly (readonly [InHand, string])[] = [
  [false, "Where it lies"],
  ["D", "In the D"],
  ["table", "Anywhere"],
];

/** The rest of a position: the scores, the striker, the ball on and the cue ball. Each change takes effect at once. */
export function PositionSheet({ arranger }: { readonly arranger: Arranger }): ReactElement {
  const shell = useShell();
  const frame = useSnookerState((state) => state.frame);
  const { scores, players, striker, ballOn, inHand, freeBall, layout } = frame;
  const footer = (
    <button className="primary" onClick={shell.closeSheet}>
      Back to the table
    </button>
  );
  return (
    <Sheet title="Scores and ball on" footer={footer} wide>
      <div className="columns">
        <div>
          <div className="pair">
            {([0, 1] as const).map((side) => (
              <NumberField
                key={side}
                label={`Score of ${sideName(frame, side)}`}
                values={[...new Set([...range(0, HIGHEST_SCORE), scores[side]])]}
                value={scores[side]}
                onChange={(score) => arranger.change({ scores: side === 0 ? [score, scores[1]] : [scores[0], score] })}
              />
            ))}
          </div>
        </div>
        <Options
          legend="To play"
          options={players.map((name, seat) => [seat, name] as const)}
          value={striker}
          onChange={(striker) => arranger.change({ striker })}
        />
        <Options
          legend="Ball on"
          options={possibleBallsOn(frame).map(
            (ball) => [ball, ball === "colour" ? "Any colour" : capitalised(ball)] as const,
          )}
          value={ballOn}
          onChange={(ballOn) => arranger.change({ ballOn })}
        />
        <Options
          legend="Cue ball"
          options={CUE_BALL.filter(([hand]) => hand || layout.cue)}
          value={inHand}
          onChange={(inHand) => arranger.change({ inHand })}
        />
        {allowsFreeBall(frame) && (
          <Switch label="Free ball" checked={freeBall} onChange={(freeBall) => arranger.change({ freeBall })} />
        )}
      </div>
    </Sheet>
  );
}
