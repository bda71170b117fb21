import { ballPaint, COLOURS, REDS } from "@snooker/geometry";
import { BallDot, type Device, Prompt, Scoreboard, Tools, useKeys, useSnookerState } from "@snooker/react";
import { kindOf } from "@snooker/rules";
import { type CSSProperties, type ReactElement, useMemo } from "react";
import { useStore } from "zustand";
import { useShell } from "../../services/shell";
import { ToolButton } from "../../ui/tool-button";
import { racked } from "./arrangement";
import type { Arranger } from "./arranger";
import { PositionSheet } from "./position-sheet";

interface ArrangingControlsProps {
  readonly arranger: Arranger;
  readonly onPlayOn: () => void;
}

const HELP: Record<Device, string> = {
  mouse: "Drag any ball. Add one from the tray.",
  touch: "Drag any ball. Add one from the tray.",
  keyboard: "The arrows move the ringed ball; comma and full stop choose another.",
  gamepad: "The left stick moves the ringed ball.",
};

function Tray({ arranger }: Pick<ArrangingControlsProps, "arranger">): ReactElement {
  const layout = useSnookerState(({ frame }) => frame.layout);
  const held = useStore(arranger.held, ({ ball }) => ball && kindOf(ball));
  return (
    <div className="nominations tray" role="group" aria-label="Balls">
      {(["cue", "red", ...COLOURS] as const).map((ball) => {
        const spare = ball === "red" ? REDS.some((red) => !layout[red]) : !layout[ball];
        const name = `${spare ? "Add" : "Move"} ${ball === "cue" ? "cue ball" : ball}`;
        return (
          <button
            key={ball}
            className={spare ? "spare" : undefined}
            aria-label={name}
            title={name}
            aria-pressed={ball === held}
            onClick={() => arranger.add(ball)}
          >
            {ball === "cue" ? (
              <span className="dot" style={{ "--paint": ballPaint(ball) } as CSSProperties} />
            ) : (
              <BallDot ball={ball} />
            )}
          </button>
        );
      })}
    </div>
  );
}

/** The controls for changing the free table's position by hand. */
export function ArrangingControls({ arranger, onPlayOn }: ArrangingControlsProps): ReactElement {
  const shell = useShell();
  const frame = useSnookerState((state) => state.frame);
  const device = useSnookerState((state) => state.device);
  const held = useStore(arranger.held, ({ ball }) => ball);
  const keys = useMemo(
    () => ({
      Comma: () => arranger.pickNext(-1),
      Period: () => arranger.pickNext(1),
      Delete: () => arranger.remove(),
      Backspace: () => arranger.remove(),
      Enter: arranger.finish,
      Space: arranger.finish,
    }),
    [arranger],
  );
  useKeys(keys);
  return (
    <>
      <div className="caption">
        <p>
          <strong>Free table</strong> <span>{HELP[device]}</span>
        </p>
      </div>
      <p className="unseen" aria-live="polite">
        {held && `Holding ${held}`}
      </p>
      <div className="actions">
        <Tray arranger={arranger} />
        <div className="bar" role="group" aria-label="Position">
          <ToolButton icon="skip" label="Next" title="Next ball (full stop)" onClick={() => arranger.pickNext(1)} />
          <ToolButton
            icon="close"
            label="Remove"
            title="Remove (Delete)"
            disabled={!held}
            onClick={() => arranger.remove()}
          />
          <ToolButton icon="undo" label="Undo" onClick={arranger.undo} />
        </div>
      </div>
      <div className="power stack" role="group" aria-label="Free table">
        <ToolButton icon="clear" label="No reds" onClick={() => arranger.remove(REDS)} />
        <ToolButton icon="rack" label="Rack" onClick={() => arranger.change(racked(frame))} />
        <ToolButton
          icon="scores"
          label="Scores"
          onClick={() => shell.showSheet(<PositionSheet arranger={arranger} />)}
        />
        <ToolButton icon="versus" label="Play on" title="Against an opponent" onClick={onPlayOn} />
        <ToolButton icon="cue" label="Done" className="primary" title="Done (Enter)" onClick={arranger.finish} />
      </div>
      <Tools onMenu={shell.showMenu} />
      <Prompt />
      <Scoreboard label="Free table" />
    </>
  );
}
