import { type Level, LEVELS } from "@snooker/ai";
import { type ReactElement, useMemo, useState } from "react";
import { levelIn, type SeatedMatch } from "../../services/seated-match";
import { useShell } from "../../services/shell";
import { Options } from "../../ui/options";
import { Sheet } from "../../ui/sheet";
import { capitalised } from "../../ui/words";
import { takenOver } from "./take-over";

const OPPONENTS = [[null, "Person"] as const, ...LEVELS.map((level) => [level, capitalised(level)] as const)];

interface PlayOnSheetProps {
  /** As far as the table shows it. */
  readonly seated: SeatedMatch;
  /** It is from a replay, so the new match is a copy, and the position may be practised instead. */
  readonly replayed?: boolean;
}

/** Takes over as the striker, from a replay or the free table, in a match of its own. */
export function PlayOnSheet({ seated, replayed }: PlayOnSheetProps): ReactElement {
  const shell = useShell();
  const [opponent, setOpponent] = useState<Level | null>(levelIn(seated) ?? "club");
  const taken = useMemo(() => takenOver(seated, opponent), [seated, opponent]);
  const { players, striker } = taken.match.frame;
  const practise = (): void => void shell.open("practice", { frame: seated.match.frame }, { over: true });
  const footer = (
    <>
      {replayed && <button onClick={practise}>Practise it</button>}
      <button className="primary" onClick={() => void shell.open("match", { seated: { ...taken, copy: replayed } })}>
        Play on
      </button>
    </>
  );
  return (
    <Sheet title="Play on from here" footer={footer} wide>
      <p>
        You play the next stroke, as <bdi>{players[striker]}</bdi>. It is saved as a new match, and every other stays
        under Saved matches.
      </p>
      <div className="wrapping">
        <Options<Level | null> legend="Against" options={OPPONENTS} value={opponent} onChange={setOpponent} />
      </div>
    </Sheet>
  );
}
