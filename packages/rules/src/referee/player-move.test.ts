import { playableShot, tournamentTable } from "@snooker/geometry";
import { simulate } from "@snooker/physics";
import { describe, expect, test } from "vitest";
import { frameFrom, newFrame, newMatch, playerMove, playInMatch, verifyMatch } from "../index";
import { errorOf, layoutOf } from "../testing/positions";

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
  ["referees-move", { kind: "timeout" }],
  ["referees-move", { kind: "visit", points: 147 }],
  ["referees-move", { kind: "correct", scores: [99, 0] }],
  ["speed-out-of-range", { ...stroke, intended: { angle: 0, speed: 99 } }],
  ["illegal-move", { kind: "resign", side: 1, scope: "match" }],
  ["illegal-move", { kind: "re-rack", agreed: true }],
  ["illegal-move", { kind: "concede" }],
  ["unknown-option", { ...stroke, admin: true }],
  ["invalid-move", null],
  ["invalid-move", { kind: "win" }],
])("%s: %j", (code, value) => {
  expect(() => playerMove(newFrame(), value)).toThrow(expect.objectContaining({ code }));
});

test("the non-striker may resign, and do nothing else", () => {
  const resign = { kind: "resign", side: 1, scope: "frame" };
  expect(playerMove(newFrame(), resign, { seat: 1 })).toEqual(resign);
  expect(errorOf(() => playerMove(newFrame(), stroke, { seat: 1 })).code).toBe("not-your-turn");
});

describe("with the black half a millimetre behind the cue ball", () => {
  const behind = -2 * tournamentTable.ballRadius - 0.0005;
  const start = frameFrom({ layout: layoutOf({ cue: [0, 0], black: [behind, 0], reds: [[0.5, 0]] }) });
  const level = { angle: 0, speed: 2, tip: { side: 0, height: -0.4 } };
  const raised = playableShot(start.layout, level);
  const verdictOn = (moves, options) => {
    const match = moves.reduce(
      (before, move) => playInMatch(before, move, simulate).match,
      newMatch({ start, bestOf: 3, shotClock: 30 }),
    );
    return verifyMatch(match, simulate, "", options);
  };

  test("the cue must be raised over it", () => {
    for (const shots of [
      { shot: level },
      { shot: { ...raised, elevation: raised.elevation - 0.02 } },
      { shot: raised, intended: level },
    ]) {
      expect(errorOf(() => playerMove(start, { kind: "stroke", ...shots })).code).toBe("cue-obstructed");
    }
    expect(playerMove(start, { kind: "stroke", shot: raised }).shot).toEqual(raised);
  });

  test("verifyMatch can insist on moves that a player could make", () => {
    const strict = { playerMovesOnly: true };
    const award = { kind: "award", winner: 0 };
    expect(verdictOn([award, award]).kind).toBe("verified");
    expect(verdictOn([award, award], strict)).toMatchObject({ kind: "differs", part: "move", moveIndex: 0 });
    expect(verdictOn([{ kind: "stroke", shot: level }], strict).explanation).toMatch(/cue would pass through/);
    const fair = [{ kind: "stroke", shot: raised }, { kind: "timeout" }, { kind: "resign", side: 1, scope: "match" }];
    expect(verdictOn(fair, strict).kind).toBe("verified");
  });
});
