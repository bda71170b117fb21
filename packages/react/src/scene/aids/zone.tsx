import { useFrame } from "@react-three/fiber";
import type { Point, Table } from "@snooker/geometry";
import { type ReactElement, useMemo } from "react";
import { DataTexture, LinearFilter, RGFormat } from "three";
import { useTable } from "../context/table-context";
import { type Lighting, litMaterial, ON_CLOTH } from "../drawing/lighting";
import { LAYER, STEP } from "../drawing/order";
import { Quads } from "../drawing/quads";
import { type Surface, Surfaces } from "../drawing/surfaces";
import { type Live, readLive } from "../live/live";
import { useRedrawOn } from "../live/use-redraw";

/** An area of the cloth, which reaches about `radius` metres from its `places`. */
export interface ZoneArea {
  readonly radius: number;
  readonly places: readonly Point[];
  /** Those of them that are shaded more strongly. */
  readonly bright?: readonly Point[] | undefined;
}

/** The props of `<Zone>`. */
export interface ZoneProps {
  /** With none, nothing is shaded. */
  readonly area?: Live<ZoneArea | undefined>;
}

/** Shades an area of the cloth, such as where the cue ball can finish: a pale wash, and a brighter part inside a line. */
export function Zone({ area }: ZoneProps): ReactElement {
  const { table, lighting } = useTable("Zone");
  const wash = useMemo(() => createWash(table, lighting), [table, lighting]);
  useRedrawOn(area);
  useFrame(() => wash.update(readLive(area)), STEP.parts);
  return <Surfaces of={[wash]} />;
}

/** Tuned: the bed is cut into this many cells, along and across. */
const [COLUMNS, ROWS] = [192, 96];
/**
 * Tuned: each place adds a hump of this many radii and this height to a field, whose edge is at a height of one half.
 * So neighbours run together into one area, and a lone place, which is a fluke more than a plan, hardly shows.
 */
const WASH = { channel: 0, spread: 5, height: 0.17 };
const BRIGHT = { channel: 1, spread: 2.4, height: 0.48 };

interface Wash extends Surface {
  update(zone: ZoneArea | undefined): void;
}

function createWash({ length, width }: Table, lighting: Lighting): Wash {
  const heights = new Uint8ClampedArray(2 * COLUMNS * ROWS);
  const field = new DataTexture(new Uint8Array(heights.buffer), COLUMNS, ROWS, RGFormat);
  field.minFilter = field.magFilter = LinearFilter;
  field.needsUpdate = true;
  const material = litMaterial(lighting, {
    ...ON_CLOTH,
    uniforms: { field: { value: field } },
    vertexShader: /* glsl */ `
      attribute vec4 size;
      varying vec2 at;
      void main() {
        at = 0.5 + 0.5 * position.xy;
        gl_Position = toClip * vec4(0.5 * size.xy * position.xy, 0.0, 1.0);
      }
    `,
    fragmentShader: /* glsl */ `
      uniform sampler2D field;
      varying vec2 at;
      void main() {
        vec2 height = texture(field, at).rg;
        // In pixels from the edge, so that it is sharp from any camera.
        float depth = (height.y - 0.5) / max(fwidth(height.y), 1e-4);
        float shade = 0.17 * ramp(0.2, 0.8, height.x) + 0.2 * clamp(0.5 + depth, 0.0, 1.0) + 0.35 * ramp(1.4, 0.0, abs(depth));
        gl_FragColor = vec4(ink(vec3(0.6, 1.0, 0.69)), 1.0) * shade;
      }
    `,
  });

  const raise = ({ channel, spread, height }: typeof WASH, { x, y }: Point, radius: number): void => {
    const reach = spread * radius;
    const [column, row] = [(x / length + 0.5) * COLUMNS - 0.5, (y / width + 0.5) * ROWS - 0.5];
    const [across, up] = [(reach / length) * COLUMNS, (reach / width) * ROWS];
    for (let j = Math.max(0, Math.ceil(row - up)); j < Math.min(ROWS, row + up); j++) {
      for (let i = Math.max(0, Math.ceil(column - across)); i < Math.min(COLUMNS, column + across); i++) {
        const hump = Math.max(0, 1 - ((i - column) / across) ** 2 - ((j - row) / up) ** 2) ** 2;
        const cell = 2 * (j * COLUMNS + i) + channel;
        heights[cell] = (heights[cell] ?? 0) + 255 * height * hump;
      }
    }
  };

  const quads = new Quads(["size"], 1);
  let drawn: ZoneArea | undefined;
  return {
    name: "zone",
    geometry: quads.geometry,
    material,
    layer: LAYER.zone,
    update(zone) {
      if (zone === drawn) return;
      drawn = zone;
      quads.clear();
      if (!zone) return;
      quads.add(length, width, 0, 0);
      heights.fill(0);
      for (const place of zone.places) raise(WASH, place, zone.radius);
      for (const place of zone.bright ?? []) raise(BRIGHT, place, zone.radius);
      field.needsUpdate = true;
    },
  };
}
