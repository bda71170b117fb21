import { BALL_IDS, REDS, tournamentTable, validateLayout } from "@snooker/geometry";
import { frameFrom, newFrame } from "@snooker/rules";
import { expect, test } from "vitest";
import { possibleBallsOn, rearranged, withBall, without } from "./arrangement";

const { spots } = tournamentTable;
const RACK = newFrame();

test("every ball can be added to a table, even one with a red on a spot, and none overlaps", () => {
  let frame = frameFrom({ layout: { "red-1": spots.black } });
  for (const ball of BALL_IDS.filter((id) => id !== "red-1"))
    frame = rearranged(frame, { layout: withBall(frame, ball) });
  expect(Object.keys(frame.layout)).toHaveLength(22);
  expect(() => validateLayout(frame.layout)).not.toThrow();
});

test("the ball on follows the balls, and a colour of choice stays on while it can", () => {
  const colours = rearranged(RACK, { layout: without(RACK.layout, REDS) });
  expect(colours.ballOn).toBe("yellow");
  expect(possibleBallsOn(colours)).toEqual(["colour", "yellow"]);
  expect(rearranged(colours, { layout: RACK.layout }).ballOn).toBe("red");
  expect(rearranged(rearranged(RACK, { ballOn: "colour" }), { layout: colours.layout }).ballOn).toBe("colour");
});

test("a free ball goes when a colour is on, a missing cue ball is in hand, and the last ball has to stay", () => {
  const free = rearranged(RACK, { freeBall: true, inHand: false, scores: [9, 4] });
  expect(rearranged(free, { ballOn: "colour" })).toMatchObject({ freeBall: false, ballOn: "colour", scores: [9, 4] });
  expect(rearranged(free, { layout: without(free.layout, ["cue"]) })).toMatchObject({ freeBall: true, inHand: "D" });
  expect(() => rearranged(RACK, { layout: { cue: spots.blue } })).toThrow(/no ball to play at/);
});
