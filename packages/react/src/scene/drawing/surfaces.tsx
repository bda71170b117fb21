import { type ReactElement, useLayoutEffect, useState } from "react";
import { type BufferGeometry, type ShaderMaterial, Texture } from "three";
import { useRedrawOn } from "../live/use-redraw";

/** One draw call. */
export interface Surface {
  readonly name: string;
  readonly geometry: BufferGeometry;
  readonly material: ShaderMaterial;
  /** From `LAYER`. */
  readonly layer: number;
  /** Whether the geometry is the shape that is drawn, and so can be hit by a host's ray. */
  readonly solid?: boolean;
}

/** Draws surfaces, and frees what they hold on the GPU when they are replaced or unmounted. */
export function Surfaces({ of }: { readonly of: readonly Surface[] }): ReactElement[] {
  return of.map((surface) => <SurfaceMesh key={surface.name} {...surface} />);
}

function SurfaceMesh({ name, geometry, material, layer, solid }: Surface): ReactElement {
  const [held] = useState(() => new Set<{ dispose(): void }>());
  const textures = Object.values(material.uniforms).flatMap(({ value }) => (value instanceof Texture ? [value] : []));
  const inUse = new Set<{ dispose(): void }>([geometry, material, ...textures]);

  useRedrawOn(geometry, material);
  useLayoutEffect(() => inUse.forEach((resource) => held.add(resource)));
  useLayoutEffect(() => () => held.forEach((resource) => resource.dispose()), [held]);

  // A replaced material is kept until the new one has been drawn, and has taken over its compiled shaders.
  const freeReplaced = (): void => {
    for (const resource of held) if (!inUse.has(resource) && held.delete(resource)) resource.dispose();
  };
  return (
    <mesh
      name={name}
      geometry={geometry}
      material={material}
      renderOrder={layer}
      // Out of view or not, everything is drawn, so no shader is first compiled in the middle of a stroke.
      frustumCulled={false}
      onAfterRender={freeReplaced}
      {...(!solid && { raycast: missRay })}
    />
  );
}

function missRay(): void {}
