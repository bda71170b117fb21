import { SnookerError } from "@snooker/geometry";
import type { Problem } from "@snooker/react";
import type { Submitted } from "@snooker/session";
import type { ConnectionState, MatchDetails, Phrase, RemoteHost } from "@snooker/session/remote";
import { createStore, type StoreApi } from "zustand";
import { reportProblems } from "../../../features/share/report-problem";
import { openTable, type OpenTable } from "../../../play/open-table";
import { dismissNotice, showNotice } from "../../../services/notices";
import { topMode } from "../../../services/shell";
import type { Online } from "../club/online";
import { wayBackTopic } from "../club/parked-tables";
import { useProfile } from "../club/profile";
import { isPlaying, opponentName } from "../club/seats";
import { isFast } from "../club/terms";
import { relayCues } from "./cues";
import { keepUpWithClock } from "./keep-up";
import { callTurns } from "./turn-calls";

/** Tuned, in milliseconds: how long a phrase is shown. */
const PHRASE_TIME = 6000;

/** All that an online table shows besides the match. */
export interface TableState {
  readonly details: MatchDetails;
  readonly connection: ConnectionState;
  /** By seat: what each player has just said. */
  readonly said: Readonly<Partial<Record<number, Phrase>>>;
}

/** A match on the server, with its table. It gives no `position`, as the free table has every aid. */
export interface TableFlow extends Pick<OpenTable, "table" | "untilIdle" | "leave"> {
  readonly online: Online;
  readonly host: RemoteHost;
  readonly store: StoreApi<TableState>;
  /** Waits for the answer to an offer or a phrase, and says why if it is refused. */
  report(request: Promise<Submitted>): void;
}

/** Shows a match that the server referees, for one of its players or for a watcher. */
export function followMatch(online: Online, host: RemoteHost): TableFlow {
  const { shell } = online;
  const { club, hold } = online.connect();
  const store = createStore<TableState>(() => ({
    details: host.getDetails(),
    connection: club.getConnection(),
    said: {},
  }));
  const phraseTimers = new Map<number, ReturnType<typeof setTimeout>>();
  const cues = relayCues(host);
  const begun = (): boolean => ["playing", "finished"].includes(host.getDetails().status);
  const reportFault = reportProblems(shell, () => table.retry());

  // This listens before the table does. Out of sight, only the last shot is kept to show, as the clock does not wait.
  const stopSkipping = host.subscribe(() => table.getState().paused && table.skip());
  const open = openTable({
    host: begun() ? host : null,
    match: host.getState().match,
    exactCueing: host.getDetails().terms?.cueing === "exact",
    potFor: undefined,
    onCue: cues.send,
    onProblem,
  });
  const { table } = open;

  function onProblem(problem: Problem | undefined): void {
    // A refusal is the server's word, and no fault in the game.
    if (problem?.kind === "move" && problem.error instanceof SnookerError) {
      return showNotice("online-move", { message: problem.message });
    }
    dismissNotice("online-move");
    reportFault(problem);
  }

  function onDetails(details: MatchDetails): void {
    const before = store.getState().details;
    store.setState({ details });
    if (before.status === "waiting" && begun()) table.configure({ host });
    followShell();
    if (details.rematch && !before.rematch && host.seats.length > 0)
      online.goTo({ kind: "match", code: details.rematch });
  }

  function onConnection(connection: ConnectionState): void {
    store.setState({ connection });
    const { status, error } = connection;
    if (status !== "refused") return;
    const outdated = error?.code === "client-outdated";
    showNotice("online", {
      message: outdated
        ? "The server has been updated, and this release of the game is too old for it. Your match is kept."
        : String(error?.message),
      remedies: outdated ? [{ label: "Update the game", run: shell.checkForUpdate }] : [],
    });
  }

  function onPhrase({ seat, phrase }: { readonly seat: number; readonly phrase: Phrase }): void {
    if (useProfile.getState().muted && !host.seats.includes(seat)) return;
    const show = (text?: Phrase): void => store.setState(({ said }) => ({ said: { ...said, [seat]: text } }));
    show(phrase);
    clearTimeout(phraseTimers.get(seat));
    phraseTimers.set(seat, setTimeout(show, PHRASE_TIME, undefined));
  }

  function followShell(): void {
    // Beneath another mode the balls wait unseen and unheard. The server's clocks run on.
    open.setPaused(topMode(shell.store.getState())?.table !== table);
    if (isPlaying(host) && isFast(host.getDetails().terms)) online.parked.standDown();
  }

  const stops = [
    stopSkipping,
    keepUpWithClock(host, table),
    () => phraseTimers.forEach((timer) => clearTimeout(timer)),
    host.on("details", onDetails),
    host.on("phrase", onPhrase),
    club.subscribe(onConnection),
    shell.store.subscribe(followShell),
    cues.drawOn(table),
    callTurns(online, host, table),
    hold(),
  ];

  return {
    table,
    untilIdle: open.untilIdle,
    online,
    host,
    store,
    report(request) {
      void request.then((answer) => answer.ok || showNotice("online", { message: answer.error.message }));
    },
    leave() {
      for (const stop of stops) stop();
      open.leave();
      dismissNotice("online");
      walkAway(online, host);
    },
  };
}

/** Lets go of a match that has left the screen, so that nothing is lost by it unawares. */
function walkAway(online: Online, host: RemoteHost): void {
  const { status, terms, offer } = host.getDetails();
  if (status === "waiting") return online.parked.park(host);
  if (isPlaying(host) && isFast(terms)) {
    showNotice(wayBackTopic(host.id), {
      message: `Your match against ${opponentName(host)} goes on, and so does its clock. You lose it if you stay away.`,
      remedies: [{ label: "Back to the match", run: () => online.goTo({ kind: "match", code: host.id }) }],
    });
  }
  // A rematch that was agreed later would start without this player.
  if (offer?.kind === "rematch" && host.seats.includes(offer.seat) && isFast(terms))
    void host.decline().then(host.close);
  else host.close();
}
