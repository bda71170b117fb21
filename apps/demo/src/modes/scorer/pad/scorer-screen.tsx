import "./pad.css";
import { Icon } from "@snooker/react";
import { type ReactElement, useState } from "react";
import { useStore } from "zustand";
import { useShell } from "../../../services/shell";
import { Board } from "../board/board";
import { captionOf, lastFrameIndex } from "../board/caption";
import { useAwake } from "../board/use-awake";
import { createTapFilter } from "../scoring/double-tap";
import type { ScoreMatch } from "../scoring/scorecard";
import type { Scorer } from "../scoring/scorer";
import { TapFilterContext } from "./key";
import { ScoringKeys } from "./scoring-keys";
import { loadSheet, type SheetName } from "./sheets";
import { useShortcuts } from "./use-shortcuts";

const DRAWINGS = {
  Undo: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  Redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  Total: "M18 5H6l7 7-7 7h12",
  Correct: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  More: "M4 7h16M4 12h16M4 17h16",
};

/** The whole screen: the board, and the keys beneath it or beside it. */
export function ScorerScreen({ scorer }: { readonly scorer: Scorer }): ReactElement {
  const shell = useShell();
  const { match, card, wall } = useStore(scorer.store);
  const [filter] = useState(createTapFilter);
  // A finished frame stays on the board until Next frame is pressed.
  const [racked, setRacked] = useState<ScoreMatch>();
  const frameIndex = racked === match ? match.frames.length - 1 : lastFrameIndex(match);
  const playing = !match.over && frameIndex === match.frames.length - 1;
  const caption = captionOf(match, frameIndex);
  useAwake();
  useShortcuts();

  const opener = (name: SheetName) => () => shell.showSheet(loadSheet(name, scorer));
  const tool = (label: keyof typeof DRAWINGS, shortcut: string, onClick: () => void, lit = true): ReactElement => (
    <button aria-keyshortcuts={shortcut} disabled={!lit} onClick={onClick}>
      <Icon path={DRAWINGS[label]} />
      {label}
    </button>
  );
  return (
    <div className="scorer">
      <Board
        match={match}
        frameIndex={frameIndex}
        note={card.shared && (wall?.upToDate ? "Wall: live" : "Wall: waiting")}
      />
      <section className="keypad" aria-label="Scoring">
        {playing ? (
          <TapFilterContext value={filter}>
            <ScoringKeys scorer={scorer} match={match} caption={caption} />
          </TapFilterContext>
        ) : (
          <div className="interval">
            <p role="alert">{caption}</p>
            <button aria-keyshortcuts="S" onClick={opener("summary")}>
              Summary
            </button>
            <button
              className="primary"
              aria-keyshortcuts="N"
              onClick={match.over ? opener("setUp") : () => setRacked(match)}
            >
              {match.over ? "New match" : "Next frame"}
            </button>
          </div>
        )}
        <div className="tool-keys">
          {tool("Undo", "Z", scorer.undo, card.played > 0)}
          {tool("Redo", "Y", scorer.redo, card.played < card.taps.length)}
          {tool("Total", "T", opener("total"), playing)}
          {tool("Correct", "C", opener("correct"), playing)}
          {tool("More", "O", opener("more"))}
        </div>
      </section>
    </div>
  );
}
