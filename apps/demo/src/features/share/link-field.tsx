import { encodeLink, type LinkContent } from "@snooker/rules";
import { type ReactElement, useMemo, useRef, useState } from "react";
import { messageOf } from "../../services/notices";
import { Problem } from "../../ui/problem";

function addressOf(content: LinkContent): { url?: string; error?: string } {
  try {
    // Without the query, which holds only what a chat app added to the link that brought this player here.
    return { url: `${location.origin}${location.pathname}#${encodeLink(content)}` };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

/** A link that holds a position or a match, with the ways to hand it on. */
export function LinkField({ content }: { readonly content: LinkContent }): ReactElement {
  const { url, error } = useMemo(() => addressOf(content), [content]);
  if (!url) return <Problem>{error}</Problem>;
  return <AddressField url={url} note="The link holds everything. Nothing is uploaded." />;
}

/** Any address, with the ways to hand it on. The note stands beneath it until it is copied. */
export function AddressField({ url, note }: { readonly url: string; readonly note: string }): ReactElement {
  const field = useRef<HTMLInputElement>(null);
  const [told, setTold] = useState<{ url: string; text: string }>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(url);
      setTold({ url, text: "Copied." });
    } catch {
      field.current?.focus();
      setTold({ url, text: "This browser will not copy it for you. It is selected, so copy it yourself." });
    }
  };
  const send = (): Promise<void> =>
    navigator.share({ url }).catch((error: unknown) => {
      // Closing the system's sheet without sending is no fault.
      if ((error as Error).name !== "AbortError")
        setTold({ url, text: "This device would not send it. Copy it instead." });
    });
  return (
    <div className="link-field">
      <input ref={field} aria-label="Link" readOnly value={url} onFocus={({ target }) => target.select()} />
      <button className="primary" onClick={() => void copy()}>
        Copy
      </button>
      {"share" in navigator && <button onClick={() => void send()}>Send</button>}
      <p role="status" className="aside">
        {told?.url === url ? told.text : note}
      </p>
    </div>
  );
}
