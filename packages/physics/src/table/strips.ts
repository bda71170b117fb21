/**
 * How many strips there are along each axis, and the layout of the world's `strips`. Each axis has one list more than it
 * has strips, and a spare one ends them, so that each has two neighbours.
 */
export const enum Strips {
  OnX = 32,
  OnY = 16,
  FirstY = 33,
  Lists = 51,
}
