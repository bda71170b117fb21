/** A word with a capital, as a label has it. */
export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** A chance from 0 to 1, as a caption gives it. */
export function percent(chance: number): string {
  return `${Math.round(100 * chance)}%`;
}
