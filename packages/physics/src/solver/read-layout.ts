import type { Layout, Point } from "@snooker/geometry";
import { type Ball, Phase } from "../world/ball";
import type { World } from "../world/world";

/**
 * Where the balls in play are, in the order of BALL_IDS. Each key is spelled out because V8 turns an object that gains
 * this many computed keys into a hash table, which takes eight times as long to build and four to read.
 */
export function readLayout({ balls }: World): Layout {
  const layout: Layout = {};
  if (inPlay(balls[0])) layout.cue = placeOf(balls[0]);
  if (inPlay(balls[1])) layout["red-1"] = placeOf(balls[1]);
  if (inPlay(balls[2])) layout["red-2"] = placeOf(balls[2]);
  if (inPlay(balls[3])) layout["red-3"] = placeOf(balls[3]);
  if (inPlay(balls[4])) layout["red-4"] = placeOf(balls[4]);
  if (inPlay(balls[5])) layout["red-5"] = placeOf(balls[5]);
  if (inPlay(balls[6])) layout["red-6"] = placeOf(balls[6]);
  if (inPlay(balls[7])) layout["red-7"] = placeOf(balls[7]);
  if (inPlay(balls[8])) layout["red-8"] = placeOf(balls[8]);
  if (inPlay(balls[9])) layout["red-9"] = placeOf(balls[9]);
  if (inPlay(balls[10])) layout["red-10"] = placeOf(balls[10]);
  if (inPlay(balls[11])) layout["red-11"] = placeOf(balls[11]);
  if (inPlay(balls[12])) layout["red-12"] = placeOf(balls[12]);
  if (inPlay(balls[13])) layout["red-13"] = placeOf(balls[13]);
  if (inPlay(balls[14])) layout["red-14"] = placeOf(balls[14]);
  if (inPlay(balls[15])) layout["red-15"] = placeOf(balls[15]);
  if (inPlay(balls[16])) layout.yellow = placeOf(balls[16]);
  if (inPlay(balls[17])) layout.green = placeOf(balls[17]);
  if (inPlay(balls[18])) layout.brown = placeOf(balls[18]);
  if (inPlay(balls[19])) layout.blue = placeOf(balls[19]);
  if (inPlay(balls[20])) layout.pink = placeOf(balls[20]);
  if (inPlay(balls[21])) layout.black = placeOf(balls[21]);
  return layout;
}

function inPlay(ball: Ball): boolean {
  return ball.phase !== Phase.Absent;
}

/** Adding zero turns −0, which JSON would lose, into 0. */
function placeOf(ball: Ball): Point {
  return { x: ball.x + 0, y: ball.y + 0 };
}
