import type { FrameState, Variant } from "./frame";

/** One game, as a menu would offer it. */
export interface VariantSummary {
  readonly name: string;
  /** Rule (S3 R2(a), R19): how many reds are racked. */
  readonly reds: number;
  readonly description: string;
}

/** Every variant. Each can be played by two, or four-handed. */
export const VARIANTS: Readonly<Record<Variant, VariantSummary>> = {
  standard: { name: "Standard", reds: 15, description: "The full game, with fifteen reds." },
  tenRed: { name: "Ten reds", reds: 10, description: "The same rules in a shorter frame." },
  sixRed: { name: "Six-red", reds: 6, description: "Six reds, with at most five misses from one position." },
  shootOut: { name: "Shoot Out", reds: 15, description: "Ten minutes, a shot clock, and ball in hand after any foul." },
};

/** How many reds a frame is racked with. */
export function rackOf({ rackedReds, variant }: Pick<FrameState, "rackedReds" | "variant">): number {
  return rackedReds ?? VARIANTS[variant].reds;
}

/** A frame under these terms. It carries only those that differ from its variant's own. */
export function withHouseRules<F extends Pick<FrameState, "variant" | "rackedReds" | "missRule">>(
  frame: F,
  { reds, missRule }: { readonly reds: number; readonly missRule: boolean },
): F {
  const plain: { -readonly [Key in keyof F]: F[Key] } = { ...frame };
  if (reds === VARIANTS[frame.variant].reds) delete plain.rackedReds;
  else plain.rackedReds = reds;
  if (missRule) delete plain.missRule;
  else plain.missRule = false;
  return plain;
}
