import "./wall.css";
import { ScoreStrip } from "@snooker/react";
import { frameAt } from "@snooker/rules";
import { createClub } from "@snooker/session/remote";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { serverAddress } from "../../../services/server";
import type { Mode } from "../../../services/shell";
import { Board } from "../board/board";
import { captionOf, lastFrameIndex } from "../board/caption";
import { useAwake } from "../board/use-awake";
import { watch, type Watching } from "./watch";

/** Tuned: how many finished frames the wall has room to list. */
const FRAMES_LISTED = 6;

function Wall({ match, trouble }: Watching): ReactElement {
  useAwake();
  const fullScreen = document.fullscreenEnabled && (
    <button onClick={() => void document.documentElement.requestFullscreen().catch(() => undefined)}>
      Full screen
    </button>
  );
  if (!match) {
    return (
      <div className="wall empty">
        <h1>Snooker</h1>
        <p role="status">{trouble}</p>
        {fullScreen}
      </div>
    );
  }
  const frameIndex = lastFrameIndex(match);
  const results = match.frames
    .map((_, index) => frameAt(match, index))
    .flatMap(({ over, scores }) => (over ? [scores.join("–")] : []));
  return (
    <div className="wall">
      <Board match={match} frameIndex={frameIndex} note={trouble ?? "Live"} />
      <footer>
        <p role="status">{match.frame.lots ? "Re-spotted black." : captionOf(match, frameIndex)}</p>
        <p>{results.slice(-FRAMES_LISTED).join(" · ")}</p>
        {fullScreen}
      </footer>
    </div>
  );
}

/** With no score it draws nothing, as it lies over somebody's picture. */
function Strip({ match, trouble }: Watching): ReactElement {
  return (
    <div className="stream-strip">
      <p role="status" className={match && trouble ? undefined : "unseen"}>
        {trouble}
      </p>
      {match && <ScoreStrip match={match} frame={frameAt(match, lastFrameIndex(match))} />}
    </div>
  );
}

/** The mode that "#wall=ID" or "#strip=ID" opens. It has no seat and no token, so it can change nothing. */
export function watcherMode(address: string): Mode {
  const club = createClub(serverAddress());
  const store = watch(club, /=([a-z\d]*)/i.exec(address)?.[1] ?? "");
  const Screen = /^#strip/i.test(address) ? Strip : Wall;
  function Controls(): ReactElement {
    return <Screen {...useStore(store)} />;
  }
  return { name: "the wall display", pauses: false, address, Controls, leave: () => club.close() };
}
