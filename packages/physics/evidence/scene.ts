import type { BallId, Layout, Point, Shot, Table, Vector3 } from "@snooker/geometry";
import type { Impact } from "../reference/march";
import { DEGREE } from "../reference/vector";

/** A stroke that the solver and the reference model both play. */
export interface Scene {
  readonly group: string;
  readonly name: string;
  readonly table: Table;
  readonly layout: Layout;
  /** The cue's stroke or, where two balls must be moving at once, the velocities at which they are rolling. */
  readonly shot: Shot | { readonly rolling: Partial<Record<BallId, Vector3>> };
  /** What must happen, in this order, for the stroke to be what its name says. Other things may come between. */
  readonly meets: readonly Impact["kind"][];
  /** The balls that must be left on the bed, if that is the point of it. */
  readonly leaves?: readonly BallId[];
}

export type Stroke = Omit<Scene, "group" | "table">;
export type Cueing = Omit<Shot, "angle">;

export const tip = (side: number, height: number): Pick<Shot, "tip"> => ({ tip: { side, height } });
export const raised = (degrees: number): Pick<Shot, "elevation"> => ({ elevation: degrees * DEGREE });

/** The point `metres` from `from`, on a heading in degrees. */
export function along(from: Point, degrees: number, metres: number): Point {
  return { x: from.x + metres * Math.cos(degrees * DEGREE), y: from.y + metres * Math.sin(degrees * DEGREE) };
}

export function stroke(
  name: string,
  layout: Layout,
  degrees: number,
  cueing: Cueing,
  ...meets: Scene["meets"]
): Stroke {
  return { name, layout, shot: { angle: degrees * DEGREE, ...cueing }, meets };
}

/** The cue ball alone, `metres` short of `target` on this heading. */
export function toward(
  name: string,
  target: Point,
  degrees: number,
  metres: number,
  cueing: Cueing,
  ...meets: Scene["meets"]
): Stroke {
  return stroke(name, { cue: along(target, degrees, -metres) }, degrees, cueing, ...meets);
}

export const headingOf = ({ x, y }: Point): number => Math.atan2(y, x) / DEGREE;
