import type { Table } from "@snooker/geometry";
import { MathUtils, Vector3 } from "three";
import { axesOf, type Pose } from "./pose";

/** Tuned: the most that a pinch magnifies. It is about what the long lens of the cue view gives. */
const GREATEST = 4;

/** How far a player has pinched into a view. It is kept in the table's terms, so it survives turning the phone. */
export class Magnifier {
  private scale = 1;
  /** How far the middle of the picture has been slid across the table, in metres. */
  private readonly slide = new Vector3();

  /** From 0, for the whole picture, to 1. */
  get share(): number {
    return Math.log(this.scale) / Math.log(GREATEST);
  }

  reset(): void {
    this.scale = 1;
    this.slide.set(0, 0, 0);
  }

  /** Returns the factor that the limits let through. */
  zoomBy(factor: number): number {
    const before = this.scale;
    this.scale = MathUtils.clamp(before * factor, 1, GREATEST);
    return this.scale / before;
  }

  /** Slides the picture of an unmagnified pose right and down by some CSS pixels, but never off the table. */
  panBy({ length, width }: Table, pose: Pose, right: number, down: number): void {
    const level = axesOf({ heading: pose.heading, pitch: 0 });
    const metres = pose.distance / (pose.focal * this.scale);
    this.slide.addScaledVector(level.right, -right * metres);
    this.slide.addScaledVector(level.forward, (down * metres) / Math.sin(pose.pitch));
    // A little magnification is enough to bring any pocket to the middle.
    const reach = new Vector3(length, width, 0).multiplyScalar(Math.min(0.5, 1 - 1 / this.scale));
    this.slide.clamp(reach.clone().negate(), reach);
  }

  applyTo(pose: Pose): Pose {
    return { ...pose, target: pose.target.clone().add(this.slide), focal: pose.focal * this.scale };
  }
}
