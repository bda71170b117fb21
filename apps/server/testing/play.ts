import { chooseMove } from "@snooker/ai";
import type { Frame, Move } from "@snooker/rules";
import type { Submitted } from "@snooker/session";
import type { RemoteHost } from "@snooker/session/remote";

/** A fair move for little work, as a player would send it. */
export function quickMove(frame: Frame, seed = 0): Move {
  return chooseMove(frame, { level: "perfect", maxSimulations: 60, seed });
}

/** A refusal's code, or `"ok"`. */
export function codeOf(answer: Submitted): string {
  return answer.ok ? "ok" : answer.error.code;
}

/** Resolves once a host has had this many moves. */
export function reaches(host: Pick<RemoteHost, "getState" | "subscribe">, ply: number): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => void (host.getState().ply >= ply && (unsubscribe(), resolve()));
    const unsubscribe = host.subscribe(check);
    check();
  });
}

/** The hosts, by seat, make this many moves between them or finish the match. Resolves when both have seen the last. */
export async function playOn(hosts: readonly RemoteHost[], moves = Infinity): Promise<void> {
  for (let made = 0; made < moves; made++) {
    const { match, ply } = (hosts[0] as RemoteHost).getState();
    if (match.over) return;
    const { striker } = match.frame;
    const answer = await (hosts[striker] as RemoteHost).submit(striker, quickMove(match.frame, ply), ply);
    if (!answer.ok) throw answer.error;
    await Promise.all(hosts.map((host) => reaches(host, ply + 1)));
  }
}
