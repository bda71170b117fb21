import {
  type ComponentProps,
  createContext,
  type ReactElement,
  type RefObject,
  useContext,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { missingProvider, useSnookerContext, useSnookerState } from "../hud/context";
import { followAttention, hasKeys, isForTable } from "../input/focus";
import { listenToGamepads } from "../input/gamepad";
import { listenToKeyboard } from "../input/keyboard";
import { guardPresses } from "../input/press-guard";
import type { Snooker } from "../play/snooker";
import { useLatest } from "../scene/live/use-latest";
import { createSpeaker } from "../scene/sound/speaker";

const RootContext = /* @__PURE__ */ createContext<RefObject<HTMLElement | null> | undefined>(undefined);

/** Props of `GameLayout`. `className` and `style` go to the outer box, and any other attribute to the grid. */
export interface GameLayoutProps extends Omit<ComponentProps<"div">, "ref"> {
  /** The grid's element. */
  readonly as?: "div" | "main" | "section" | undefined;
  /** With `focus`, the default, the game has the keys once it is pressed or tabbed into. With `page`, always. */
  readonly keyboard?: "focus" | "page" | undefined;
  /** Escape or a gamepad's Start was pressed at the table. */
  readonly onMenu?: (() => void) | undefined;
  /** A gamepad's B or Start was pressed in a sheet: an open `<dialog>`, or an element with `data-sheet`. */
  readonly onBack?: (() => void) | undefined;
}

/** Pauses an instance for as long as its page is in the background. */
function pauseWhileHidden(snooker: Snooker): () => void {
  let resume: (() => void) | undefined;
  const follow = (): void => {
    resume?.();
    resume = document.hidden ? snooker.pause() : undefined;
  };
  follow();
  document.addEventListener("visibilitychange", follow);
  return () => {
    document.removeEventListener("visibilitychange", follow);
    resume?.();
  };
}

/** Tells an instance whether the game is upright, as the style sheet judges it. */
function followShape(snooker: Snooker, root: HTMLElement): () => void {
  const measure = (): void => snooker.setSurroundings({ upright: root.offsetHeight >= root.offsetWidth });
  const observer = new ResizeObserver(measure);
  measure();
  observer.observe(root);
  return () => observer.disconnect();
}

/**
 * The grid that holds a `Stage` and a `Hud`, and their tie to the browser: keyboard, gamepads, sound, the press guard,
 * and a pause while the tab is hidden. It is as tall as the window, or as its parent if that is less.
 */
export function GameLayout(props: GameLayoutProps): ReactElement {
  const { as: Grid = "div", keyboard = "focus", onMenu, onBack, className, style, children, ...attributes } = props;
  const snooker = useSnookerContext("<GameLayout>");
  const phase = useSnookerState((state) => state.phase);
  const device = useSnookerState((state) => state.device);
  const placing = useSnookerState((state) => state.placing);
  const { leftHanded, reducedMotion } = useSnookerState((state) => state.preferences);
  const [speaker] = useState(createSpeaker);
  const root = useRef<HTMLDivElement>(null);
  const hands = useLatest({ snooker, onMenu, onBack });
  const lastDevice = useRef(device);

  useLayoutEffect(() => {
    snooker.setSurroundings({ speaker, device: lastDevice.current });
    const stops = [pauseWhileHidden(snooker), followShape(snooker, root.current as HTMLElement)];
    return () => {
      for (const stop of stops) stop();
      lastDevice.current = snooker.getState().device;
      snooker.setSurroundings({ speaker: undefined });
    };
  }, [snooker, speaker]);

  useLayoutEffect(() => {
    const element = root.current as HTMLElement;
    const listening = new AbortController();
    const { signal } = listening;
    // Browsers stay silent until a gesture.
    const unlock = (): void => speaker.unlock();
    const notePointer = ({ pointerType }: PointerEvent): void =>
      hands.current.snooker.setSurroundings({ device: pointerType === "mouse" ? "mouse" : "touch" });
    followAttention(element, signal);
    const unguard = guardPresses(element);
    listenToKeyboard(element, hands, signal);
    listenToGamepads(element, hands, unlock, signal);
    element.addEventListener("pointerdown", notePointer, { capture: true, signal });
    element.addEventListener("pointerup", unlock, { capture: true, signal });
    addEventListener("keydown", () => hasKeys(element) && unlock(), { capture: true, signal });
    return () => {
      listening.abort();
      unguard();
      speaker.close();
    };
  }, [hands, speaker]);

  return (
    <div className={className ? `snooker ${className}` : "snooker"} style={style}>
      <Grid
        ref={root}
        className="game"
        data-phase={phase}
        data-device={device}
        data-left-handed={leftHanded}
        data-still={reducedMotion}
        data-keyboard={keyboard}
        data-meaning={placing ? "placing" : "aiming"}
        {...attributes}
      >
        <RootContext value={root}>{children}</RootContext>
      </Grid>
    </div>
  );
}

/** While a component is on show, takes these keys, by `code`, from the cue's controls. Only arrows repeat. */
export function useKeys(keys: Partial<Record<string, () => void>>): void {
  const root = useContext(RootContext);
  if (!root) throw missingProvider("useKeys", "<GameLayout>");
  const latest = useLatest(keys);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const press = latest.current[event.code];
      if (!press || !root.current || !isForTable(root.current, event)) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat || event.code.startsWith("Arrow")) press();
    };
    document.addEventListener("keydown", listener, true);
    return () => document.removeEventListener("keydown", listener, true);
  }, [latest, root]);
}
