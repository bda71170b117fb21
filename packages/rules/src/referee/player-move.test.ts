import { expect, test } from "vitest";
import { newFrame, playerMove } from "../index";

const stroke = { kind: "stroke", shot: { angle: 0, speed: 3 }, from: { x: -1.1, y: 0.1 } };

test("a player's stroke passes", () => {
  expect(playerMove(newFrame(), stroke)).toEqual(stroke);
});

test.each([
  ["referees-move", { kind: "award", winner: 0 }],
  ["referees-move", { kind: "foul", offence: "touched-ball", nonStriker: true }],
  ["referees-move", { kind: "clock", elapsed: 600 }],
  ["referees-move", { ...stroke, calls: { miss: false } }],
  ["referees-move", { ...stroke, elapsed: 599 }],
  ["illegal-move", { kind: "re-rack", agreed: true }],
  ["illegal-move", { kind: "concede" }],
  ["unknown-option", { ...stroke, admin: true }],
  ["invalid-move", null],
  ["invalid-move", { kind: "win" }],
])("%s: %j", (code, value) => {
  expect(() => playerMove(newFrame(), value)).toThrow(expect.objectContaining({ code }));
});
