import { opponentOf, type Side, sideName } from "@snooker/rules";
import { type ReactElement, useState } from "react";
import { Options } from "../../../ui/options";
import { SIDES } from "../board/board";
import type { Scorer } from "../scoring/scorer";
import { MoveSheet } from "./move-sheet";

/** Either side gives up the frame or the match, at any score. It starts with the side that is behind. */
export function ConcedeSheet({ scorer }: { readonly scorer: Scorer }): ReactElement {
  const [{ match }] = useState(scorer.store.getState);
  const [side, setSide] = useState<Side>(match.frame.scores[0] > match.frame.scores[1] ? 1 : 0);
  const [scope, setScope] = useState<"frame" | "match">("frame");
  return (
    <MoveSheet
      scorer={scorer}
      match={match}
      title="Concede"
      action={`Concede the ${scope}`}
      move={{ kind: "resign", side, scope }}
    >
      <Options
        legend="Who concedes"
        options={SIDES.map((each) => [each, sideName(match, each)] as const)}
        value={side}
        onChange={setSide}
      />
      <Options
        legend="What"
        options={[
          ["frame", `Frame ${match.frames.length}`],
          ["match", "The match"],
        ]}
        value={scope}
        onChange={setScope}
      />
      <p className="aside">
        It goes to <bdi>{sideName(match, opponentOf(side))}</bdi>, with the points as they stand.
      </p>
    </MoveSheet>
  );
}
