import { seededRandom } from "@snooker/geometry";
import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RedFormat, RepeatWrapping } from "three";

const SIZE = 256;

/** A tile of random greys. Scaled and stretched, it is the nap, the grain of wood and the pile of a carpet. */
export function noiseTexture(): DataTexture {
  const random = seededRandom(1, "noise");
  const greys = Uint8Array.from({ length: SIZE * SIZE }, () => 256 * random());
  const texture = new DataTexture(greys, SIZE, SIZE, RedFormat);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}
