/**
 * The order of drawing. Shadows and rings go straight after the cloth, so that whatever is drawn later, such as the
 * inside of a pocket, covers them. All that is solid comes before a host's own meshes, which are at 0.
 */
export const LAYER = {
  cloth: -10,
  zone: -9,
  onCloth: -8,
  table: -7,
  room: -6,
  nets: -5,
  guides: -4,
  balls: -3,
  ghost: -2,
  cue: -1,
  labels: 1000,
  loupe: 1001,
};

/**
 * The order of work in a frame, as `useFrame` priorities. The camera moves first, as the balls are sorted by it, and
 * the loupe takes its picture last. None is above 0, which would take the drawing from the host.
 */
export const STEP = { canvas: -3, camera: -2, parts: -1, loupe: 0 };
