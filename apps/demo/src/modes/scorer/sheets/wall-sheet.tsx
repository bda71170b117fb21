import type { ReactElement } from "react";
import { useStore } from "zustand";
import { AddressField } from "../../../features/share/link-field";
import { QrCode } from "../../../features/share/qr-code";
import { useShell } from "../../../services/shell";
import { Problem } from "../../../ui/problem";
import { Sheet } from "../../../ui/sheet";
import type { Scorer } from "../scoring/scorer";

/** The addresses at which a shared score can be watched. */
export function WallSheet({ scorer }: { readonly scorer: Scorer }): ReactElement {
  const shell = useShell();
  const { id, error } = useStore(scorer.store, ({ wall }) => wall) ?? {};
  const addressOf = (kind: string): string => `${location.origin}${location.pathname}#${kind}=${id}`;
  const stop = (): void => {
    scorer.share(false);
    shell.closeSheet();
  };
  const isOutOfReach = error?.code === "unreachable" || error?.code === "offline";
  const footer = (
    <>
      <button onClick={stop}>Stop sharing</button>
      <button onClick={shell.closeSheet}>Back to the score</button>
    </>
  );
  return (
    <Sheet kicker="Watch only" title="On a wall or a stream" footer={footer}>
      <Problem>
        {isOutOfReach
          ? "The server cannot be reached: there is no signal, or this copy of the game has no server. Score on, and it is sent when it can be."
          : error?.message}
      </Problem>
      {id ? (
        <>
          <h3>For a television or a tablet</h3>
          <div>
            <QrCode link={addressOf("wall")} />
          </div>
          <AddressField url={addressOf("wall")} note="It fills the screen, and follows the score live." />
          <h3>For streaming software</h3>
          <AddressField url={addressOf("strip")} note="Add it as a browser source. All but the strip is transparent." />
        </>
      ) : (
        !error && <p role="status">Asking the server for an address…</p>
      )}
      <p className="aside">
        Anyone with an address sees the names and the score, of this match and the next, until you stop. Only this
        device can change them.
      </p>
    </Sheet>
  );
}
