// Math.sin and its kin differ in their last bits between JavaScript engines. These use only + − × ÷ and the square
// root, which IEEE 754 fixes, so they give the same bits everywhere. They are good to a few parts in 10^16.

// π/2 in two parts. The first has 33 bits, so a whole multiple of it is exact.
const HALF_PI_HIGH = 1.5707963267341256;
const HALF_PI_LOW = 6.077100506506192e-11;

/** The Taylor series of sine, for |r| ≤ π/4. */
function sineNearZero(r: number): number {
  const s = r * r;
  const tail = 1 / 362880 - s * (1 / 39916800 - s * (1 / 6227020800 - s * (1 / 1307674368000)));
  return r - r * s * (1 / 6 - s * (1 / 120 - s * (1 / 5040 - s * tail)));
}

/** The Taylor series of cosine, for |r| ≤ π/4. */
function cosineNearZero(r: number): number {
  const s = r * r;
  const tail = 1 / 3628800 - s * (1 / 479001600 - s * (1 / 87178291200 - s * (1 / 20922789888000)));
  return 1 - s * (1 / 2 - s * (1 / 24 - s * (1 / 720 - s * (1 / 40320 - s * tail))));
}

/** sin(size + shift · π/2), for a size of zero or more. */
function shiftedSine(size: number, shift: number): number {
  const quarters = Math.round(size * (2 / Math.PI));
  const r = size - quarters * HALF_PI_HIGH - quarters * HALF_PI_LOW;
  const quadrant = (quarters + shift) & 3;
  const value = quadrant & 1 ? cosineNearZero(r) : sineNearZero(r);
  return quadrant & 2 ? -value : value;
}

/** The sine of an angle in radians, with the same bits in every engine. Exactly odd; accurate up to 10^6 rad. */
export function sin(angle: number): number {
  return angle < 0 ? -shiftedSine(-angle, 0) : shiftedSine(angle, 0);
}

/** The cosine of an angle in radians, with the same bits in every engine. Exactly even; accurate up to 10^6 rad. */
export function cos(angle: number): number {
  return shiftedSine(Math.abs(angle), 1);
}

/** The arctangent of 0 ≤ t ≤ 1. Halving the angle twice leaves a series that converges in 12 terms. */
function arctangent(t: number): number {
  const half = t / (1 + Math.sqrt(1 + t * t));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  const s = quarter * quarter;
  const tail = 1 / 13 - s * (1 / 15 - s * (1 / 17 - s * (1 / 19 - s * (1 / 21 - s * (1 / 23)))));
  return 4 * quarter * (1 - s * (1 / 3 - s * (1 / 5 - s * (1 / 7 - s * (1 / 9 - s * (1 / 11 - s * tail))))));
}

/** The direction of (x, y), in radians from −π to π, with the same bits in every engine. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(y);
  const along = Math.abs(x);
  if (across === 0 && along === 0) return 0;
  const acute = across <= along ? arctangent(across / along) : Math.PI / 2 - arctangent(along / across);
  const size = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -size : size;
}

/** The angle with this sine, in radians, with the same bits in every engine. A sine past ±1 counts as ±1. */
export function asin(sine: number): number {
  return atan2(sine, Math.sqrt(Math.max(0, (1 - sine) * (1 + sine))));
}

/** The same direction, in radians from −π to π. */
export function wrapAngle(angle: number): number {
  return Math.abs(angle) <= Math.PI ? angle : angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));
}
