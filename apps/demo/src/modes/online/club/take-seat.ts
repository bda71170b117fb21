import type { RemoteHost } from "@snooker/session/remote";
import { showNotice } from "../../../services/notices";
import type { Requests } from "./hooks";
import type { Online } from "./online";

/** Accepts an invitation. Whoever is beaten to the seat is told so, and watches. */
export function takeSeat(online: Online, requests: Requests, invitation: string): void {
  const show = (host: RemoteHost): void => {
    online.show(host);
    if (host.seats.length > 0) return;
    showNotice("online", { message: "Somebody else took that seat first, so you are watching." });
  };
  requests.sit((club) => club.accept(invitation), show);
}
