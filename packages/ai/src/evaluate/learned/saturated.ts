/** Maps a count or a length onto 0 to 1, so that `half` gives a half. */
export function saturated(value: number, half: number): number {
  return value / (value + half);
}
