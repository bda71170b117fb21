import type { Point, Table } from "@snooker/geometry";
import { type Lighting, litMaterial } from "../drawing/lighting";
import { LAYER } from "../drawing/order";
import { Quads } from "../drawing/quads";
import type { Surface } from "../drawing/surfaces";
import { COVER_BALL, TRACE_BALL } from "../drawing/traced-ball";

export interface GhostBall extends Surface {
  /** With no place, it is hidden. */
  moveTo(place: Point | undefined): void;
}

/** A ball of clear glass with a white rim. */
export function ghostBall({ ballRadius }: Table, lighting: Lighting): GhostBall {
  const material = litMaterial(lighting, {
    transparent: true,
    depthWrite: false,
    vertexShader: /* glsl */ `${COVER_BALL}
      void main() {
        coverBall();
      }
    `,
    fragmentShader: /* glsl */ `${TRACE_BALL}
      void main() {
        traceBall();
        float rim = ramp(1.0 - 2.2 * grain - 0.02, 1.0 - grain, off);
        gl_FragColor = vec4(vec3(1.0), cover * (0.05 + 0.17 * off * off + 0.6 * rim));
      }
    `,
  });
  const quads = new Quads(["centre"], 1);
  return {
    name: "ghost",
    geometry: quads.geometry,
    material,
    layer: LAYER.ghost,
    moveTo(place) {
      quads.clear();
      if (place) quads.add(place.x, place.y, ballRadius, 1);
    },
  };
}
