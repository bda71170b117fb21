import type { Pocket, Table } from "@snooker/geometry";
import { type IUniform, type ShaderMaterial, Vector2, Vector3 } from "three";
import { type Lighting, litMaterial } from "../drawing/lighting";

const CLOTH = /* glsl */ `
  varying vec3 place, facing;
  varying vec2 at;

  // Fibres, and the faint lengthwise marks of brush and iron.
  float nap(vec2 p) {
    if (detail == 0.0) return 1.0;
    float fibres = texture2D(noise, p * vec2(3.1, 4.7)).r;
    float brushed = texture2D(noise, p * vec2(0.012, 0.11)).r;
    return 0.883 + 0.2 * fibres + 0.034 * brushed;
  }

  // Wool pales toward a grazing view.
  vec3 wool(vec3 n) {
    float grazing = 1.0 - abs(dot(n, normalize(eye - place)));
    return baize + (0.16 * baize + vec3(0.016, 0.02, 0.008)) * grazing * grazing * grazing;
  }
`;

/** The bed, with its markings and the cushions' shadows. `inHand` lights up nothing (0), the D (1) or all of it (2). */
export function bedMaterial(table: Table, lighting: Lighting, inHand: IUniform<number>): ShaderMaterial {
  const [corner, middle] = table.pockets as [Pocket, Pocket];
  const jawRadius = Math.min(...[corner, middle].map(({ jaws: [jaw] }) => (jaw.kind === "arc" ? jaw.radius : 0)));
  return litMaterial(lighting, {
    uniforms: {
      inHand,
      mouths: { value: new Vector3(middle.setback, corner.setback, jawRadius) },
      d: { value: new Vector2(table.d.centre.x, table.d.radius) },
      topSpots: { value: new Vector2(table.spots.pink.x, table.spots.black.x) },
      marks: { value: new Vector2(table.markings.lineWidth / 2, table.markings.spotRadius) },
    },
    fragmentShader: /* glsl */ `${CLOTH}
      uniform float inHand;
      uniform vec3 mouths;
      uniform vec2 d, topSpots, marks;

      float toCushion(vec2 p) {
        vec2 ends = bed - mouths.y;
        vec2 toSide = p - vec2(clamp(p.x, mouths.x, ends.x), bed.y + mouths.z);
        vec2 toEnd = p - vec2(bed.x + mouths.z, min(p.y, ends.y));
        return sqrt(min(dot(toSide, toSide), dot(toEnd, toEnd))) - mouths.z;
      }

      // The share of a pixel that a mark covers. As triangles, lines this thin would break up in the distance.
      float covered(float away, float reach, float blur) {
        return clamp((min(away + blur, reach) - max(away - blur, -reach)) / (2.0 * blur), 0.0, 1.0);
      }

      void main() {
        vec2 p = vec2(place.x, abs(place.y));
        vec2 blur = 0.7 * fwidth(place.xy) + 0.0002;
        vec2 fromBrown = p - vec2(d.x, 0.0);
        float fromD = length(fromBrown) - d.y;
        float blurOfD = dot(abs(fromBrown), blur) / d.y;
        float chalk = max(covered(fromBrown.x, marks.x, blur.x), covered(fromD, marks.x, blurOfD) * step(p.x, d.x));
        vec2 toSpot = abs(fromBrown - vec2(0.0, step(0.5 * d.y, p.y) * d.y));
        if (p.x > 0.5 * d.x) toSpot = vec2(min(abs(p.x), min(abs(p.x - topSpots.x), abs(p.x - topSpots.y))), p.y);
        float away = length(toSpot) + 1e-6;
        chalk = max(chalk, covered(away, marks.y, dot(toSpot, blur) / away + 0.0003));

        vec3 colour = mix(wool(vec3(0.0, 0.0, 1.0)), vec3(0.8, 0.86, 0.76), 0.9 * chalk) * nap(place.xy);
        float open = inHand > 1.5 ? 0.4 : inHand * step(p.x, d.x) * step(fromD, 0.0);
        colour += open * (0.22 * baize + 0.03);
        float shade = 1.0 - ramp(-0.6 * ballRadius, 1.6 * ballRadius, toCushion(abs(p)));
        gl_FragColor = vec4(onScreen(colour * lamp * (pool(p) * (1.0 - 0.85 * shade * shade))), 1.0);
      }
    `,
  });
}

/** The cloth on the cushions and jaws, and down the falls. */
export function cushionMaterial(table: Table, lighting: Lighting): ShaderMaterial {
  const { faceBottom, faceTop, depth } = table.cushion;
  return litMaterial(lighting, {
    uniforms: { cushion: { value: new Vector3(faceBottom, faceTop, depth) } },
    fragmentShader: /* glsl */ `${CLOTH}
      uniform vec3 cushion;
      void main() {
        vec3 n = normalize(facing);
        vec2 outside = abs(place.xy) - bed;
        float behind = max(outside.x, outside.y) / cushion.z;
        vec3 light = lightOn(place, n) + 0.16 * lamp * (1.0 - abs(n.z));
        // The top darkens toward the wood, the recess under the nose lies in shade, and a fall drops into the dark.
        float top = 0.98 - 0.36 * ramp(0.0, 1.0, behind) - 0.3 * ramp(0.88, 1.0, behind);
        float under = mix(0.6 - 0.18 * n.z, 0.65 - 1.5 * n.z, ramp(0.0, cushion.x, place.z));
        float recess = mix(under, 1.0, ramp(0.93 * cushion.x, 1.03 * cushion.x, place.z));
        float shade = mix(recess, top, ramp(cushion.x, cushion.y, place.z) * max(n.z, 0.0));
        shade *= ramp(-1.1 * ballRadius, 0.0, place.z);
        gl_FragColor = vec4(onScreen(wool(n) * light * (shade * nap(at))), 1.0);
      }
    `,
  });
}
