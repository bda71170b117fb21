import type { Table } from "@snooker/geometry";
import { type BufferGeometry, Color, PlaneGeometry, RepeatWrapping, Vector2 } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { type Lighting, litMaterial } from "../drawing/lighting";
import { LAYER } from "../drawing/order";
import { paintedTexture } from "../drawing/paint";
import { solids } from "../drawing/solids";
import type { Surface } from "../drawing/surfaces";

/** What a room looks like. Lengths are in metres. */
export interface Decor {
  readonly floor: number;
  /** The width of a floorboard, or 0 for carpet. */
  readonly board: number;
  /** Paints one of the two bays that take turns along the walls, in metres, with y up from the floor. */
  paintWall(pen: CanvasRenderingContext2D, bay: number): void;
  /** Finished solids that stand on a floor at z = 0, between walls at ±x and ±y. */
  furniture(x: number, y: number): BufferGeometry[];
}

/** The width and height of one bay of a wall, in metres. */
export const WALL = 3;

/** Tuned: the least room between a cushion and a wall, in metres. */
const CUEING_ROOM = 2;

/** The floor, walls and furniture. Walls face inward only, so a camera outside the room looks straight in. */
export function room(table: Table, lighting: Lighting, decor: Decor): Surface[] {
  const halfWall = (side: number): number => (Math.ceil((side + 2 * CUEING_ROOM) / WALL) * WALL) / 2;
  const [x, y] = [halfWall(table.length), halfWall(table.width)];
  const furniture = decor.furniture(x, y).map((geometry) => geometry.translate(0, 0, -table.height));
  return [
    floor(table, lighting, decor, x, y),
    walls(table, lighting, decor, x, y),
    solids("furniture", lighting, furniture),
  ];
}

function floor(table: Table, lighting: Lighting, decor: Decor, x: number, y: number): Surface {
  const material = litMaterial(lighting, {
    uniforms: {
      paint: { value: new Color(decor.floor) },
      board: { value: decor.board },
      walls: { value: new Vector2(x, y) },
    },
    fragmentShader: /* glsl */ `
      uniform vec3 paint;
      uniform vec2 walls;
      uniform float board;
      varying vec3 place;
      void main() {
        float shadow = ramp(0.85, 0.2, length(max(abs(place.xy) - bed - 0.02, 0.0)));
        vec2 toWall = walls - abs(place.xy);
        float light = pool(1.05 * place.xy) * (1.0 - 0.95 * shadow) * ramp(-0.7, 0.6, min(toWall.x, toWall.y));
        if (board > 0.0) {
          float row = place.y / board;
          float plank = floor(row) * 0.618 + floor(place.x * 0.7 + floor(row) * 0.37) * 0.271;
          float joint = ramp(0.47 - fwidth(row), 0.5, abs(fract(row) - 0.5));
          light *= (0.8 + 0.4 * fract(plank)) * (1.0 - 0.45 * joint);
        }
        if (detail > 0.0) light *= 0.8 + 0.4 * texture2D(noise, place.xy * vec2(board > 0.0 ? 0.03 : 0.7, 0.7)).r;
        gl_FragColor = vec4(onScreen(paint * lamp * light), 1.0);
      }
    `,
  });
  const geometry = new PlaneGeometry(2 * x + 1.4, 2 * y + 1.4).translate(0, 0, -table.height);
  return { name: "floor", geometry, material, layer: LAYER.room, solid: true };
}

function walls(table: Table, lighting: Lighting, decor: Decor, x: number, y: number): Surface {
  const pixels = 768;
  const picture = paintedTexture(2 * pixels, pixels, (pen) => {
    for (const bay of [0, 1]) {
      pen.save();
      pen.setTransform(pixels / WALL, 0, 0, -pixels / WALL, bay * pixels, pixels);
      pen.clip(new Path2D(`M0 0H${WALL}V${WALL}H0z`));
      decor.paintWall(pen, bay);
      pen.restore();
    }
  });
  picture.wrapS = RepeatWrapping;
  const sides = [0, 1, 2, 3].map((quarter) => {
    const [half, away] = quarter % 2 ? [y, x] : [x, y];
    const side = new PlaneGeometry(2 * half, WALL);
    const uv = side.getAttribute("uv");
    for (let i = 0; i < uv.count; i++) uv.setX(i, 0.5 + (uv.getX(i) * half) / WALL);
    return side
      .rotateX(Math.PI / 2)
      .translate(0, away, WALL / 2 - table.height)
      .rotateZ((quarter * Math.PI) / 2);
  });
  const material = litMaterial(lighting, {
    uniforms: { picture: { value: picture }, walls: { value: new Vector2(x, y) } },
    vertexShader: /* glsl */ `
      varying vec3 place;
      varying vec2 at;
      void main() {
        place = position;
        at = uv;
        // A wall that the camera is close beside would only be a dark line across the picture.
        float shown = step(0.8, dot(eye - position, normal));
        gl_Position = toClip * vec4(shown * position, 1.0);
      }
    `,
    fragmentShader: /* glsl */ `
      uniform sampler2D picture;
      uniform vec2 walls;
      varying vec3 place;
      varying vec2 at;
      void main() {
        vec2 along = abs(place.xy) / walls;
        float corner = min(along.x, along.y);
        float lit = 1.0 - 0.6 * corner * corner;
        gl_FragColor = vec4(onScreen(texture2D(picture, at).rgb * lit * lit), 1.0);
      }
    `,
  });
  return { name: "walls", geometry: mergeGeometries(sides), material, layer: LAYER.room };
}
