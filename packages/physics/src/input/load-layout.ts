import { BALL_IDS, type BallId, isOnBed, type Layout, type Table, validateLayout } from "@snooker/geometry";
import { missingCueBall, TOUCHING, validateSpacing } from "@snooker/geometry/internal";
import type { Boundary } from "../detect/boundary";
import { enterAtRest, forget } from "../detect/predict";
import { beginRest } from "../motion/begin-phase";
import { BALLS, CUE, lastOnBed, Phase, phase, since, wz, x, y, z } from "../motion/state";
import { BALL_INDEX } from "./ball-index";

/** Empties the table. */
export function clearBalls(): void {
  for (let ball = 0; ball < BALLS; ball++) {
    phase[ball] = Phase.Absent;
    // No comparison with NaN is true, so an absent ball is near to nothing.
    x[ball] = NaN;
    forget(ball);
  }
}

/** Puts a ball at rest on the cloth, at the place already in `x` and `y`. */
export function placeBall(ball: number): void {
  since[ball] = lastOnBed[ball] = z[ball] = wz[ball] = 0;
  beginRest(ball);
  enterAtRest(ball);
}

/** Loads a layout, or throws as `validateLayout` does. That is slow, so it is asked only once a fault is certain. */
export function loadLayout(layout: Layout, boundary: Boundary): void {
  const { table, openX, openY, openDiagonal } = boundary;
  if (typeof layout !== "object" || layout === null || Array.isArray(layout)) validateLayout(layout, { table });
  clearBalls();
  for (const id in layout) {
    const place = layout[id as BallId];
    const ball = BALL_INDEX.get(id);
    if (ball !== undefined && place === undefined) continue;
    if (ball === undefined || typeof place?.x !== "number" || typeof place.y !== "number") {
      return validateLayout({ [id]: place }, { table });
    }
    const along = Math.abs(place.x);
    const across = Math.abs(place.y);
    const inTheOpen = along <= openX && across <= openY && along + across <= openDiagonal;
    if (!inTheOpen && !isOnBed(place, { table })) validateLayout({ [id]: place }, { table });
    x[ball] = place.x;
    y[ball] = place.y;
    placeBall(ball);
  }
  if (phase[CUE] === Phase.Absent) throw missingCueBall();
  refuseOverlaps(table);
}

/** Throws `balls-overlap` if any two loaded balls do. */
export function refuseOverlaps(table: Table): void {
  const least = 2 * table.ballRadius - TOUCHING;
  for (let a = 1; a < BALLS; a++) {
    const xa = x[a];
    const ya = y[a];
    for (let b = 0; b < a; b++) {
      const inPlan = (x[b] - xa) * (x[b] - xa) + (y[b] - ya) * (y[b] - ya);
      if (inPlan < least * least) {
        validateSpacing(BALL_IDS[b], BALL_IDS[a], Math.sqrt(inPlan + (z[b] - z[a]) * (z[b] - z[a])), table);
      }
    }
  }
}

/** The loaded balls' places, as x then y for each. An absent ball's x is NaN. */
export function savePlaces(): Float64Array {
  const places = new Float64Array(2 * BALLS);
  places.set(x);
  places.set(y, BALLS);
  return places;
}

/** Loads what `savePlaces` gave. */
export function restorePlaces(places: Float64Array): void {
  for (let ball = 0; ball < BALLS; ball++) {
    x[ball] = places[ball];
    y[ball] = places[BALLS + ball];
    if (x[ball] === x[ball]) {
      placeBall(ball);
    } else {
      phase[ball] = Phase.Absent;
      forget(ball);
    }
  }
}
