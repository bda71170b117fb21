import { PHRASES } from "@snooker/session/remote";
import { type ReactElement, useEffect, useState } from "react";
import { useStore } from "zustand";
import type { TableFlow } from "./table-flow";

interface SeatProps {
  readonly flow: TableFlow;
  readonly seat: number;
}

/** The time that a player who has gone has left to come back, if it is being counted. */
function Countdown({ flow, seat }: SeatProps): ReactElement {
  const [left, setLeft] = useState(() => flow.host.forfeitIn(seat));
  useEffect(() => {
    const timer = setInterval(() => setLeft(flow.host.forfeitIn(seat)), 1000);
    return () => clearInterval(timer);
  }, [flow, seat]);
  const seconds = Math.ceil(left ?? 0);
  return <span role="timer">{left !== undefined && `, loses in ${seconds} s`}</span>;
}

function SeatPresence({ flow, seat }: SeatProps): ReactElement {
  const { details, said } = useStore(flow.store);
  const { connected, offer, status } = details;
  const own = flow.host.seats.includes(seat);
  const here = own || connected[seat] === true;
  const phrase = said[seat];
  let words = own ? "You" : here ? "Connected" : "Away";
  const offering = here && offer?.seat === seat;
  if (offering) words = `${own ? "You offer" : "Offers"} a ${offer.kind}`;
  if (status === "waiting" && seat > 0) words = "Empty seat";
  return (
    <p className={`side-${seat}${here ? " here" : ""}${offering ? " offering" : ""}`}>
      <span className="unseen">{flow.host.getState().match.players[seat]}: </span>
      {phrase ? <q>{PHRASES[phrase]}</q> : words}
      {!here && <Countdown flow={flow} seat={seat} />}
    </p>
  );
}

/** A line over the scoreboard: who is connected, what they have just said or offered, and how many are watching. */
export function Presence({ flow }: { readonly flow: TableFlow }): ReactElement {
  const { details, connection } = useStore(flow.store);
  const lost = connection.status === "refused" ? "Not connected" : "No connection. Trying again…";
  return (
    <div className="presence" role="status" aria-label="Players">
      {connection.status === "online" ? (
        <>
          <SeatPresence flow={flow} seat={0} />
          <span aria-live="off">{details.watchers > 0 && `${details.watchers} watching`}</span>
          <SeatPresence flow={flow} seat={1} />
        </>
      ) : (
        <strong>{lost}</strong>
      )}
    </div>
  );
}
