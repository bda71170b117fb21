import { type Variant, VARIANTS } from "@snooker/rules";
import type { HighBreak, Lobby, MatchSummary, RemoteHost } from "@snooker/session/remote";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { messageOf } from "../../../services/notices";
import { withPeople } from "../../../services/seated-match";
import { Options } from "../../../ui/options";
import { Problem } from "../../../ui/problem";
import { type Requests, useClub } from "../club/hooks";
import type { Online } from "../club/online";
import { takeSeat } from "../club/take-seat";
import { termsLine } from "../club/terms";
import { isYourTurn, scoreOf, standingOf } from "./standing";

/** Derived: the server gives a player's matches this many at a time. */
const PAGE = 50;

interface ListProps {
  readonly online: Online;
  readonly requests: Requests;
}

interface RowProps {
  /** What stands before the names, such as whose turn it is. */
  readonly mark?: ReactNode;
  readonly about: string;
  readonly action: string;
  readonly ready: boolean;
  readonly onPress: () => void;
  readonly children: ReactNode;
}

function Row({ mark, about, action, ready, onPress, children }: RowProps): ReactElement {
  return (
    <li>
      {mark}
      <p>
        <span>{children}</span> <small>{about}</small>
      </p>
      <button key={action} disabled={!ready} onClick={onPress}>
        {action}
      </button>
    </li>
  );
}

function MatchRow({
  online,
  requests,
  match,
  mark,
}: ListProps & { match: MatchSummary; mark?: ReactNode }): ReactElement {
  const { id, players, status, seat, invitation, terms } = match;
  const free = seat === null && invitation !== null;
  return (
    <Row
      mark={mark}
      about={termsLine(terms)}
      action={free ? "Play" : seat === null ? "Watch" : "Open"}
      ready={requests.ready}
      onPress={() => (free ? takeSeat(online, requests, invitation) : requests.open((club) => club.open(id)))}
    >
      <bdi>{players[0]}</bdi>
      {status === "waiting" ? (
        seat !== null && " (you)"
      ) : (
        <>
          {" "}
          <b>{scoreOf(match)}</b> <bdi>{players[1]}</bdi>
        </>
      )}
    </Row>
  );
}

const dayOf = (time: number): string => new Date(time).toLocaleDateString("en-GB", { dateStyle: "medium" });

/** The open tables, and the listed matches that are being played. */
export function LobbyList({ onOpenTable, ...props }: ListProps & { readonly onOpenTable: () => void }): ReactElement {
  const { club } = useClub(props.online);
  const [lobby, setLobby] = useState<Lobby>();
  useEffect(() => club.watchLobby(setLobby), [club]);
  const rows = (matches: Lobby["live"] | undefined, none: string): ReactElement =>
    matches?.length ? (
      <ul className="online-list">
        {matches.map((match) => (
          <MatchRow key={match.id} match={match} {...props} />
        ))}
      </ul>
    ) : (
      <p className="aside">{matches ? none : "Looking…"}</p>
    );
  return (
    <div className="columns">
      <div>
        <h3>Open tables</h3>
        {rows(lobby?.tables, "Nobody is waiting. Open a table, and play the computer until somebody comes.")}
        <button onClick={onOpenTable}>Open a table</button>
      </div>
      <div>
        <h3>Being played</h3>
        {rows(lobby?.live, "No listed match is being played.")}
      </div>
    </div>
  );
}

/** The player's matches, with whose turn it is. `latest` are the first page, which the caller keeps fresh. */
export function OwnMatches({ latest, ...props }: ListProps & { latest: MatchSummary[] | undefined }): ReactElement {
  const { club } = useClub(props.online);
  const [older, setOlder] = useState<MatchSummary[][]>([]);
  const [problem, setProblem] = useState<string>();
  if (!latest?.length) return <p className="aside">{latest ? "You have no online matches yet." : "Looking…"}</p>;

  const all = [latest, ...older].flat();
  const matches = all.filter(({ id }, index) => all.findIndex((first) => first.id === id) === index);
  const showOlder = (): void =>
    void club.matches({ offset: all.length }).then(
      (page) => setOlder([...older, page]),
      (error: unknown) => setProblem(messageOf(error)),
    );
  return (
    <>
      <ul className="online-list">
        {matches
          .toSorted((a, b) => Number(isYourTurn(b)) - Number(isYourTurn(a)))
          .map((match) => (
            <MatchRow
              key={match.id}
              match={match}
              mark={<span className={isYourTurn(match) ? "mark lit" : "mark"}>{standingOf(match)}</span>}
              {...props}
            />
          ))}
      </ul>
      <Problem>{problem}</Problem>
      {(older.at(-1) ?? latest).length === PAGE && <button onClick={showOlder}>Show older matches</button>}
    </>
  );
}

interface HighBreaksProps extends ListProps {
  readonly variant: Variant | null;
  readonly onVariant: (variant: Variant | null) => void;
  /** The sheet to come back to from a replay. */
  readonly sheet: ReactElement;
}

/** The highest breaks in listed matches, each with its replay. */
export function HighBreaks({ online, requests, variant, onVariant, sheet }: HighBreaksProps): ReactElement {
  const { club, status } = useClub(online);
  const [read, setRead] = useState<{ breaks?: HighBreak[]; problem?: string }>({});
  useEffect(() => {
    if (status !== "online") return;
    let wanted = true;
    setRead({});
    club.highBreaks(variant ? { variant } : {}).then(
      (breaks) => wanted && setRead({ breaks }),
      (error: unknown) => wanted && setRead({ problem: messageOf(error) }),
    );
    return () => void (wanted = false);
  }, [club, status, variant]);

  function replay({ id, frameIndex, moveIndex }: HighBreak): void {
    const show = (host: RemoteHost): void => {
      const request = { seated: withPeople(host.getState().match), from: { frameIndex, moveIndex } };
      host.close();
      void online.shell.open("replay", request, { returnTo: { name: "the highest breaks", sheet } });
    };
    requests.open(() => club.open(id), show);
  }
  const { breaks, problem } = read;
  const games = (Object.keys(VARIANTS) as Variant[]).map((id) => [id, VARIANTS[id].name] as const);
  return (
    <>
      <Options<Variant | null> legend="Game" options={[[null, "All"], ...games]} value={variant} onChange={onVariant} />
      <Problem>{problem}</Problem>
      {breaks?.length === 0 && <p className="aside">None yet. A break is listed when its match in the lobby ends.</p>}
      <ol className="online-list">
        {breaks?.map((made) => (
          <Row
            key={[made.id, made.frameIndex, made.moveIndex].join()}
            mark={<b className="break-points">{made.points}</b>}
            about={`${VARIANTS[made.variant].name} · ${dayOf(made.madeAt)}`}
            action="Replay"
            ready={requests.ready}
            onPress={() => replay(made)}
          >
            <bdi>{made.player}</bdi>
          </Row>
        ))}
      </ol>
    </>
  );
}
