import { play, playInMatch, referee, refereeInMatch } from "../index";

export const NOTHING_HIT = { firstHit: [], potted: [] };

/** The same, with a full ball in view: three of these lose the frame. */
export const MISSED_IN_VIEW = { ...NOTHING_HIT, view: "fullBall" };

/** A stroke that hits this ball and pots nothing. Its calls go in the same object. */
export const hit = (ball, more = {}) => ({ firstHit: [ball], potted: [], ...more });

/** A stroke that hits this ball and pots it. */
export const pot = (ball, more = {}) => ({ firstHit: [ball], potted: [ball], ...more });

/** A stroke's outcome, and its calls. */
export function split({ firstHit, potted, forcedOff, jumpedOver, pushed, cushion, ...calls }) {
  return [{ firstHit, potted, forcedOff, jumpedOver, pushed, cushion }, calls];
}

/** Makes each stroke or decision in turn on a scoreboard, and returns the last result. */
export function run(frame, ...steps) {
  return steps.reduce((last, step) => (step.kind ? play(last.frame, step) : referee(last.frame, ...split(step))), {
    frame,
  });
}

/** The same in a match, and returns the match. */
export function runMatch(match, ...steps) {
  return steps.reduce(
    (last, step) => (step.kind ? playInMatch(last, step) : refereeInMatch(last, ...split(step))).match,
    match,
  );
}
