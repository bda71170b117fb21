import type { LinkContent } from "@snooker/rules";
import type { ReactElement } from "react";
import { Sheet } from "../../ui/sheet";
import { LinkField } from "./link-field";

/** The link to put in a bug report. */
export function FaultSheet({ content }: { readonly content: LinkContent }): ReactElement {
  return (
    <Sheet title="Report a fault">
      <p>This link sets up the shot that failed. Put it in a bug report. It holds the players' names.</p>
      <LinkField content={content} />
    </Sheet>
  );
}
