import { wrapAngle } from "@snooker/geometry";
import { MathUtils, type Matrix4, type PerspectiveCamera, Vector3 } from "three";

/** Where a camera stands: `distance` metres back from a target, facing `heading` and looking down by `pitch`. */
export interface Stance {
  readonly target: Vector3;
  readonly heading: number;
  readonly pitch: number;
  readonly distance: number;
}

/** A stance and a lens, in CSS pixels. The target is drawn at (x, y) from the canvas's centre, with y down. */
export interface Pose extends Stance {
  readonly focal: number;
  readonly x: number;
  readonly y: number;
}

/** A canvas's size in CSS pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A camera's unit vectors in the table's axes. */
export function axesOf({
  heading,
  pitch,
}: Pick<Stance, "heading" | "pitch">): Record<"forward" | "right" | "up", Vector3> {
  const level = Math.cos(pitch);
  const forward = new Vector3(Math.cos(heading) * level, Math.sin(heading) * level, -Math.sin(pitch));
  const right = new Vector3(Math.sin(heading), -Math.cos(heading), 0);
  return { forward, right, up: right.clone().cross(forward) };
}

/** A pose part of the way between two. Distance and lens change by ratio, so the picture grows at an even pace. */
export function between(from: Pose, to: Pose, share: number): Pose {
  const evenly = (key: "pitch" | "x" | "y"): number => MathUtils.lerp(from[key], to[key], share);
  const byRatio = (key: "distance" | "focal"): number => from[key] * (to[key] / from[key]) ** share;
  return {
    target: from.target.clone().lerp(to.target, share),
    heading: from.heading + wrapAngle(to.heading - from.heading) * share,
    pitch: evenly("pitch"),
    distance: byRatio("distance"),
    focal: byRatio("focal"),
    x: evenly("x"),
    y: evenly("y"),
  };
}

/** Tuned: the camera sees this many metres, as the table has them. */
const SIGHT = 500;

/** Puts a camera that has no parent in a pose. `toWorld` takes the table's axes to the world's. */
export function applyPose(camera: PerspectiveCamera, pose: Pose, { width, height }: Size, toWorld: Matrix4): void {
  const { forward, up } = axesOf(pose);
  const scale = toWorld.getMaxScaleOnAxis();
  camera.position.copy(pose.target).addScaledVector(forward, -pose.distance).applyMatrix4(toWorld);
  camera.up.copy(up).transformDirection(toWorld);
  camera.lookAt(pose.target.clone().applyMatrix4(toWorld));
  camera.near = (scale * pose.distance) / 12;
  camera.far = scale * SIGHT;
  camera.fov = MathUtils.radToDeg(2 * Math.atan(height / 2 / pose.focal));
  camera.setViewOffset(width, height, -pose.x, -pose.y, width, height);
  camera.updateMatrixWorld();
}
