import { Color, type Vector3, Vector4 } from "three";
import type { Lighting } from "../drawing/lighting";
import { LAYER } from "../drawing/order";
import { Quads } from "../drawing/quads";
import type { Surface } from "../drawing/surfaces";
import { type BallKind, kindOf } from "./ball-colours";
import { ballMaterial } from "./ball-material";
import type { BallPoses } from "./ball-poses";

export interface Spheres extends Surface {
  /** `eye` is where the camera stands, in the table's axes. */
  update(eye: Vector3, dottedWhite: boolean): void;
}

/** Every ball, in one draw call. */
export function spheres(lighting: Lighting, poses: BallPoses, paints: Readonly<Record<BallKind, number>>): Spheres {
  const drawn = poses.all.map((pose) => ({
    pose,
    centre: new Vector4(),
    paint: new Vector4(...new Color(paints[kindOf(pose.id)])),
  }));
  const material = ballMaterial(
    lighting,
    drawn.map(({ centre }) => centre),
    drawn.map(({ paint }) => paint),
  );
  const quads = new Quads(["centre", "paint", "turn"], drawn.length);
  return {
    name: "balls",
    geometry: quads.geometry,
    material,
    layer: LAYER.balls,
    update(eye, dottedWhite) {
      quads.clear();
      // Furthest first, so that a soft edge blends with the ball behind it.
      drawn.sort((a, b) => b.pose.centre.distanceToSquared(eye) - a.pose.centre.distanceToSquared(eye));
      for (const { pose, centre, paint } of drawn) {
        const { x, y, z } = pose.centre;
        centre.set(x, y, z, Number(pose.visible));
        paint.w = Number(dottedWhite && pose.id === "cue");
        if (pose.visible) quads.add(...centre, ...paint, ...pose.turn);
      }
    },
  };
}
