import { cross, stepFrom } from "../math/space";
import { cos, sin } from "../math/trigonometry";
import { tableOf } from "../table/table-option";
import type { TableOptions } from "../table/table";
import type { Layout, Shot, Vector3 } from "../types";
import { missingCueBall } from "./minimum-elevation";
import { validateShot } from "./shot";

/** Where the cue is as it meets the ball, in metres and radians, in the table's axes. */
export interface CuePose {
  /** The very end of the tip, on the cue ball's surface. */
  readonly tip: Vector3;
  /** The other end of the cue's axis. */
  readonly butt: Vector3;
  /** The unit vector from the butt toward the tip. A backswing moves both ends against it. */
  readonly direction: Vector3;
  /** The shot's aim, anticlockwise from +x. */
  readonly angle: number;
  /** How far the butt is raised. */
  readonly elevation: number;
}

/**
 * Where to draw the cue for a shot. Its axis runs through the tip's point of contact, as `minimumElevation` takes it.
 * The shot is drawn as given: pass it through `playableShot` first to raise the cue over what is in its way. Only the
 * cue ball's place is read, so it may be a ball in hand that is not yet legal. Throws `missing-cue-ball`.
 */
export function cuePose(layout: Layout, shot: Shot, options?: TableOptions): CuePose {
  const { ballRadius, cue } = tableOf(options, "cuePose");
  validateShot(shot);
  if (!layout?.cue) throw missingCueBall();
  const { angle, elevation = 0, tip: { side, height } = { side: 0, height: 0 } } = shot;
  const direction = { x: cos(angle) * cos(elevation), y: sin(angle) * cos(elevation), z: 0 - sin(elevation) };
  const right = { x: sin(angle), y: -cos(angle), z: 0 };
  const centre = { x: layout.cue.x, y: layout.cue.y, z: ballRadius };
  const onAxis = stepFrom(stepFrom(centre, right, side * ballRadius), cross(right, direction), height * ballRadius);
  const tip = stepFrom(onAxis, direction, -ballRadius * Math.sqrt(1 - side * side - height * height));
  return { tip, butt: stepFrom(tip, direction, -cue.length), direction, angle, elevation };
}
