import { act, createRoot, extend, type RootState } from "@react-three/fiber";
import { Profiler, type ReactNode, StrictMode } from "react";
import { Group, Mesh, type WebGLRenderer } from "three";
import { onTestFinished, vi } from "vitest";

const SIZE = { width: 800, height: 500, left: 0, top: 0 };
/** In milliseconds. */
const FRAME = 16;

/** Stands in for the window's animation frames and events, on a fake clock, for one test. */
export function standInWindow() {
  const window = new EventTarget();
  vi.useFakeTimers();
  vi.stubGlobal("IS_REACT_ACT_ENVIRONMENT", true);
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  vi.stubGlobal("innerHeight", SIZE.height);
  vi.stubGlobal("requestAnimationFrame", (tick) => setTimeout(() => tick(performance.now()), FRAME));
  vi.stubGlobal("cancelAnimationFrame", (request) => clearTimeout(request));
  onTestFinished(() => {
    // Fiber's loop belongs to its module, and must stop before the next test's clock begins.
    vi.advanceTimersByTime(10 * FRAME);
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
  return window;
}

/** Mounts parts in Fiber itself, in strict mode, drawing on demand to a renderer that only counts. */
export async function mountHeadless(children: ReactNode) {
  const window = standInWindow();
  extend({ Group, Mesh });
  const canvas = Object.assign(new EventTarget(), {
    style: { touchAction: "" },
    clientHeight: SIZE.height,
    getBoundingClientRect: () => SIZE,
    setPointerCapture() {},
  });
  const counts = { frames: 0, commits: 0 };
  const gl = { domElement: canvas, render: () => counts.frames++, setSize() {}, setPixelRatio() {} };
  const root = createRoot(canvas as unknown as HTMLCanvasElement);
  await root.configure({ gl: gl as unknown as WebGLRenderer, size: SIZE, dpr: 1, frameloop: "demand" });

  let getState!: () => RootState;
  const wait = (seconds: number) => act(async () => void vi.advanceTimersByTime(1000 * seconds));
  const show = async (content: ReactNode) => {
    await act(async () => {
      const profiled = (
        <Profiler id="parts" onRender={() => counts.commits++}>
          {content}
        </Profiler>
      );
      ({ getState } = root.render(<StrictMode>{profiled}</StrictMode>));
    });
    await wait(0.05);
  };
  onTestFinished(() => show(null));
  await show(children);

  return {
    counts,
    canvas,
    show,
    wait,
    state: () => getState(),
    mesh: (name: string) => getState().scene.getObjectByName(name) as Mesh,
    /** Sends an event to the canvas and on to the window. A pointer is the mouse's left button unless `more` says. */
    send(type: string, { x, y }: { x: number; y: number }, more = {}) {
      const fields = {
        clientX: x,
        clientY: y,
        pointerId: 1,
        pointerType: "mouse",
        isPrimary: true,
        button: 0,
        buttons: 1,
      };
      const events = [canvas, window].map((target) => {
        const event = Object.assign(new Event(type, { cancelable: true }), fields, more);
        target.dispatchEvent(event);
        return event;
      });
      return events[0];
    },
  };
}
