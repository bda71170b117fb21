import { assertFrame } from "../model/guards";
import { couldBeOn } from "../model/balls";
import type { FrameState } from "../model/frame";

/** S3 R8: the touching balls that the referee indicates, which are those that are or could be on. */
export function touchingBallCall<F extends FrameState>(frame: F): F["touching"][number][] {
  assertFrame(frame);
  return frame.over ? [] : frame.touching.filter((ball) => frame.freeBall || couldBeOn(ball, frame.ballOn));
}
