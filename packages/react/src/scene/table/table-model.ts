import type { Table } from "@snooker/geometry";
import { type MeshPart, tableMesh } from "@snooker/geometry/mesh";
import { BufferAttribute, BufferGeometry } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import type { Lighting } from "../drawing/lighting";
import { LAYER } from "../drawing/order";
import { finished, solids } from "../drawing/solids";
import type { Surface } from "../drawing/surfaces";
import { ballRail } from "./ball-rail";
import { bedMaterial, cushionMaterial } from "./cloth-material";
import { netMaterial } from "./net-material";
import { undercarriage } from "./undercarriage";

const BRASS = { colour: 0xffd878, gloss: 1 };

/** The soft parts of a table. */
export interface ClothAndNets {
  readonly surfaces: readonly Surface[];
  /** Brightens the part of the bed where the cue ball may be placed. */
  lightUp(area: "D" | "table" | undefined): void;
}

export function clothAndNets(table: Table, lighting: Lighting): ClothAndNets {
  const { cloth, cushions, jaws, falls, nets } = tableMesh(table);
  const inHand = { value: 0 };
  const covered = mergeGeometries([cushions, jaws, falls].map(geometryOf));
  return {
    surfaces: [
      { name: "bed", geometry: geometryOf(cloth), material: bedMaterial(table, lighting, inHand), layer: LAYER.cloth },
      { name: "cushions", geometry: covered, material: cushionMaterial(table, lighting), layer: LAYER.table },
      { name: "nets", geometry: geometryOf(nets), material: netMaterial(lighting), layer: LAYER.nets },
    ].map((surface) => ({ ...surface, solid: true })),
    lightUp(area) {
      inHand.value = area ? { D: 1, table: 2 }[area] : 0;
    },
  };
}

/** All the wood, leather and brass: what is level with the cloth, and what is under it. */
export function hardware(table: Table, lighting: Lighting, woodColour: number, leatherColour: number): Surface[] {
  const { rails, leathers } = tableMesh(table);
  const wood = { colour: woodColour, gloss: 1, grain: 1 };
  const above = solids("rails", lighting, [
    finished(geometryOf(rails), wood),
    finished(geometryOf(leathers), { colour: leatherColour, gloss: 0.6 }),
  ]);
  const below = solids("frame", lighting, [
    ...undercarriage(table).map((geometry) => finished(geometry, { ...wood, grain: 0.2 })),
    ...table.pockets.flatMap((pocket) => ballRail(table, pocket)).map((geometry) => finished(geometry, BRASS)),
  ]);
  // The depth of a face that is seen edge on can be out by a pixel's slope, and it would show through the cloth.
  below.material.setValues({ polygonOffset: true, polygonOffsetFactor: 2 });
  return [above, below];
}

function geometryOf({ positions, normals, uvs, indices }: MeshPart): BufferGeometry {
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setAttribute("normal", new BufferAttribute(normals, 3))
    .setAttribute("uv", new BufferAttribute(uvs, 2))
    .setIndex(new BufferAttribute(indices, 1));
}
