import { useSnookerState } from "@snooker/react";
import { opponentOf, sideName } from "@snooker/rules";
import { ABSENCE_LIMIT, type Forfeit, TIMEOUT_LIMIT } from "@snooker/session/remote";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { StudyButtons } from "../../../features/study/study";
import { SummarySheet } from "../../../features/table/summary-sheet";
import { downloadMatch } from "../../../services/download";
import { withPeople } from "../../../services/seated-match";
import { lastStroke } from "../../../services/timeline";
import { isFast } from "../club/terms";
import { Presence } from "./presence";
import type { TableFlow } from "./table-flow";

const FORFEITS: Record<Forfeit, string> = {
  absent: `was away for ${ABSENCE_LIMIT / 60} minutes`,
  timeouts: `ran out of time ${TIMEOUT_LIMIT} times in a row`,
};

/** Replay, Review and the rest. There are none until the match is over. */
export function Study({ flow }: { readonly flow: TableFlow }): ReactElement | null {
  const match = useSnookerState((state) => state.match, flow.table);
  const frame = useSnookerState((state) => state.frame, flow.table);
  return match.over ? <StudyButtons subject={{ seated: withPeople(match), at: lastStroke(match), frame }} /> : null;
}

/** Each meaning has a button of its own, so the press guard holds back a press that was meant for the last. */
function RematchButtons({ flow }: { readonly flow: TableFlow }): ReactElement | null {
  const { online, host, report } = flow;
  const { details, connection } = useStore(flow.store);
  const { offer, rematch, connected, terms } = details;
  const offline = connection.status !== "online";
  const seated = host.seats.length > 0;
  if (rematch) {
    return (
      <button key="go" className="primary" onClick={() => online.goTo({ kind: "match", code: rematch })}>
        {seated ? "Go to the rematch" : "Watch the rematch"}
      </button>
    );
  }
  if (!seated) return null;
  if (offer && host.seats.includes(offer.seat)) {
    return (
      <button key="take back" disabled={offline} onClick={() => report(host.decline())}>
        Take back the offer
      </button>
    );
  }
  // Whoever offered it and closed the page would lose it unawares.
  const deserted = offer !== null && isFast(terms) && !connected[offer.seat];
  return (
    <>
      {offer && (
        <button disabled={offline} onClick={() => report(host.decline())}>
          Decline
        </button>
      )}
      <button
        key={offer ? "accept" : "offer"}
        className="primary"
        disabled={offline || deserted}
        onClick={() => report(host.offer("rematch"))}
      >
        {offer ? "Accept rematch" : "Offer a rematch"}
      </button>
    </>
  );
}

/** The summary of a frame or of the match. */
export function ResultSheet({ flow }: { readonly flow: TableFlow }): ReactElement {
  const { online, host, report } = flow;
  const match = useSnookerState((state) => state.match);
  const forfeit = useStore(flow.store, ({ details }) => details.forfeit);
  const afterMatch = (
    <>
      <button onClick={online.showLobby}>Lobby</button>
      <RematchButtons flow={flow} />
    </>
  );
  return (
    <SummarySheet afterMatch={afterMatch}>
      {forfeit && match.winner !== null && (
        <p className="aside whole-row">
          <bdi>{sideName(match, opponentOf(match.winner))}</bdi> {FORFEITS[forfeit]}, which counts as resigning.
        </p>
      )}
      <Presence flow={flow} />
      <Study flow={flow} />
      {match.over && <button onClick={() => downloadMatch(withPeople(match))}>Download</button>}
      {host.seats.length > 0 && <button onClick={() => report(host.say("well-played"))}>Say “Well played”</button>}
    </SummarySheet>
  );
}
