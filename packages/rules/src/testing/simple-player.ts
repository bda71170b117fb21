import { distance, playableShot, seededRandom, type Point } from "@snooker/geometry";
import { ENGINE_VERSION, outcomeOf, simulate } from "@snooker/physics";
import {
  ballsOn,
  newMatch,
  play,
  playInMatch,
  suggestPlacement,
  type Frame,
  type Match,
  type MatchOptions,
  type Move,
  type Stroke,
} from "../index";

/** Tries a few ghost-ball pots with the real solver, and plays the first that scores, or else the last. */
export function simpleMove(frame: Frame, random: () => number, tries = 12): Move {
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)]!;
  // It asks only once, so that no frame is cut short by three misses.
  if (frame.afterFoul?.replacement?.misses === 1 && random() < 0.3) return { kind: "replace" };
  const cue = suggestPlacement(frame);
  const { layout, table } = frame;
  const aimAt = (ball: Point, pocket: Point): Stroke => {
    const back = (2 * table.ballRadius) / distance(ball, pocket);
    const [x, y] = [ball.x + (ball.x - pocket.x) * back - cue.x, ball.y + (ball.y - pocket.y) * back - cue.y];
    const aim = { angle: Math.atan2(y, x) + (random() - 0.5) * 0.004, speed: 1.5 + 3 * random() };
    const shot = playableShot({ ...layout, cue }, aim, { table });
    return { kind: "stroke", shot, ...(frame.inHand && { from: cue }) };
  };
  for (let tried = 1; ; tried++) {
    const move = aimAt(layout[pick(ballsOn(frame))]!, pick(table.pockets).fall.nearest);
    if (tried === tries) return move;
    if (play(frame, move, (...args) => ({ outcome: outcomeOf(...args) })).ruling.kind === "score") return move;
  }
}

/** A match between two such players, to its end or for `moves` moves. */
export function simpleMatch(options: MatchOptions & { table?: Frame["table"] }, moves = Infinity): Match {
  const random = seededRandom(options.seed ?? 0, "player");
  let match = newMatch({ engine: ENGINE_VERSION, ...options });
  for (let made = 0; made < moves && !match.over; made++) {
    match = playInMatch(match, simpleMove(match.frame, random), simulate).match;
  }
  return match;
}
