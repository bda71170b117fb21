import { BufferAttribute, type BufferGeometry, Color, LatheGeometry, Vector2 } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { type Lighting, litMaterial } from "./lighting";
import { LAYER } from "./order";
import type { Surface } from "./surfaces";

/** What a solid is made of. */
export interface Finish {
  readonly colour: number;
  /** From 0, matt, to 1, polished. */
  readonly gloss: number;
  /** How strongly wood grain shows, from 0 to 1. */
  readonly grain?: number;
}

/** Gives a geometry its finish, so that solids of any finish can share one draw call. */
export function finished(geometry: BufferGeometry, { colour, gloss, grain = 0 }: Finish): BufferGeometry {
  const { count } = geometry.getAttribute("position");
  const repeated = (values: readonly number[]): BufferAttribute =>
    new BufferAttribute(
      Float32Array.from({ length: count * values.length }, (_, i) => values[i % values.length] as number),
      values.length,
    );
  geometry.setAttribute("paint", repeated(new Color(colour).toArray()));
  geometry.setAttribute("finish", repeated([gloss, grain]));
  return geometry;
}

/** A shape turned about the z axis, from pairs of radius and height that run upward. */
export function turned(outline: readonly (readonly [radius: number, z: number])[], sides = 20): BufferGeometry {
  const points = outline.map(([radius, z]) => new Vector2(radius, z));
  return new LatheGeometry(points, sides).rotateX(Math.PI / 2);
}

/** One surface of finished geometries that stand in the table's axes. */
export function solids(name: string, lighting: Lighting, geometries: BufferGeometry[]): Surface {
  const material = litMaterial(lighting, { vertexShader, fragmentShader });
  return { name, geometry: mergeGeometries(geometries), material, layer: LAYER.table, solid: true };
}

// With smoothed edges, a varying that is not `centroid` is read outside a thin triangle, and its rim sparkles.
const vertexShader = /* glsl */ `
  attribute vec3 paint;
  attribute vec2 finish;
  varying vec3 place;
  centroid varying vec3 facing, matt;
  centroid varying vec2 surface;
  void main() {
    place = position;
    facing = normal;
    surface = finish;
    // Under the table there is only the light that the floor throws back.
    vec2 outside = abs(position.xy) - bed;
    float under = ramp(0.0, -0.08, position.z) * ramp(0.5, 0.1, max(outside.x, outside.y));
    // Faces that look into the table are inside a pocket, where the room's light does not reach.
    float outward = ramp(-0.2, 0.3, dot(normal.xy, normalize(position.xy)));
    float inPocket = (1.0 - outward) * step(max(outside.x, outside.y), 0.5) * ramp(1.0, 0.3, normal.z);
    vec3 fromRoom = lamp * (0.22 + 0.16 * normal.x * normal.x) * (1.0 - abs(normal.z)) * pool(position.xy);
    matt = paint * (lightOn(position, normal) * (1.0 - 0.8 * under) + fromRoom) * (1.0 - inPocket * mix(0.94, 0.5, ramp(0.3, 1.3, position.z / ballRadius) * (1.0 - finish.y)));
    gl_Position = toClip * vec4(position, 1.0);
  }
`;

const fragmentShader = /* glsl */ `
  varying vec3 place;
  centroid varying vec3 facing, matt;
  centroid varying vec2 surface;
  void main() {
    vec3 n = normalize(facing);
    vec3 view = normalize(place - eye);
    vec3 colour = matt;
    if (detail > 0.0) {
      // The grain runs along the nearest side of the table.
      vec2 outside = abs(place.xy) - bed;
      vec2 along = (outside.x > outside.y ? place.yx : place.xy) + vec2(0.0, place.z);
      float figure = texture2D(noise, along * vec2(0.014, 0.2)).r;
      float pores = texture2D(noise, along * vec2(0.09, 2.6) + vec2(0.0, 0.03 * figure)).r;
      colour *= 1.0 + surface.y * (0.7 * figure + 0.7 * pores - 0.7);
    }
    vec3 ray = reflect(view, n);
    float overhead = ramp(-0.06, 0.0, place.z) * pool(place.xy);
    // The polish catches the lights on its curves. On a flat top they would only be a grey haze.
    float curved = mix(1.0, 0.12, ramp(0.97, 1.0, n.z));
    float glare = 14.0 * overhead * curved * stripsSeen(place, ray, mix(0.7, 0.1, surface.x));
    float shine = glare + 0.1 * ramp(0.0, 0.9, ray.z);
    colour += lamp * vec3(1.0, 0.85, 0.7) * (surface.x * min(fresnel(-dot(view, n)), 0.2) * shine);
    gl_FragColor = vec4(onScreen(colour), 1.0);
  }
`;
