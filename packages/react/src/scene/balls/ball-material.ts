import type { ShaderMaterial, Vector4 } from "three";
import { type Lighting, litMaterial } from "../drawing/lighting";
import { COVER_BALL, TRACE_BALL } from "../drawing/traced-ball";

/**
 * The polished balls. `centres` and `paints` list every ball, for the others to mirror and be shaded by. A centre's w
 * is 1 if that ball is there, and a paint's is 1 if the ball has dots.
 */
export function ballMaterial(lighting: Lighting, centres: Vector4[], paints: Vector4[]): ShaderMaterial {
  return litMaterial(lighting, {
    transparent: true,
    defines: { BALLS: centres.length },
    uniforms: { centres: { value: centres }, paints: { value: paints } },
    vertexShader: /* glsl */ `${COVER_BALL}
      attribute vec4 paint, turn;
      varying vec4 colour, lie;
      void main() {
        colour = paint;
        lie = turn;
        coverBall();
      }
    `,
    fragmentShader: /* glsl */ `${TRACE_BALL}
      uniform vec4 centres[BALLS], paints[BALLS];
      varying vec4 colour, lie;

      vec3 lightOnBall(vec3 p, vec3 n) {
        float above = 0.5 + 0.5 * n.z;
        vec3 fromCloth = (0.42 * baize + 0.035) * (1.0 - above) * ramp(-1.0, -0.45, n.z);
        return lamp * pool(p.xy) * (0.06 + 1.02 * above * (0.35 + 0.65 * above) + fromCloth);
      }

      // What the polish mirrors, other than the lights: the cloth with the ball's own shadow, or the dim room.
      vec3 surroundings(vec3 p, vec3 ray) {
        vec2 hit = p.xy - ray.xy * p.z / min(ray.z, -1e-4);
        vec2 outside = abs(hit) - bed;
        float onCloth = ramp(0.3, -0.3, max(outside.x, outside.y)) * step(ray.z, 0.0);
        float lit = ramp(0.5 * ballRadius, 1.5 * ballRadius, distance(hit, ball.xy));
        return mix(vec3(0.1 + 0.3 * ray.z * ray.z), 0.9 * baize * (0.1 + 0.9 * lit), onCloth);
      }

      void main() {
        traceBall();
        vec3 p = ball + n * ballRadius;

        // The normal in the ball's own axes, which carry its dots and the faint cloudiness of the resin.
        vec3 own = n + 2.0 * cross(lie.xyz, cross(lie.xyz, n) - lie.w * n);
        vec3 albedo = colour.rgb * (1.0 + 0.1 * own.x * own.y * own.z + 0.015 * own.x);
        float fromPole = sqrt(max(0.0, 2.0 - 2.0 * max(abs(own.x), max(abs(own.y), abs(own.z)))));
        float dotted = colour.w * ramp(0.16 + grain, 0.16 - grain, fromPole);
        albedo = mix(albedo, vec3(0.62, 0.01, 0.02), dotted);

        vec3 ray = reflect(view, n);
        float glare = 30.0 * stripsSeen(p, ray, 0.015 + 0.9 * grain / headOn) / (1.0 + 2.0 * grain);
        vec3 mirrored = lamp * (glare + surroundings(p, ray));
        float open = 1.0;
        if (detail > 0.0) {
          float nearest = 1e3;
          for (int i = 0; i < BALLS; i++) {
            vec3 to = (centres[i].xyz - p) / ballRadius;
            float squared = dot(to, to);
            if (centres[i].w == 0.0 || squared > 64.0 || distance(centres[i].xyz, ball) < 1e-4) continue;
            open *= 1.0 - 0.8 * max(0.0, dot(n, to)) * inversesqrt(squared) / max(squared, 1.0);
            float along = dot(to, ray);
            float inside = 1.0 - squared + along * along;
            if (along < 0.0 || inside < 0.0 || along > nearest) continue;
            nearest = along;
            vec3 there = ray * (along - sqrt(inside)) - to;
            vec3 seen = 1.6 * paints[i].rgb * lightOnBall(p, there);
            mirrored = mix(mirrored, seen, ramp(0.0, 4.0 * grain * along + 0.05, inside));
          }
        }

        // A ball darkens as it sinks into a pocket.
        float sunk = ramp(0.6 * ballRadius, -2.5 * ballRadius, p.z);
        vec3 matt = albedo * (lightOnBall(p, n) + 0.26 * lamp * headOn) * open;
        float gloss = min(fresnel(headOn), 0.4);
        vec3 light = matt * (1.0 - 0.6 * gloss) * (1.0 - 0.7 * sunk) + mirrored * gloss * (1.0 - 0.9 * sunk);
        gl_FragColor = vec4(onScreen(light), cover);
      }
    `,
  });
}
