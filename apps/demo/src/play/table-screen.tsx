import { GameLayout, Hud, type SceneHandle, SnookerProvider, Stage, useSnookerState } from "@snooker/react";
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import { createStore } from "zustand";
import { downloadMatch } from "../services/download";
import { dismissNotice, showNotice } from "../services/notices";
import { type Layer, matchInProgress, type Shell, useShell } from "../services/shell";
import { DrawingsContext } from "./drawings";
import { openTable } from "./open-table";

interface TableScreenProps {
  /** The mode whose table to draw. With none, a racked table stands behind the title. */
  readonly layer: Layer | undefined;
  /** The title, notices and sheets. */
  readonly children: ReactNode;
}

function reportGraphics(shell: Shell, fault?: { readonly message: string; restart(): void }): void {
  if (!fault) return dismissNotice("graphics");
  const seated = matchInProgress(shell.store.getState());
  const download = seated ? [{ label: "Download match", run: () => downloadMatch(seated) }] : [];
  const remedies = [{ label: "Restart graphics", run: fault.restart }, ...download];
  showNotice("graphics", { message: fault.message, remedies, blocking: true });
}

function Layout({ layer, children }: TableScreenProps): ReactElement {
  const shell = useShell();
  const scene = useRef<SceneHandle>(null);
  const [drawings] = useState(() => createStore(() => 0));
  // The style sheet tells one exhibit from another.
  const phase = useSnookerState(({ phase, carrier, activity }) => {
    if (phase !== "exhibiting") return phase;
    return carrier ? "arranging" : activity === "replaying" ? "replaying" : "finished";
  });
  useEffect(() => {
    // For the console and the browser tests: where a point is drawn, and what the renderer has done. It changes nothing.
    Object.defineProperty(window, "snookerScene", { get: () => scene.current, configurable: true });
    return () => dismissNotice("graphics");
  }, []);
  return (
    <GameLayout
      as="main"
      keyboard="page"
      onMenu={layer && shell.showMenu}
      onBack={shell.closeSheet}
      data-phase={layer ? phase : "title"}
      data-lasting={layer?.mode.lasting ?? false}
    >
      <Stage
        ref={scene}
        camera={layer ? undefined : "orbit"}
        onGraphics={(fault) => reportGraphics(shell, fault)}
        onDraw={() => drawings.setState((count) => count + 1)}
      />
      {layer && (
        <DrawingsContext value={drawings}>
          <Hud>
            <h1 className="unseen">Snooker</h1>
            <layer.mode.Controls key={layer.key} />
          </Hud>
        </DrawingsContext>
      )}
      {children}
    </GameLayout>
  );
}

/** The 3D table, with the top mode's controls round it. One canvas serves every mode. */
export function TableScreen({ layer, children }: TableScreenProps): ReactElement {
  const [backdrop] = useState(() => openTable({ host: null }));
  useEffect(() => backdrop.leave, [backdrop]);
  return (
    <SnookerProvider snooker={layer?.mode.table ?? backdrop.table}>
      <Layout layer={layer}>{children}</Layout>
    </SnookerProvider>
  );
}
