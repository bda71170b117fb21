import type { MatchSummary } from "@snooker/session/remote";
import { type FormEvent, type ReactElement, useEffect, useId, useState } from "react";
import { Problem } from "../../../ui/problem";
import { Sheet } from "../../../ui/sheet";
import type { Destination } from "../club/addresses";
import { ConnectionProblem, NameField } from "../club/fields";
import { useClub, useRequests } from "../club/hooks";
import type { Online } from "../club/online";
import { takeSeat } from "../club/take-seat";
import { forfeitWarning, termsLine } from "../club/terms";
import { type Found, lookUp } from "./look-up";

interface InvitationProps {
  readonly online: Online;
  readonly summary: MatchSummary;
}

function OpenInvitation({ online, summary: { players, terms, invitation } }: InvitationProps): ReactElement {
  const form = useId();
  const requests = useRequests(online);
  const accept = (event: FormEvent): void => {
    event.preventDefault();
    takeSeat(online, requests, String(invitation));
  };
  const footer = (
    <>
      <button onClick={online.shell.back}>Not now</button>
      <button className="primary" form={form} disabled={!requests.ready}>
        Take the seat
      </button>
    </>
  );
  return (
    <Sheet kicker={termsLine(terms)} title={`${players[0]} invites you`} onClose={online.shell.back} footer={footer}>
      <ConnectionProblem online={online} />
      <form id={form} onSubmit={accept}>
        <NameField />
      </form>
      <Problem>{requests.problem}</Problem>
      <p className="aside">The match begins when you take the seat. {forfeitWarning(terms)}</p>
    </Sheet>
  );
}

function UsedInvitation({ online, summary: { id, players, terms, status } }: InvitationProps): ReactElement {
  const requests = useRequests(online);
  const footer = (
    <button className="primary" disabled={!requests.ready} onClick={() => requests.open((club) => club.open(id))}>
      {status === "finished" ? "See the result" : "Watch"}
    </button>
  );
  return (
    <Sheet kicker={termsLine(terms)} title="The seat is taken" onClose={online.shell.back} footer={footer}>
      <ConnectionProblem online={online} />
      <p>
        <bdi>{players[0]}</bdi> and <bdi>{players[1]}</bdi> {status === "finished" ? "have played" : "are playing"} this
        match.
      </p>
      <p className="aside">If one of them is you, open the link in the browser in which you took the seat.</p>
      <Problem>{requests.problem}</Problem>
    </Sheet>
  );
}

interface ArrivalSheetProps {
  readonly online: Online;
  readonly destination: Destination;
}

/** Follows a link as soon as the server can be asked. A seat is taken only by a press. */
export function ArrivalSheet({ online, destination }: ArrivalSheetProps): ReactElement {
  const { shell } = online;
  const { club, status } = useClub(online);
  const [found, setFound] = useState<Exclude<Found, { kind: "match" }>>();
  const asking = status === "online" && !found;
  useEffect(() => {
    if (!asking) return;
    let wanted = true;
    void lookUp(club, destination).then((answer) => {
      if (answer.kind !== "match") return wanted && setFound(answer);
      return wanted ? online.show(answer.host) : answer.host.close();
    });
    return () => void (wanted = false);
  }, [asking, club, destination, online]);

  if (found?.kind === "invitation") {
    const Invitation = found.summary.status === "waiting" ? OpenInvitation : UsedInvitation;
    return <Invitation online={online} summary={found.summary} />;
  }
  const toLobby = (): void => {
    shell.back();
    online.showLobby();
  };
  const footer = found && (
    <button className="primary" onClick={found.final ? toLobby : () => setFound(undefined)}>
      {found.final ? "Go to the lobby" : "Try again"}
    </button>
  );
  return (
    <Sheet
      key={found?.kind}
      title={found ? "That link did not open" : "Play online"}
      onClose={shell.back}
      footer={footer}
    >
      <ConnectionProblem online={online} />
      <Problem>{found?.message}</Problem>
      {(asking || status === "connecting") && <p role="status">Asking the server…</p>}
    </Sheet>
  );
}
