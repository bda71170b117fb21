import { type Club, createClub } from "@snooker/session/remote";

/** Tuned: the milliseconds for which a connection that nothing holds stays open, in case another screen wants it. */
const LINGER = 30_000;

/** One connection for all of a page's online screens. It closes when the last of them has gone. */
export interface SharedClub {
  readonly club: Club;
  readonly address: string;
  /** Whether the server has ever answered. If not, there may be none. */
  wasReached(): boolean;
  /** Keeps it open until the returned function is called. */
  hold(): () => void;
}

/** Starts to connect, and keeps trying for as long as it is held. */
export function shareClub(address: string, token: string): SharedClub {
  // With no simulator, a host has only what the server has stored. The table shows an exact stroke early by itself.
  const club = createClub(address, { token });
  const holds = new Set<object>();
  let closing = setTimeout(club.close, LINGER);
  let reached = false;
  club.subscribe(({ status }) => (reached ||= status === "online"));
  return {
    club,
    address,
    wasReached: () => reached,
    hold() {
      const hold = {};
      holds.add(hold);
      clearTimeout(closing);
      return () => {
        if (holds.delete(hold) && holds.size === 0) closing = setTimeout(club.close, LINGER);
      };
    },
  };
}
