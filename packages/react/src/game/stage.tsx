import {
  Component,
  type ReactElement,
  type ReactNode,
  type Ref,
  type RefObject,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { shallow } from "zustand/vanilla/shallow";
import { useSnookerContext, useSnookerState } from "../hud/context";
import { messageOf } from "../play/problems";
import type { SceneHandle } from "../play/state";
import { type CameraHandle, type CanvasHandle, type Insets, SnookerCanvas, type TableHandle } from "../scene";
import { type Looks, TableScene } from "./table-scene";

/** Why the table cannot be seen. The instance is paused until it can. */
export interface GraphicsFault {
  /** `lost`: the browser took the graphics away, and may give them back. `failed`: they could not be started. */
  readonly kind: "lost" | "failed";
  /** A sentence or two for the player. */
  readonly message: string;
  /** Starts again on a new canvas. */
  readonly restart: () => void;
}

/** Props of `Stage`. */
export interface StageProps extends Looks {
  /** The table cannot be seen or, with nothing, it has been drawn. */
  readonly onGraphics?: ((fault: GraphicsFault | undefined) => void) | undefined;
  /** A frame has been drawn. */
  readonly onDraw?: (() => void) | undefined;
  /** Set once the table has been drawn. */
  readonly ref?: Ref<SceneHandle | undefined> | undefined;
}

const CONTEXT_LOST = "The browser has taken the graphics away. The match is paused, and nothing is lost.";
const NO_WEBGL =
  "The table cannot be drawn, as this browser gives no WebGL 2. Turn on its hardware acceleration, or use another browser.";

/** Reports a scene that cannot start, and leaves the rest of the game running. */
class SceneBoundary extends Component<{ readonly onFailure: (error: unknown) => void; readonly children: ReactNode }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onFailure(error);
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}

/** How much of each edge of the `stage` lies outside the `clear` part. */
function useInsets(stage: RefObject<HTMLElement | null>, clear: RefObject<HTMLElement | null>): Insets | undefined {
  const [insets, setInsets] = useState<Insets>();
  const leftHanded = useSnookerState(({ preferences }) => preferences.leftHanded);
  useLayoutEffect(() => {
    const [outside, inside] = [stage.current, clear.current];
    if (!outside || !inside) return;
    const observer = new ResizeObserver(() => {
      const outer = outside.getBoundingClientRect();
      const { top, right, bottom, left } = inside.getBoundingClientRect();
      const next = {
        top: top - outer.top,
        right: outer.right - right,
        bottom: outer.bottom - bottom,
        left: left - outer.left,
      };
      setInsets((last) => (shallow(last, next) ? last : next));
    });
    observer.observe(outside);
    observer.observe(inside);
    return () => observer.disconnect();
    // Changing hands moves the clear part without resizing it.
  }, [stage, clear, leftHanded]);
  return insets;
}

/** One handle for three parts. It asks each afresh, as another table brings another handle. */
function joinHandles(
  canvas: RefObject<CanvasHandle | null>,
  table: RefObject<TableHandle | null>,
  camera: RefObject<CameraHandle | null>,
): SceneHandle | undefined {
  const lastCanvas = canvas.current;
  return lastCanvas
    ? {
        stats: () => (canvas.current ?? lastCanvas).stats(),
        pick: (screen) => table.current?.pick(screen),
        pickBall: (screen, slack) => table.current?.pickBall(screen, slack),
        project: (point) => table.current?.project(point),
        directionOnScreen: (point, angle) => table.current?.directionOnScreen(point, angle) ?? { x: 0, y: -1 },
        panOf: (point) => table.current?.panOf(point) ?? 0,
        orbitBy: (heading, pitch, factor) => camera.current?.orbitBy(heading, pitch, factor),
        zoomBy: (factor, about) => camera.current?.zoomBy(factor, about),
      }
    : undefined;
}

/**
 * The table of the provider's instance, on a canvas of its own, for a `GameLayout`. The cameras keep the table inside
 * the part of the screen that no control covers. The instance is paused whenever the table cannot be seen.
 */
export function Stage({ onGraphics, onDraw, ref, ...looks }: StageProps): ReactElement {
  const snooker = useSnookerContext("<Stage>");
  const quality = useSnookerState(({ preferences }) => preferences.quality);
  const stage = useRef<HTMLDivElement>(null);
  const clear = useRef<HTMLDivElement>(null);
  const canvas = useRef<CanvasHandle>(null);
  const table = useRef<TableHandle>(null);
  const camera = useRef<CameraHandle>(null);
  const insets = useInsets(stage, clear);
  const [attempt, setAttempt] = useState(0);
  const [scene, setScene] = useState<SceneHandle>();
  const [visible, setVisible] = useState(false);

  useImperativeHandle(ref, () => scene, [scene]);
  useLayoutEffect(() => (visible ? undefined : snooker.pause()), [snooker, visible]);
  useLayoutEffect(() => {
    snooker.setSurroundings({ scene });
    return () => snooker.setSurroundings({ scene: undefined });
  }, [snooker, scene]);

  const reportDrawn = (): void => {
    setScene(joinHandles(canvas, table, camera));
    setVisible(true);
    onGraphics?.(undefined);
  };
  const reportBlank = (kind: GraphicsFault["kind"], message: string): void => {
    setVisible(false);
    onGraphics?.({ kind, message, restart: () => setAttempt((count) => count + 1) });
  };
  const reportFailure = (error: unknown): void => {
    const said = messageOf(error);
    reportBlank("failed", /WebGL/i.test(said) ? NO_WEBGL : `The table cannot be drawn. ${said}`);
  };
  return (
    <>
      <div ref={stage} className="stage" role="img" aria-label="The snooker table">
        <SceneBoundary key={attempt} onFailure={reportFailure}>
          <SnookerCanvas
            ref={canvas}
            quality={quality === "auto" ? undefined : quality}
            onDraw={onDraw}
            onReady={reportDrawn}
            onContextRestored={reportDrawn}
            onContextLost={() => reportBlank("lost", CONTEXT_LOST)}
          >
            <TableScene {...looks} snooker={snooker} insets={insets} tableRef={table} cameraRef={camera} />
          </SnookerCanvas>
        </SceneBoundary>
      </div>
      <div ref={clear} className="clear" />
    </>
  );
}
