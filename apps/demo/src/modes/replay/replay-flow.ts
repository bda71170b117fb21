import { type CaptionText, DELIVERY_TIME, FAST, GUIDE_COLOURS, lastCaption } from "@snooker/react";
import { frameAt, type Match, matchAt, type MoveAt } from "@snooker/rules";
import { createStore, type StoreApi } from "zustand";
import { openTable, type OpenTable } from "../../play/open-table";
import { pathsOf, rehearse } from "../../play/trace";
import type { ReplayRequest } from "../../services/shell";
import { isBy, stopsOf, strokeAt } from "../../services/timeline";
import { drifts, sightsOf } from "./sights";

/** The speeds of a replay, in the order that they come round. */
const RATES = [1, 0.25, 0.1, FAST];
/** Tuned, in seconds: how long a playing replay rests before a stroke, and on any other stop. */
const BEFORE_STROKE = 0.9;
const ON_DECISION = 1.5;

/** Where a replay is. The time within a stroke is the table's playhead. */
export interface ReplayState {
  /** Into `stops`. */
  readonly index: number;
  readonly playing: boolean;
  readonly rate: number;
  readonly paths: boolean;
}

/** A match being watched again, with its table. */
export interface ReplayFlow extends OpenTable {
  readonly store: StoreApi<ReplayState>;
  readonly stops: readonly MoveAt[];
  /** The stop that it is at. */
  place(): MoveAt;
  /** Puts the table as it was stored at a stop, whatever the engine made of the stroke before. */
  goTo(index: number): void;
  /** Stops at the next move (1) or the one before (−1). From the middle of a stroke, back is to its start. */
  step(way: 1 | -1): void;
  /** Holds the stroke at this many seconds after the strike. */
  scrub(playhead: number): void;
  /** Plays or pauses. At the end, it plays from the start. */
  togglePlaying(): void;
  nextRate(): void;
  togglePaths(): void;
}

/** In a routine nobody receives a penalty or wins a frame, so only a foul's reason is said. */
function soloCaption(match: Match): CaptionText | undefined {
  const { reason, foul } = lastCaption(match) ?? {};
  return foul ? { calls: "Foul", spoken: "", reason, foul } : undefined;
}

/** Starts playing a match from one of its moves. */
export function startReplay({
  seated: { match },
  from = { frameIndex: 0, moveIndex: 0 },
  once,
  run,
}: ReplayRequest): ReplayFlow {
  const open = openTable({ host: null, match });
  const { table } = open;
  const stops = stopsOf(match);
  const store = createStore<ReplayState>(() => ({ index: 0, playing: false, rate: 1, paths: true }));
  const place = (): MoveAt => stops[store.getState().index] ?? from;
  const first = stops.findLastIndex((at) => isBy(at, from));
  let paused = false;
  let hold: (() => void) | undefined;

  function drawPaths(): void {
    const { simulation } = table.getState();
    const paths = simulation && store.getState().paths ? pathsOf(simulation) : [];
    table.live.setState({
      paths: paths.map(({ ball, points }) => ({ colour: GUIDE_COLOURS[ball === "cue" ? "cue" : "object"], points })),
    });
  }

  function showStop(): void {
    const at = place();
    const frame = frameAt(match, at.frameIndex, at.moveIndex);
    const shown = matchAt(match, at.frameIndex, at.moveIndex);
    const stroke = strokeAt(match, at);
    const simulation = stroke && rehearse(frame, stroke);
    const caption = at.moveIndex > 0 ? (run ? soloCaption : lastCaption)(shown) : undefined;
    table.exhibit({ match: shown, frame, caption, stroke, simulation });
    table.live.setState({
      playhead: -BEFORE_STROKE,
      pottingLine: undefined,
      ...(simulation && sightsOf(simulation, frame.table)),
    });
    drawPaths();

    const stored = match.frames[at.frameIndex]?.moves[at.moveIndex]?.outcome;
    const differs = stored && (!simulation || drifts(simulation.outcome.layout, stored.layout));
    table.hint(
      differs ? "This stroke ran differently when it was played. The replay cuts to the real result." : undefined,
    );
  }

  /** Runs the stop that is on the table, and goes on to the next. Returns a function that holds it. */
  function runStop(): () => void {
    const { index } = store.getState();
    const onward = (): void => goTo(index + 1, !(once && index === first));
    const { simulation } = table.getState();
    if (!simulation) {
      const timer = setTimeout(onward, 1000 * ON_DECISION);
      return () => clearTimeout(timer);
    }
    // Slow motion starts with the cue, and not with the wait before it.
    const pace = (time: number): number => Math.max(store.getState().rate, time < -DELIVERY_TIME ? 1 : 0);
    return table.playBack(simulation, onward, { from: table.live.getState().playhead, pace });
  }

  function setPlaying(playing: boolean): void {
    hold?.();
    if (playing !== store.getState().playing) store.setState({ playing });
    hold = playing && !paused ? runStop() : undefined;
  }

  function goTo(wanted: number, playing = false): void {
    const index = Math.max(0, Math.min(wanted, stops.length - 1));
    setPlaying(false);
    store.setState({ index });
    showStop();
    setPlaying(playing && index < stops.length - 1);
  }

  goTo(first, true);
  return {
    ...open,
    store,
    stops,
    place,
    goTo: (index) => goTo(index),
    step(way) {
      const begun = way < 0 && table.getState().simulation && table.live.getState().playhead > 0;
      goTo(store.getState().index + (begun ? 0 : way));
    },
    scrub(playhead) {
      setPlaying(false);
      table.live.setState({ playhead });
    },
    togglePlaying() {
      const { playing, index } = store.getState();
      if (index === stops.length - 1) goTo(0, true);
      else setPlaying(!playing);
    },
    nextRate: () => store.setState(({ rate }) => ({ rate: RATES[RATES.indexOf(rate) + 1] ?? 1 })),
    togglePaths() {
      store.setState(({ paths }) => ({ paths: !paths }));
      drawPaths();
    },
    setPaused(value) {
      open.setPaused(value);
      if (paused === value) return;
      paused = value;
      setPlaying(store.getState().playing);
    },
    leave() {
      hold?.();
      open.leave();
    },
  };
}
