import type { ReactElement } from "react";
import { useStore } from "zustand";
import { useShell } from "../../../services/shell";
import { Sheet } from "../../../ui/sheet";
import type { Scorer } from "../scoring/scorer";
import { ConcedeSheet } from "./concede-sheet";
import { ResultsSheet } from "./results-sheet";
import { SetUpSheet } from "./set-up-sheet";
import { BoardSummarySheet } from "./summary-sheet";

/** All that is wanted too seldom to have a key. */
export function MoreSheet({ scorer }: { readonly scorer: Scorer }): ReactElement {
  const shell = useShell();
  const { card, match } = useStore(scorer.store);
  const share = (): void => {
    scorer.share(true);
    shell.showSheet(import("./wall-sheet").then(({ WallSheet }) => <WallSheet scorer={scorer} />));
  };
  const reRack = (): void => {
    void scorer.play({ kind: "re-rack", agreed: true });
    shell.closeSheet();
  };
  return (
    <Sheet kicker="Score a real table" title="More">
      <div className="menu">
        <button className="primary" onClick={shell.closeSheet}>
          Back to the score
        </button>
        <button onClick={() => shell.showSheet(<BoardSummarySheet scorer={scorer} />)}>Summary</button>
        <button disabled={match.over} onClick={() => shell.showSheet(<ConcedeSheet scorer={scorer} />)}>
          Concede
        </button>
        <button disabled={match.over || !match.frames.at(-1)?.moves.length} onClick={reRack}>
          Re-rack
        </button>
        <button onClick={() => shell.showSheet(<SetUpSheet scorer={scorer} />)}>New match</button>
        <button onClick={() => shell.showSheet(<ResultsSheet scorer={scorer} />)}>Results</button>
        <button onClick={share}>{card.shared ? "Wall or stream" : "Share to a wall or stream"}</button>
        <button onClick={shell.showMenu}>Game menu</button>
      </div>
    </Sheet>
  );
}
