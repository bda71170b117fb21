import type { Table } from "@snooker/geometry";
import {
  type Camera,
  Color,
  ColorManagement,
  CustomBlending,
  type IUniform,
  LinearSRGBColorSpace,
  Matrix4,
  type Object3D,
  OneFactor,
  OneMinusSrcAlphaFactor,
  ShaderMaterial,
  type ShaderMaterialParameters,
  SRGBColorSpace,
  Vector2,
  Vector3,
  Vector4,
  type WebGLRenderer,
} from "three";
import type { Lamps } from "./lamps";
import { noiseTexture } from "./noise";

// Every surface is lit by the few lines of GLSL below and not by three's lights. Three strip lights over a flat
// table have closed forms for their reflections and shadows, which look better than maps and cost far less.
// The shaders work in the table's own axes, with the camera brought into them, so a table may stand anywhere.

/** The uniforms that every material of one table shares. */
export interface Lighting {
  readonly [name: string]: IUniform;
  /** 1 for fine texture and balls that mirror each other, 0 for speed. */
  readonly detail: IUniform<number>;
  /** The cloth's colour, which the balls and the cue pick up too. */
  readonly baize: IUniform<Color>;
  /** From the table's axes to clip space. */
  readonly toClip: IUniform<Matrix4>;
  /** Where the camera is, in the table's axes. */
  readonly eye: IUniform<Vector3>;
  /** Its right, up and back, in the table's axes, as the first three columns. */
  readonly eyeAxes: IUniform<Matrix4>;
  /** The width of a CSS pixel, in metres, at one metre from the camera. */
  readonly pixel: IUniform<number>;
}

export function createLighting(table: Table, lamps: Lamps): Lighting {
  return {
    detail: { value: 1 },
    baize: { value: new Color() },
    toClip: { value: new Matrix4() },
    eye: { value: new Vector3() },
    eyeAxes: { value: new Matrix4() },
    pixel: { value: 0 },
    noise: { value: noiseTexture() },
    strips: { value: new Vector4(lamps.halfLength, lamps.halfWidth, lamps.spacing, lamps.height) },
    falloff: { value: lamps.falloff },
    lamp: { value: new Color(lamps.colour) },
    bed: { value: new Vector2(table.length / 2, table.width / 2) },
    ballRadius: { value: table.ballRadius },
  };
}

/** Tuned: an orthographic camera is shaded as if it stood this many metres back, from where rays are all but parallel. */
const FAR_AWAY = 300;

/** Brings the camera that is about to draw an object into that object's axes. */
function lookFrom(lighting: Lighting, gl: WebGLRenderer, camera: Camera, { modelViewMatrix }: Object3D): void {
  const { toClip, eye, eyeAxes, pixel } = lighting;
  toClip.value.multiplyMatrices(camera.projectionMatrix, modelViewMatrix);
  eyeAxes.value.copy(modelViewMatrix).invert();
  const height = gl.getCurrentViewport(new Vector4()).height / gl.getPixelRatio();
  pixel.value = 2 / (camera.projectionMatrix.elements[5] * height);
  const back = "isOrthographicCamera" in camera ? FAR_AWAY * modelViewMatrix.getMaxScaleOnAxis() : 0;
  if (back) pixel.value /= back;
  eye.value.set(0, 0, back).applyMatrix4(eyeAxes.value);
}

const SHARED = /* glsl */ `
  uniform float detail, pixel, falloff, ballRadius;
  uniform vec4 strips;
  uniform vec3 lamp, baize, eye;
  uniform mat4 toClip, eyeAxes;
  uniform vec2 bed;
  uniform sampler2D noise;

  // As smoothstep, which GLSL leaves undefined when it runs downhill.
  float ramp(float from, float to, float value) {
    return smoothstep(0.0, 1.0, (value - from) / (to - from));
  }

  // The share of the full light that reaches a place.
  float pool(vec2 p) {
    float far = dot(p * p, vec2(0.27, 0.6));
    return 1.0 / (1.0 + falloff * far * (1.0 + 0.3 * far));
  }

  // The light on a matt surface: from the strips, which are broad, and from the room.
  vec3 lightOn(vec3 p, vec3 n) {
    vec3 toLamp = normalize(vec3(p.xy * vec2(-0.5, -0.85), strips.w - p.z));
    return lamp * (pool(p.xy) * (0.1 + 0.9 * max(0.0, 0.72 * dot(n, toLamp) + 0.28)));
  }

  // How much of a strip light a ray sees, blurred over an angle.
  float stripsSeen(vec3 p, vec3 ray, float blur) {
    float up = max(ray.z, 0.05);
    float reach = (strips.w - p.z) / up;
    vec2 hit = abs(p.xy + ray.xy * reach);
    hit.y = min(hit.y, abs(hit.y - strips.z));
    vec2 soft = blur * reach * vec2(1.0 / up, 1.0);
    vec2 seen = (min(hit + soft, strips.xy) - max(hit - soft, -strips.xy)) / (2.0 * soft);
    return max(seen.x, 0.0) * max(seen.y, 0.0) * ramp(0.05, 0.2, ray.z);
  }

  float fresnel(float facing) {
    float edge = 1.0 - clamp(facing, 0.0, 1.0);
    return 0.045 + 0.955 * edge * edge * edge * edge * edge;
  }
`;

const OUTPUT = /* glsl */ `
  // A colour in the host's output space. Aids use this alone, so that tone mapping does not dim them.
  vec3 ink(vec3 colour) {
    #ifdef TO_SRGB
      // sRGB's curve to within 1/255. Its true power costs software rendering a quarter more for each frame.
      vec3 root = sqrt(max(colour, 0.0));
      return max(min(12.92 * root * root, 0.04), 0.6952 * root + 0.4024 * sqrt(root) - 0.0961);
    #else
      return linearToOutputTexel(vec4(colour, 1.0)).rgb;
    #endif
  }

  // Light, as the host's renderer shows it.
  vec3 onScreen(vec3 light) {
    // Smoothed edges are shaded a little outside their triangle, where the light can come out negative.
    light = max(light, 0.0);
    #ifdef TONE_MAPPING
      light = toneMapping(light);
    #endif
    return ink(light);
  }
`;

/** For a mark on the cloth, whose colour is already multiplied by its alpha. */
export const ON_CLOTH: ShaderMaterialParameters = {
  depthWrite: false,
  polygonOffset: true,
  polygonOffsetFactor: -2,
  polygonOffsetUnits: -16,
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: OneMinusSrcAlphaFactor,
};

/** For a mesh that is already in the table's axes. */
const PLAIN_VERTEX = /* glsl */ `
  varying vec3 place, facing;
  varying vec2 at;
  void main() {
    place = position;
    facing = normal;
    at = uv;
    gl_Position = toClip * vec4(position, 1.0);
  }
`;

/** A material whose shaders can use the shared light. */
export function litMaterial(
  lighting: Lighting,
  { uniforms, vertexShader = PLAIN_VERTEX, fragmentShader, ...rest }: ShaderMaterialParameters,
): ShaderMaterial {
  const material = new ShaderMaterial({
    uniforms: { ...lighting, ...uniforms },
    vertexShader: SHARED + vertexShader,
    fragmentShader: SHARED + OUTPUT + fragmentShader,
    ...rest,
  });
  material.onBeforeRender = (gl, _scene, camera, _geometry, object) => lookFrom(lighting, gl, camera, object);
  material.onBeforeCompile = (program) => {
    const toSrgb =
      program.outputColorSpace === SRGBColorSpace && ColorManagement.workingColorSpace === LinearSRGBColorSpace;
    if (toSrgb) program.fragmentShader = `#define TO_SRGB\n${program.fragmentShader}`;
  };
  return material;
}
