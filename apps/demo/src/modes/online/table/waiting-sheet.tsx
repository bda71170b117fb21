import { type ReactElement, useState } from "react";
import { useStore } from "zustand";
import { AddressField } from "../../../features/share/link-field";
import { newSeatedMatch } from "../../../services/new-match";
import { Problem } from "../../../ui/problem";
import { Sheet } from "../../../ui/sheet";
import { linkTo } from "../club/addresses";
import { ConnectionProblem } from "../club/fields";
import { forfeitWarning, termsLine } from "../club/terms";
import { QrCode } from "../../../features/share/qr-code";
import type { TableFlow } from "./table-flow";

const THIS_DEVICE = ["localhost", "127.0.0.1", "[::1]"];

function leaveForLobby({ online }: TableFlow): void {
  online.shell.showTitle();
  online.showLobby();
}

/** What lies over a table that has no match yet: its invitation, or why there is nothing to see. */
export function WaitingSheet({ flow }: { readonly flow: TableFlow }): ReactElement {
  const { online, host } = flow;
  const { shell } = online;
  const { details, connection } = useStore(flow.store);
  const { status, terms, invitation } = details;
  const [problem, setProblem] = useState<string>();
  const [name] = host.getState().match.players;

  if (status === "withdrawn" || !terms || !invitation) {
    const lobby = (
      <button key={status} className="primary" onClick={() => leaveForLobby(flow)}>
        Go to the lobby
      </button>
    );
    return (
      <Sheet
        title={status === "withdrawn" ? "This table is closed" : "Not begun yet"}
        onClose={shell.showMenu}
        footer={lobby}
      >
        {status === "withdrawn" ? (
          <p>It was withdrawn, or was left for too long, before anybody took the other seat.</p>
        ) : (
          <p>
            <bdi>{name}</bdi> is waiting for an opponent, and you will see the match when it begins. To take the seat,
            ask for the invitation.
          </p>
        )}
      </Sheet>
    );
  }

  const link = linkTo({ kind: "join", code: invitation });
  const withdraw = async (): Promise<void> => {
    const answer = await host.withdraw();
    if (!answer.ok) setProblem(answer.error.message);
    else if (shell.store.getState().layers.at(-1)?.mode.table === flow.table) leaveForLobby(flow);
  };
  const playComputer = (): void => {
    const seated = newSeatedMatch([null, "club"], [name ?? ""], {
      variant: terms.variant === "shootOut" ? "standard" : terms.variant,
    });
    void shell.open("match", { seated });
  };
  const footer = (
    <>
      <button disabled={connection.status !== "online"} onClick={() => void withdraw()}>
        Withdraw
      </button>
      <button onClick={playComputer}>Play the computer</button>
    </>
  );
  return (
    <Sheet
      kicker={termsLine(terms)}
      title={terms.listed ? "Waiting for an opponent" : "Invite your friend"}
      onClose={shell.showMenu}
      footer={footer}
    >
      <ConnectionProblem online={online} />
      <Problem>{problem}</Problem>
      <div className="invitation">
        <QrCode link={link} />
        <div>
          <p>
            {terms.listed
              ? "Your table is in the lobby, and whoever is paired next joins you. A friend can take the seat by this link."
              : "Send this link, or let them scan it. The first to accept takes the seat, and anybody else can watch."}
          </p>
          <p className="aside">
            {forfeitWarning(terms)} You can play the computer meanwhile, and a chime will call you.
          </p>
        </div>
      </div>
      <AddressField
        url={link}
        note={
          THIS_DEVICE.includes(location.hostname)
            ? "This address works only on this device. To invite another, open the game by its network address."
            : "They need no account."
        }
      />
    </Sheet>
  );
}
