import type { BallId, Layout, Point, Vector3 } from "@snooker/geometry";
import { MathUtils } from "three";
import { pick, pickBall, project, type ScreenPoint, type Viewport } from "./picking";

/** Goes between a table and the screen. Every answer is for the camera as it stands now. */
export interface TableHandle {
  /** The point under the screen at the height of a ball's centre. It may be off the table; above the horizon, none. */
  pick(screen: ScreenPoint): Point | undefined;
  /** The resting ball under the screen, or else the nearest one within `slack` CSS pixels (0 if left out). */
  pickBall(screen: ScreenPoint, slack?: number): BallId | undefined;
  /** Where a point is drawn: at the height of a ball's centre unless it has a `z`. Behind the camera, nowhere. */
  project(point: Point | Vector3): ScreenPoint | undefined;
  /** The unit vector on the screen of a direction on the table at a point. Where that cannot be seen, straight up. */
  directionOnScreen(point: Point, angle: number): ScreenPoint;
  /** How far to the right a point should be heard, from −0.7 to 0.7. */
  panOf(point: Point): number;
}

/** Tuned: no sound is all in one ear. */
const WIDEST_PAN = 0.7;

export function createTableHandle(ballRadius: number, viewport: () => Viewport, layout: () => Layout): TableHandle {
  const drawnAt: TableHandle["project"] = (point) =>
    project(viewport(), { x: point.x, y: point.y, z: "z" in point ? point.z : ballRadius });
  return {
    pick: (screen) => pick(viewport(), screen, ballRadius),
    pickBall: (screen, slack = 0) => pickBall(viewport(), screen, layout(), ballRadius, slack),
    project: drawnAt,
    directionOnScreen({ x, y }, angle) {
      const step = 0.01;
      const near = drawnAt({ x, y });
      const far = drawnAt({ x: x + step * Math.cos(angle), y: y + step * Math.sin(angle) });
      const length = near && far && Math.hypot(far.x - near.x, far.y - near.y);
      return length ? { x: (far.x - near.x) / length, y: (far.y - near.y) / length } : { x: 0, y: -1 };
    },
    panOf({ x, y }) {
      const { left, width } = viewport().box;
      const drawn = drawnAt({ x, y });
      return drawn && width ? MathUtils.clamp((2 * (drawn.x - left)) / width - 1, -WIDEST_PAN, WIDEST_PAN) : 0;
    },
  };
}
