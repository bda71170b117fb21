import { type Phrase, PHRASES } from "@snooker/session/remote";
import { type ReactElement, useEffect, useState } from "react";
import { useStore } from "zustand";
import { AddressField } from "../../../features/share/link-field";
import { Sheet } from "../../../ui/sheet";
import { Switch } from "../../../ui/switch";
import { linkTo } from "../club/addresses";
import { changeProfile, useProfile } from "../club/profile";
import { opponentName } from "../club/seats";
import { termsLine } from "../club/terms";
import type { TableFlow } from "./table-flow";

interface TableSheetProps {
  readonly flow: TableFlow;
}

/** The phrases that a player can say, and the switch that hides other people's. */
export function TalkSheet({ flow: { online, host, report } }: TableSheetProps): ReactElement {
  const muted = useProfile((profile) => profile.muted);
  const say = (phrase: Phrase): void => {
    online.shell.closeSheet();
    report(host.say(phrase));
  };
  return (
    <Sheet title="Talk">
      {host.seats.length > 0 && (
        <div className="menu">
          {(Object.keys(PHRASES) as Phrase[]).map((phrase) => (
            <button key={phrase} onClick={() => say(phrase)}>
              {PHRASES[phrase]}
            </button>
          ))}
        </div>
      )}
      <Switch label="Mute what others say" checked={muted} onChange={(muted) => changeProfile({ muted })} />
    </Sheet>
  );
}

/** A second thought before a re-rack is offered or agreed to. */
export function ReRackSheet({ flow: { online, host, store, report } }: TableSheetProps): ReactElement {
  const { closeSheet } = online.shell;
  const { details, connection } = useStore(store);
  const { offer } = details;
  const own = offer !== null && host.seats.includes(offer.seat);
  const [{ match }] = useState(host.getState);
  // After another move it is no longer the position that the player was asked about.
  useEffect(() => host.subscribe(closeSheet), [host, closeSheet]);

  const answer = (agree: boolean): void => {
    closeSheet();
    if (agree) report(host.offer("re-rack"));
    else if (offer) report(host.decline());
  };
  const footer = (
    <>
      {!own && (
        <button key={offer ? "agree" : "offer"} disabled={connection.status !== "online"} onClick={() => answer(true)}>
          {offer ? "Agree to re-rack" : "Offer a re-rack"}
        </button>
      )}
      <button className="primary" onClick={() => answer(false)}>
        {own ? "Take back the offer" : "Play on"}
      </button>
    </>
  );
  return (
    <Sheet title={offer && !own ? `${opponentName(host)} offers a re-rack` : "Re-rack?"} footer={footer}>
      <p>
        If you both agree, this frame starts again, and its score of {match.frame.scores.join("–")} is wiped. An offer
        lapses at the next move.
      </p>
    </Sheet>
  );
}

/** The link by which anybody can watch a match. */
export function WatchLinkSheet({ flow: { host } }: TableSheetProps): ReactElement {
  const { terms } = host.getDetails();
  return (
    <Sheet kicker={terms ? termsLine(terms) : undefined} title="Link to watch">
      <AddressField
        url={linkTo({ kind: "match", code: host.id })}
        note="Anybody who has it can watch. It gives nobody a seat."
      />
    </Sheet>
  );
}
