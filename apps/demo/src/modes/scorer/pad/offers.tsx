import { choices } from "@snooker/rules";
import type { ReactElement } from "react";
import { foulCalls } from "../scoring/moves";
import type { ScoreMatch } from "../scoring/scorecard";
import type { ScoreMove, Scorer } from "../scoring/scorer";
import { Key } from "./key";

const CALLS = [
  ["miss", "Miss", "M"],
  ["fullBall", "Full ball", "V"],
  ["freeBall", "Free ball", "B"],
  ["redDown", "Red down", "D"],
] as const;

/** What the referee offers now, beside a stroke. After a foul each keeps its place, lit or not. */
export function Offers({ scorer, match }: { readonly scorer: Scorer; readonly match: ScoreMatch }): ReactElement {
  const { frame } = match;
  const open = choices(frame);
  const offer = (label: string, shortcut: string, move: ScoreMove, lit = true): ReactElement => (
    <Key key={shortcut} shortcut={shortcut} onPress={lit && (() => scorer.play(move))}>
      <bdi>{label}</bdi>
    </Key>
  );
  if (frame.lots) {
    return <>{frame.players.map((name, player) => offer(name, "ABDG".charAt(player), { kind: "lots", player }))}</>;
  }
  if (!frame.afterFoul) {
    return (
      <>
        {frame.estimated && offer("Table cleared", "K", { kind: "correct", colours: [] })}
        {open.includes("claim") && offer("Claim the frame", "W", { kind: "claim" })}
        {open.includes("concede") && offer("Concede the frame", "Q", { kind: "concede" })}
      </>
    );
  }
  const calls = foulCalls(match);
  return (
    <>
      {CALLS.map(([name, label, shortcut]) => {
        const call = calls[name];
        const amended = call?.amended;
        return (
          call && (
            <Key
              key={name}
              shortcut={shortcut}
              aria-pressed={call.made}
              onPress={amended && (() => scorer.amend(amended))}
            >
              {label}
            </Key>
          )
        );
      })}
      {offer("Play again", "A", { kind: "play-again" })}
      {match.missRule && offer("Replace", "R", { kind: "replace" }, open.includes("replace"))}
    </>
  );
}
