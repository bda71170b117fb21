import { useThree } from "@react-three/fiber";
import { useEffect } from "react";
import { MathUtils } from "three";
import { useTable } from "../context/table-context";
import { readLive } from "../live/live";
import { useLatest } from "../live/use-latest";
import type { AimControlsProps } from "./aim-events";
import { followDrag } from "./drag";
import { dragFor, type GestureScope, screenOf } from "./gestures";
import { Pinch } from "./pinch";

/** Aiming, striking and placing by mouse, pen or finger on the canvas. It also swings and zooms a `<CameraRig>`. */
export function AimControls(given: AimControlsProps): null {
  const { parts, handle } = useTable("AimControls");
  const canvas = useThree((state) => state.gl.domElement);
  const props = useLatest(given);
  useEffect(() => listen({ parts, handle, canvas, props }), [parts, handle, canvas, props]);
  return null;
}

/** Takes the canvas's pointers. Returns a function that gives them back. */
function listen(scope: GestureScope): () => void {
  const { canvas, parts, props } = scope;
  const listening = new AbortController();
  const { signal } = listening;
  const pinch = new Pinch();
  let interrupt: (() => void) | undefined;

  const onPress = (press: PointerEvent): void => {
    if (press.pointerType === "touch") pinch.press(press.pointerId, screenOf(press));
    if (pinch.isPinching) return interrupt?.();
    if (press.button !== 0 || !press.isPrimary) return;
    const hidesTable = press.pointerType !== "mouse";
    const drag = dragFor(scope, press);
    if (hidesTable) props.current.onTouch?.(true);
    interrupt = followDrag(canvas, press, {
      ...drag,
      end(completed) {
        if (hidesTable) props.current.onTouch?.(false);
        drag.end?.(completed);
      },
    });
  };
  const onMove = (event: PointerEvent): void => pinch.move(event.pointerId, screenOf(event), parts.camera?.());
  const onLift = (event: PointerEvent): void => pinch.lift(event.pointerId);

  canvas.addEventListener("pointerdown", onPress, { signal });
  addEventListener("pointermove", onMove, { signal });
  addEventListener("pointerup", onLift, { signal });
  addEventListener("pointercancel", onLift, { signal });
  canvas.addEventListener("wheel", (event) => turnWheel(scope, event), { signal, passive: false });
  // The right button cancels a backswing.
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  const { touchAction } = canvas.style;
  canvas.style.touchAction = "none";

  return () => {
    interrupt?.();
    listening.abort();
    canvas.style.touchAction = touchAction;
  };
}

/** Tuned: what a pixel of the wheel does to the power, to the free camera's distance, and in a trackpad's pinch. */
const WHEEL = { power: 0.0002, orbit: 0.001, pinch: 0.005 };

function turnWheel({ parts, props }: GestureScope, event: WheelEvent): void {
  const pixels = MathUtils.clamp(event.deltaY, -100, 100);
  const camera = parts.camera?.();
  const { mode = "aim", onWheel } = props.current;
  // Browsers report a trackpad's pinch as the wheel with Ctrl held.
  if (camera && event.ctrlKey) camera.zoomBy(Math.exp(-pixels * WHEEL.pinch), screenOf(event));
  else if (camera?.orbiting) camera.orbitBy(0, 0, Math.exp(pixels * WHEEL.orbit));
  else if (onWheel && readLive(mode) !== "look") onWheel(-pixels * WHEEL.power);
  else return;
  event.preventDefault();
}
