import { opponentOf, sideName, sideOf } from "@snooker/rules";
import type { RemoteHost } from "@snooker/session/remote";

/** Whether this device has a seat in a match that is being played. */
export function isPlaying(host: RemoteHost): boolean {
  return host.seats.length > 0 && host.getDetails().status === "playing";
}

/** The name of the player who is not at this device. */
export function opponentName(host: RemoteHost): string {
  return sideName(host.getState().match, opponentOf(sideOf(host.seats[0] ?? 0)));
}
