import { strikerName } from "@snooker/react";
import { type FormEvent, type ReactElement, useMemo, useState } from "react";
import type { SeatedMatch } from "../../services/seated-match";
import { useShell } from "../../services/shell";
import { Problem } from "../../ui/problem";
import { Sheet } from "../../ui/sheet";
import { showSetUp } from "../set-up/open-set-up";
import { LinkField } from "../share/link-field";
import { turnLink } from "./correspondence";
import { openLink, type Refusal } from "./open-link";

/** For a link that would open elsewhere, as it does when the game is installed. */
function PasteField({ label }: { readonly label: string }): ReactElement {
  const shell = useShell();
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<Refusal>();
  const open = (event: FormEvent): void => {
    event.preventDefault();
    void openLink(shell, text).then(setRefusal);
  };
  return (
    <form className="link-field" onSubmit={open}>
      <input
        aria-label={label}
        placeholder={label}
        required
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <button>Open</button>
      <Problem>{refusal?.message}</Problem>
      {refusal?.newer && (
        <button type="button" onClick={shell.checkForUpdate}>
          Update the game
        </button>
      )}
    </form>
  );
}

/** How to play by link, and a way to open any link. */
export function PlayByLinkSheet(): ReactElement {
  const shell = useShell();
  return (
    <Sheet title="Play by link">
      <p>Take your visit and send the link. The other player watches it, takes theirs and sends one back.</p>
      <button className="primary" onClick={() => showSetUp(shell, [null, "link"])}>
        Start a match by link
      </button>
      <h3>Have a link?</h3>
      <PasteField label="Paste a link" />
    </Sheet>
  );
}

/** The link that hands the match to the other player. */
export function SendSheet({ seated }: { readonly seated: SeatedMatch }): ReactElement {
  const { match } = seated;
  const content = useMemo(() => turnLink(seated), [seated]);
  return (
    <Sheet title={match.over ? "Send the result" : `Send to ${strikerName(match.frame)}`}>
      <LinkField content={content} />
      {!match.over && (
        <>
          <h3>Their reply</h3>
          <PasteField label="Open it, or paste it here" />
        </>
      )}
    </Sheet>
  );
}
