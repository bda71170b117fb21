import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { describeValue, SnookerError } from "../error";
import { hashText } from "./hash";

/**
 * A source of numbers in [0, 1) that is the same for the same seed in every engine. Each `stream` name gives an
 * unrelated sequence, and so do neighbouring seeds.
 */
export function seededRandom(seed: number, stream = ""): () => number {
  if (!Number.isFinite(seed)) {
    throw new SnookerError("invalid-seed", `The seed is ${describeValue(seed)}. Give a finite number, such as 1.`, {
      seed,
    });
  }
  const generator = xoroshiro128plus(parseInt(hashText(`${stream}:${seed}`).slice(8), 16));
  // The first outputs still show the seed's bits.
  for (let i = 0; i < 8; i++) generator.next();
  return () => uniformFloat64(generator);
}

/** A 32-bit seed, drawn from a source of numbers in [0, 1). */
export function drawSeed(random: () => number): number {
  return Math.floor(random() * 0x100000000);
}
