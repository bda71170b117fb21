import { Prompt, Scoreboard, Tools, useKeys, useSnookerState } from "@snooker/react";
import { matchAt } from "@snooker/rules";
import { type ReactElement, useState } from "react";
import { useStore } from "zustand";
import { RoutineBoard } from "../../features/coach/routine-board";
import { CitedCaption } from "../../features/help/cited-caption";
import { showPlayOn } from "../../features/set-up/open-set-up";
import { showReview, showShare, type Subject } from "../../features/study/study";
import { type Mode, type ReplayRequest, type Shell, wayBack } from "../../services/shell";
import { lastStroke, strokeAt } from "../../services/timeline";
import { ToolButton } from "../../ui/tool-button";
import { startReplay } from "./replay-flow";
import { Scrubbers } from "./scrubbers";
import { StrokeCard } from "./stroke-card";

/** A button that takes no second press while its first is being acted on. */
function Onward({ label, run }: NonNullable<ReplayRequest["onward"]>): ReactElement {
  const [busy, setBusy] = useState(false);
  const press = (): void => {
    setBusy(true);
    void run().finally(() => setBusy(false));
  };
  return (
    <button className="primary" disabled={busy} onClick={press}>
      {label}
    </button>
  );
}

/** A match, watched again. Its controls take the places of the cue's. */
export function createReplayMode(shell: Shell, request: ReplayRequest): Mode {
  const { seated, run, once, onward } = request;
  const { match } = seated;
  const replay = startReplay(request);
  const { table, position, setPaused, leave } = replay;
  const keys = {
    Space: replay.togglePlaying,
    ArrowLeft: () => replay.step(-1),
    ArrowRight: () => replay.step(1),
    KeyF: replay.nextRate,
    KeyG: replay.togglePaths,
  };
  const subject = (): Subject => {
    return { seated, at: lastStroke(match, replay.place()) ?? lastStroke(match), frame: table.getState().frame, run };
  };
  // One move is replayed for a review, which is waiting beneath.
  const review = (): void => (once ? shell.back() : showReview(shell, subject()));
  function takeOver(): void {
    const { frameIndex, moveIndex } = replay.place();
    const soFar = matchAt(match, frameIndex, moveIndex);
    if (run) void shell.open("practice", { frame: soFar.frame }, { over: true });
    else showPlayOn(shell, { ...seated, match: soFar }, { replayed: true });
  }

  function Controls(): ReactElement {
    const { playing, rate, paths } = useStore(replay.store);
    const back = useStore(shell.store, wayBack);
    const over = useSnookerState(({ frame }) => frame.over);
    useKeys(keys);
    return (
      <>
        <CitedCaption />
        <div className="actions transport" role="group" aria-label="Replay">
          <ToolButton icon="back" label="Back" title="Back a move (←)" onClick={keys.ArrowLeft} />
          <ToolButton
            icon={playing ? "pause" : "play"}
            label={playing ? "Pause" : "Play"}
            title="Play or pause (Space)"
            onClick={keys.Space}
          />
          <ToolButton icon="skip" label="Next" title="On a move (→)" onClick={keys.ArrowRight} />
          <ToolButton
            icon="slow"
            label={`${rate}×`}
            aria-label={`Speed: ${rate}×`}
            title="Speed (F)"
            onClick={keys.KeyF}
          />
          {onward && <Onward {...onward} />}
          <Scrubbers replay={replay} match={match} />
        </div>
        <StrokeCard stroke={strokeAt(match, replay.place())} />
        <div className="power stack" role="group" aria-label="This replay">
          <ToolButton icon="path" label="Paths" title="Paths (G)" aria-pressed={paths} onClick={keys.KeyG} />
          {!run && <ToolButton icon="graph" label="Review" disabled={!lastStroke(match)} onClick={review} />}
          <ToolButton icon="share" label="Share" onClick={() => showShare(shell, subject())} />
          <ToolButton icon="cue" label="Take over" disabled={over} onClick={takeOver} />
          <ToolButton icon="close" label="Leave" title={back} onClick={shell.back} />
        </div>
        <Tools onMenu={shell.showMenu} />
        <Prompt />
        {run ? <RoutineBoard run={run} /> : <Scoreboard />}
      </>
    );
  }

  const MenuItems = (): ReactElement => <button onClick={() => showShare(shell, subject())}>Share</button>;
  return { name: "the replay", pauses: true, table, Controls, MenuItems, position, setPaused, leave };
}
