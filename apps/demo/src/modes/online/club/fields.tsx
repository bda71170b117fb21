import { LONGEST_ONLINE_NAME } from "@snooker/session/remote";
import type { ReactElement } from "react";
import { Problem } from "../../../ui/problem";
import { useClub } from "./hooks";
import type { Online } from "./online";
import { changeProfile, useProfile } from "./profile";

/** The name under which the player takes a seat. It is kept for next time. */
export function NameField(): ReactElement {
  return (
    <label className="field">
      <span>Your name</span>
      <input
        name="nickname"
        autoComplete="nickname"
        placeholder="As others will see it"
        maxLength={LONGEST_ONLINE_NAME}
        value={useProfile(({ name }) => name)}
        onChange={({ target }) => changeProfile({ name: target.value })}
      />
    </label>
  );
}

/** Why the server cannot be asked anything, and what can be done. While it is connected, this shows nothing. */
export function ConnectionProblem({ online }: { readonly online: Online }): ReactElement {
  const { error, address, wasReached } = useClub(online);
  if (error?.code === "client-outdated") {
    return (
      <>
        <Problem>This release of the game is too old for its server. Your matches are kept.</Problem>
        <button type="button" className="primary" onClick={online.shell.checkForUpdate}>
          Update the game
        </button>
      </>
    );
  }
  if (error?.code !== "unreachable" && error?.code !== "offline") return <Problem>{error?.message}</Problem>;
  if (wasReached()) return <Problem>The connection to the server is lost. Trying again…</Problem>;
  return (
    <Problem>
      Online play needs a server, and none answers at {address}. This copy of the game may be hosted without one, or you
      may be offline. It keeps trying.
    </Problem>
  );
}
