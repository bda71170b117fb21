import { bearing, wrapAngle } from "@snooker/geometry";
import { MathUtils } from "three";
import { choose } from "../context/choice";
import type { ScreenPoint } from "../context/picking";
import { ballsShown } from "../context/shared";
import type { TableScope } from "../context/table-context";
import { readLive } from "../live/live";
import type { AimControlsProps } from "./aim-events";
import { dragGain, FINE_AIM } from "./aim-rates";
import type { Drag, DragStep } from "./drag";

/** What the gestures act on. */
export interface GestureScope extends Pick<TableScope, "parts" | "handle"> {
  readonly canvas: HTMLElement;
  /** The latest props, which may change in the middle of a drag. */
  readonly props: { readonly current: AimControlsProps };
}

/** Tuned, in CSS pixels: how far a press may wander and be a tap, and how near to a ball it picks that ball. */
const MOUSE = { slop: 4, slack: 2 };
const FINGER = { slop: 8, slack: 14 };
/** Tuned: a mouse drag within about 25° of straight back along the cue is a backswing. */
const BACKSWING_COSINE = 0.9;
/** Tuned: the backswing for full power, as a share of the canvas's height. */
const FULL_BACKSWING = 0.4;
/** Tuned: a shorter canvas counts as this tall, in CSS pixels, if the window has the room. The drag may leave it. */
const LEAST_HEIGHT = 600;
/** Tuned: radians of orbit for a pixel of drag. */
const ORBIT_GAIN = 0.006;

export function screenOf({ clientX, clientY }: MouseEvent): ScreenPoint {
  return { x: clientX, y: clientY };
}

/** What one press on the table will do, as it is dragged or tapped. */
export function dragFor(scope: GestureScope, press: PointerEvent): Drag {
  const { parts, handle, props } = scope;
  const mouse = press.pointerType === "mouse";
  const { slop, slack } = mouse ? MOUSE : FINGER;
  const pressed = handle.pickBall(screenOf(press), slack);
  const camera = parts.camera?.();
  const look = ({ dx, dy }: DragStep): void =>
    camera?.orbiting ? camera.orbitBy(-dx * ORBIT_GAIN, dy * ORBIT_GAIN) : camera?.panBy(dx, dy);
  const place = (event: PointerEvent): void => {
    const point = handle.pick(screenOf(event));
    if (point) props.current.onPlace?.(point);
  };
  const carry = ({ event }: DragStep): void => place(event);

  const drags = {
    look: (): Drag => ({ move: look }),
    aim(): Drag {
      // A camera that follows the cue ball would chase it. There, a drag from the ball is a backswing.
      const carries = pressed === "cue" && readLive(props.current.inHand) && !camera?.followsCueBall;
      const drag = carries ? { move: carry } : camera?.orbiting ? { move: look } : cueDrag(scope, mouse);
      return { ...drag, tap: (event) => !event.shiftKey && aimUnder(scope, screenOf(event), slack) };
    },
    place: (): Drag => ({
      move: camera?.orbiting && pressed !== "cue" ? look : carry,
      tap(event) {
        place(event);
        // A finger hides the place, so it is left free to try again.
        if (mouse) props.current.onPutDown?.();
      },
    }),
    arrange(): Drag {
      if (pressed) props.current.onPickUp?.(pressed);
      return {
        move: camera?.orbiting && !pressed ? look : carry,
        tap: (event) => !pressed && place(event),
        end: () => props.current.onPutDown?.(),
      };
    },
  };
  const drag = choose(drags, readLive(props.current.mode ?? "aim"), "The mode of <AimControls>")();
  return { ...drag, slop: press.shiftKey ? 0 : slop };
}

/** Aims at the middle of the ball that was tapped, or else at the place. */
function aimUnder({ parts, handle, props }: GestureScope, screen: ScreenPoint, slack: number): void {
  const { layout } = ballsShown(parts);
  const ball = handle.pickBall(screen, slack);
  const point = ball ? layout[ball] : handle.pick(screen);
  if (layout.cue && point && ball !== "cue") props.current.onAim?.(bearing(layout.cue, point), "tap");
}

/** A drag across the cue turns it. With a mouse, a drag back along it is the backswing. */
function cueDrag({ parts, handle, props, canvas }: GestureScope, canStrike: boolean): Drag {
  const angle = (): number => readLive(props.current.angle) ?? parts.cue?.()?.angle ?? 0;
  const cueOnScreen = (): ScreenPoint =>
    handle.directionOnScreen(ballsShown(parts).layout.cue ?? { x: 0, y: 0 }, angle());
  const forward = cueOnScreen();
  const pulled = ({ totalX, totalY }: DragStep): number => -(totalX * forward.x + totalY * forward.y);
  let gesture: "aim" | "backswing" | "refused" | undefined;
  return {
    move(step) {
      const { event, dx, dy, totalX, totalY, pace } = step;
      if (!gesture) {
        const backward = canStrike && !event.shiftKey && pulled(step) > BACKSWING_COSINE * Math.hypot(totalX, totalY);
        gesture = !backward ? "aim" : props.current.onDrawBack?.() === false ? "refused" : "backswing";
      }
      if (gesture === "aim") {
        const ahead = cueOnScreen();
        const right = (dy * ahead.x - dx * ahead.y) * (event.shiftKey ? FINE_AIM : dragGain(pace));
        props.current.onAim?.(wrapAngle(angle() - right), "drag");
      } else if (gesture === "backswing") {
        const height = Math.max(canvas.clientHeight, Math.min(innerHeight, LEAST_HEIGHT));
        props.current.onPower?.(MathUtils.clamp(pulled(step) / (FULL_BACKSWING * height), 0, 1));
      }
    },
    end: (completed) => gesture === "backswing" && props.current.onLetGo?.(completed),
  };
}
