/** Tuned, in milliseconds: longer than a double tap, and shorter than it takes to see a score and add to it. */
const DOUBLE_TAP = 400;

/** Returns a function that says whether a press counts: it does not if it closely follows one of the same key. */
export function createTapFilter(): (key: string, time: number) => boolean {
  let last = { key: "", time: 0 };
  return (key, time) => {
    if (key === last.key && time - last.time < DOUBLE_TAP) return false;
    last = { key, time };
    return true;
  };
}
