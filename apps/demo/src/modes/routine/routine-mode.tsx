import { Choices } from "@snooker/react";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { CoachBar } from "../../features/coach/coach-bar";
import { PracticeSheet } from "../../features/coach/practice-sheet";
import { RoutineBoard } from "../../features/coach/routine-board";
import { openReplay, StudyButtons, type Subject } from "../../features/study/study";
import { PlayingControls } from "../../features/table/playing-controls";
import { withPeople } from "../../services/seated-match";
import type { Mode, ModeRequests, Shell } from "../../services/shell";
import { lastStroke } from "../../services/timeline";
import { Sheet } from "../../ui/sheet";
import { ToolButton } from "../../ui/tool-button";
import { beginRoutine } from "./routine-flow";

/** One go at a practice routine, against the personal best. */
export function createRoutineMode(shell: Shell, request: ModeRequests["routine"]): Mode {
  const { store, ...flow } = beginRoutine(shell, request);
  const restart = (): void => void shell.open("routine", request);
  const showRoutines = (): void => shell.showSheet(<PracticeSheet />);
  const subject = (): Subject => {
    const { run, last } = store.getState();
    const { frame, match } = flow.table.getState();
    return { seated: withPeople(last?.match ?? match), at: last && lastStroke(last.match), frame, run };
  };

  function Controls(): ReactElement {
    const { run, best } = useStore(store);
    return (
      <PlayingControls>
        <Choices offers={false}>
          {!run.over && (
            <CoachBar run={run}>
              <ToolButton icon="retry" label="Restart" onClick={restart} />
              <ToolButton icon="scores" label="Routines" onClick={showRoutines} />
            </CoachBar>
          )}
        </Choices>
        <RoutineBoard run={run} best={best} />
      </PlayingControls>
    );
  }

  function Result(): ReactElement | null {
    const { run, best, last } = useStore(store);
    if (!run.over) return null;
    const footer = (
      <>
        <button onClick={shell.back}>Leave</button>
        <button onClick={showRoutines}>Routines</button>
        <button className="primary" onClick={restart}>
          Again
        </button>
      </>
    );
    return (
      <Sheet
        kicker={run.routine.name}
        title={run.score > best ? "A personal best" : "End of the run"}
        onClose={shell.showMenu}
        footer={footer}
      >
        <p className="result">
          <span className={run.score > best ? "won" : undefined}>This run</span>
          <b>{run.score}</b>
          <b>{best}</b>
          <bdi>Best before</bdi>
        </p>
        <p className="aside">
          {last?.caption.reason?.explanation} {run.routine.goal}
        </p>
        <button onClick={() => openReplay(shell, subject())}>Replay the last stroke</button>
      </Sheet>
    );
  }

  return {
    ...flow,
    name: "the routine",
    pauses: true,
    Controls,
    MenuItems: () => <StudyButtons subject={subject()} />,
    Result,
  };
}
