import { deviceToken, serverAddress } from "../../services/server";
import type { Shell } from "../../services/shell";
import { destinationIn } from "./club/addresses";
import { pageAttention } from "./club/attention";
import type { Online } from "./club/online";
import { createOnline } from "./create-online";
import "./online.css";

const ONLINE_OF = new WeakMap<Shell, Online>();

/** Opens the invitation or the match that a fragment names, or else the lobby. */
export function enter(shell: Shell, fragment = ""): void {
  const online =
    ONLINE_OF.get(shell) ??
    createOnline(shell, { address: serverAddress(), token: deviceToken(), attention: pageAttention() });
  ONLINE_OF.set(shell, online);
  // A build with a wrong address throws here, which brings a notice, and not as a sheet is drawn.
  online.connect();
  const destination = destinationIn(fragment);
  if (destination) online.goTo(destination);
  else online.showLobby();
}
