import { DoubleSide, type ShaderMaterial } from "three";
import { type Lighting, litMaterial } from "../drawing/lighting";

/** White cord in a diamond mesh. It fades to a veil where the cords are finer than a pixel. */
export function netMaterial(lighting: Lighting): ShaderMaterial {
  return litMaterial(lighting, {
    side: DoubleSide,
    forceSinglePass: true,
    transparent: true,
    depthWrite: false,
    fragmentShader: /* glsl */ `
      varying vec3 place, facing;
      varying vec2 at;
      void main() {
        vec2 knots = (at.x + vec2(0.7, -0.7) * at.y) / (0.8 * ballRadius);
        vec2 blur = fwidth(knots);
        vec2 cords = 1.0 - smoothstep(0.075 - blur, 0.075 + blur, abs(fract(knots) - 0.5));
        float cover = mix(max(cords.x, cords.y), 0.28, ramp(0.15, 0.5, max(blur.x, blur.y)));
        // Seen from inside, the cords lie in the pocket's shade, and so does whatever shows between them.
        float deep = ramp(0.5 * ballRadius, -4.0 * ballRadius, place.z);
        float light = gl_FrontFacing ? mix(0.2, 0.05, deep) : mix(0.62, 0.3, deep);
        float shade = gl_FrontFacing ? 0.78 : 0.0;
        float alpha = mix(shade, 1.0, cover);
        gl_FragColor = vec4(onScreen(vec3(0.9, 0.86, 0.74) * lamp * light) * cover / max(alpha, 1e-3), alpha);
      }
    `,
  });
}
