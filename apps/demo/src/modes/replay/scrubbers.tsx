import { DELIVERY_TIME, restTime, useLive, useSnookerState } from "@snooker/react";
import type { Match } from "@snooker/rules";
import type { PointerEvent, ReactElement } from "react";
import { useStore } from "zustand";
import { frameNumber } from "../../services/timeline";
import type { ReplayFlow } from "./replay-flow";

/** Tuned: the finest step of time within a stroke, in seconds. */
const TIME_STEP = 0.01;

/** A slider that a pointer has left gives up the focus, so that the arrows go on stepping by move. */
function letGo({ currentTarget }: PointerEvent<HTMLInputElement>): void {
  currentTarget.blur();
}

function TimeSlider({ replay }: { readonly replay: ReplayFlow }): ReactElement {
  const simulation = useSnookerState((state) => state.simulation);
  const { live } = replay.table;
  const seconds = (playhead: number): string => `${Math.max(0, playhead).toFixed(2)} s`;
  const slider = useLive(live, (input: HTMLInputElement, { playhead }) => (input.value = String(playhead)));
  const reading = useLive(live, (figure: HTMLElement, { playhead }) => (figure.textContent = seconds(playhead)));
  return (
    <label className="scrubber">
      <span className="label">
        Time <b ref={reading} />
      </span>
      <input
        ref={slider}
        type="range"
        aria-label="Time"
        min={-DELIVERY_TIME}
        max={simulation ? restTime(simulation) : 1}
        step={TIME_STEP}
        disabled={!simulation}
        onChange={({ target }) => replay.scrub(target.valueAsNumber)}
        onPointerUp={letGo}
      />
    </label>
  );
}

/** One slider through the match's moves, and one through a stroke's time. */
export function Scrubbers({ replay, match }: { readonly replay: ReplayFlow; readonly match: Match }): ReactElement {
  const { frames } = match;
  const index = useStore(replay.store, (state) => state.index);
  const { frameIndex, moveIndex } = replay.place();
  const moves = frames[frameIndex]?.moves.length ?? 0;
  const place = moveIndex < moves ? `${moveIndex + 1} of ${moves}` : "End";
  const name = frames.length > 1 ? `Frame ${frameNumber(match, frameIndex)}` : "Move";
  return (
    <div className="scrubbers">
      <label className="scrubber">
        <span className="label">
          {name} <b>{place}</b>
        </span>
        <input
          type="range"
          aria-label="Move"
          aria-valuetext={`${name}: ${place}`}
          max={replay.stops.length - 1}
          value={index}
          onChange={({ target }) => replay.goTo(target.valueAsNumber)}
          onPointerUp={letGo}
        />
      </label>
      <TimeSlider replay={replay} />
    </div>
  );
}
