import type { ReactElement } from "react";

/** Something that the player can do about a notice. */
export interface Remedy {
  readonly label: string;
  readonly run: () => void;
}

/** Something that has happened outside the game of snooker, and the ways on. */
export interface Notice {
  readonly message: string;
  readonly remedies?: readonly Remedy[];
  /** Play cannot go on until a remedy is taken, so the notice cannot be dismissed. */
  readonly blocking?: boolean;
}

interface NoticeListProps {
  /** By topic. */
  readonly notices: Readonly<Record<string, Notice>>;
  readonly onDismiss: (topic: string) => void;
}

/** Each notice, with its buttons. */
export function NoticeList({ notices, onDismiss }: NoticeListProps): ReactElement {
  return (
    <div className="notices">
      {Object.entries(notices).map(([topic, { message, remedies, blocking }]) => (
        <div key={topic} role="alert">
          <p>{message}</p>
          {remedies?.map(({ label, run }) => (
            <button key={label} onClick={run}>
              {label}
            </button>
          ))}
          {!blocking && <button onClick={() => onDismiss(topic)}>Dismiss</button>}
        </div>
      ))}
    </div>
  );
}
