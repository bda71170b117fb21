import { Choices, CueControls, Icon as Drawing, Prompt, Scoreboard, Tools, useSnookerState } from "@snooker/react";
import { sideOf } from "@snooker/rules";
import type { RemoteHost } from "@snooker/session/remote";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { CitedCaption } from "../../../features/help/cited-caption";
import { ConcedeSheet, ResignSheet } from "../../../features/table/giving-up";
import { withPeople } from "../../../services/seated-match";
import type { Mode } from "../../../services/shell";
import { Icon } from "../../../ui/icon";
import { fragmentOf } from "../club/addresses";
import type { Online } from "../club/online";
import { isPlaying } from "../club/seats";
import { Presence } from "./presence";
import { ResultSheet, Study } from "./result-sheet";
import { followMatch, type TableFlow } from "./table-flow";
import { ReRackSheet, TalkSheet, WatchLinkSheet } from "./table-sheets";
import { WaitingSheet } from "./waiting-sheet";

const SPEECH_BUBBLE = "M4 5h16v11h-9l-4 4v-4H4zM8.5 10.5h.1M12 10.5h.1M15.5 10.5h.1";

/** A mode that shows one match on the server. */
export interface TableMode extends Mode {
  readonly flow: TableFlow;
}

/** Whether a mode is an online table. */
export function isTableMode(mode: Mode | undefined): mode is TableMode {
  return mode !== undefined && "flow" in mode;
}

/** An online match, from its invitation to its result, for a player or a watcher. */
export function createTableMode(online: Online, host: RemoteHost): TableMode {
  const { shell } = online;
  const flow = followMatch(online, host);
  const { table, store, untilIdle, leave } = flow;
  const { status, invitation } = host.getDetails();
  const showTalk = (): void => shell.showSheet(<TalkSheet flow={flow} />);
  const showReRack = (): void => shell.showSheet(<ReRackSheet flow={flow} />);

  function Controls(): ReactElement {
    const { offer } = useStore(store, (state) => state.details);
    const [seat] = host.seats;
    const offered = seat !== undefined && offer?.kind === "re-rack" && offer.seat !== seat;
    return (
      <>
        <CitedCaption />
        <Choices onConcede={() => shell.showSheet(<ConcedeSheet table={table} />)} />
        <div className="online-board">
          <Presence flow={flow} />
          <Scoreboard />
        </div>
        {seat !== undefined && <CueControls />}
        <Tools onMenu={shell.showMenu}>
          {offered && (
            <button className="offered" aria-label="Re-rack offered" title="Re-rack offered" onClick={showReRack}>
              <Icon name="rack" />
              <span>Re-rack?</span>
            </button>
          )}
          {seat !== undefined && (
            <button className="talk" aria-label="Talk" title="Talk" onClick={showTalk}>
              <Drawing path={SPEECH_BUBBLE} />
            </button>
          )}
        </Tools>
        <Prompt />
      </>
    );
  }

  function MenuItems(): ReactElement {
    useStore(store, (state) => state.details.status);
    const [seat] = host.seats;
    return (
      <>
        <Study flow={flow} />
        <button onClick={showTalk}>Talk</button>
        <button onClick={() => shell.showSheet(<WatchLinkSheet flow={flow} />)}>Link to watch</button>
        {seat !== undefined && isPlaying(host) && (
          <>
            <button onClick={showReRack}>Re-rack</button>
            <button onClick={() => shell.showSheet(<ResignSheet table={table} side={sideOf(seat)} />)}>Resign</button>
          </>
        )}
      </>
    );
  }

  function Result(): ReactElement | null {
    const finished = useSnookerState(({ phase }) => phase === "finished");
    const unbegun = useStore(store, ({ details }) => details.status === "waiting" || details.status === "withdrawn");
    if (unbegun) return <WaitingSheet flow={flow} />;
    return finished ? <ResultSheet flow={flow} /> : null;
  }

  return {
    flow,
    name: "the online match",
    lasting: true,
    pauses: false,
    // An inviter who copies the address bar sends the invitation. It leads them back to their own seat too.
    address: fragmentOf(
      status === "waiting" && invitation ? { kind: "join", code: invitation } : { kind: "match", code: host.id },
    ),
    table,
    Controls,
    MenuItems,
    Result,
    // Until it is over, it cannot be downloaded or taken to where there are aids.
    get matchInProgress() {
      const { match } = host.getState();
      return match.over ? () => withPeople(match) : undefined;
    },
    untilIdle,
    leave,
  };
}
