import { plyOf } from "@snooker/rules";
import { type ReactElement, useState } from "react";
import { download, fileNameOf } from "../../services/download";
import { textOf } from "../../services/saves/read-save";
import type { Save, UnreadableSave } from "../../services/saves/saves";
import { scoreLine } from "../../services/seated-match";
import { useShell } from "../../services/shell";
import { describeSave } from "./describe-save";

interface SaveRowProps {
  readonly save: Save | UnreadableSave;
  readonly onDelete: () => void;
  /** Given once it has been deleted. */
  readonly onUndo: (() => void) | undefined;
}

function Heading({ save }: Pick<SaveRowProps, "save">): ReactElement {
  const savedAt = save.ok && save.savedAt?.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    <p>
      <b>{save.ok ? scoreLine(save.seated.match) : "A save that cannot be read"}</b>
      <small>{save.ok ? [...describeSave(save.seated), savedAt].filter(Boolean).join(" · ") : save.error}</small>
    </p>
  );
}

/** One saved match, with what can be done with it. Keep stands where Delete was, so a second tap deletes nothing. */
export function SaveRow({ save, onDelete, onUndo }: SaveRowProps): ReactElement {
  const shell = useShell();
  const [asking, setAsking] = useState(false);
  const name = save.ok ? fileNameOf(save.seated.match, save.savedAt ?? new Date()) : "snooker-unreadable.json";
  const confirm = (): void => {
    setAsking(false);
    onDelete();
  };
  return (
    <li className={onUndo && "deleted"}>
      <Heading save={save} />
      {onUndo ? (
        <div key="deleted">
          <span role="status">Deleted.</span>
          <button autoFocus onClick={onUndo}>
            Undo
          </button>
        </div>
      ) : asking ? (
        <div key="asking">
          <button onClick={confirm}>Delete this match</button>
          <button autoFocus onClick={() => setAsking(false)}>
            Keep it
          </button>
        </div>
      ) : (
        <div key="listed">
          {save.ok && <button onClick={() => void shell.open("match", { seated: save.seated, save })}>Open</button>}
          {save.ok && plyOf(save.seated.match) > 0 && (
            <button onClick={() => void shell.open("replay", { seated: save.seated })}>Replay</button>
          )}
          <button onClick={() => download(name, textOf(save))}>Download</button>
          <button onClick={() => setAsking(true)}>Delete</button>
        </div>
      )}
    </li>
  );
}
