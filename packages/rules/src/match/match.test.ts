import { describe, expect, test } from "vitest";
import {
  callsFor,
  frameAt,
  frameFrom,
  matchAt,
  matchStatistics,
  newMatch,
  newScoreMatch,
  openingCall,
  playInMatch,
  refereeInMatch,
  scoreFrameFrom,
  swapPartners,
  undoMove,
} from "../index";
import { errorOf, layoutOf, outcomeIn } from "../testing/positions";
import { hit, MISSED_IN_VIEW, NOTHING_HIT, pot, runMatch, split } from "../testing/scoreboard";

const award = (winner) => ({ kind: "award", winner });

describe("a match", () => {
  test("S3 R3(b): the break alternates, each frame has its own rack, and the handicap applies to each", () => {
    const match = runMatch(newMatch({ bestOf: 5, breaker: 1, handicap: [0, 21] }), award(1), award(1));
    expect(match.frames.map(({ start }) => [start.striker, ...start.scores])).toEqual([
      [1, 0, 21],
      [0, 0, 21],
      [1, 0, 21],
    ]);
    expect(new Set(match.frames.map(({ start }) => start.layout["red-1"].x)).size).toBe(3);
  });

  test("it ends when one side cannot be caught, and an even number of frames may be drawn", () => {
    const won = runMatch(newScoreMatch({ bestOf: 3 }), award(1), award(1));
    expect(won).toMatchObject({ over: true, winner: 1, framesWon: [0, 2], frames: { length: 2 } });
    expect(errorOf(() => playInMatch(won, award(0))).code).toBe("match-over");
    expect(runMatch(newScoreMatch({ bestOf: 2 }), award(0), award(1))).toMatchObject({ over: true, winner: null });
  });

  test("on aggregate every frame is played, and points decide", () => {
    const start = scoreFrameFrom({ ballOn: "black", scores: [20, 10] });
    const match = runMatch(newScoreMatch({ bestOf: 2, aggregate: true, start }), pot("black"));
    expect(match.frame).toMatchObject({ aggregate: [27, 10], lastFrame: true });
    expect(runMatch(match, award(1))).toMatchObject({ totals: [27, 157], framesWon: [1, 1], winner: 1 });
  });

  test("S3 R18: partners may change places between frames only", () => {
    const players = ["A1", "B1", "A2", "B2"];
    const second = runMatch(newScoreMatch({ players, bestOf: 3 }), award(0));
    const swapped = runMatch(swapPartners(second, 1), pot("red"));
    expect(swapped.frame).toMatchObject({ players: ["A1", "B2", "A2", "B1"], striker: 1 });
    expect(matchStatistics(swapped).map(({ points }) => points)).toEqual([0, 0, 0, 1]);
    expect(errorOf(() => swapPartners(swapped, 0)).code).toBe("illegal-move");
  });

  test.each([{ bestOf: 0 }, { bestOf: 2.5 }, { bestOf: 1000 }, { seed: NaN }, { start: {} }])(
    "%j is refused",
    (options) => {
      expect(errorOf(() => newMatch(options)).code).toBe("invalid-option");
    },
  );

  test("a simulated match takes no stroke without its shot", () => {
    expect(errorOf(() => refereeInMatch(newMatch(), NOTHING_HIT)).code).toBe("needs-shot");
  });
});

describe("looking back", () => {
  const start = newScoreMatch({ bestOf: 3 });
  const red = runMatch(start, pot("red"));
  const won = runMatch(red, award(0));

  test("frameAt and matchAt give any earlier moment", () => {
    expect([0, 1, 2].map((moves) => frameAt(won, 0, moves).over)).toEqual([false, false, true]);
    expect(frameAt(won, 0, 1)).toEqual(red.frame);
    expect(matchAt(won, 0, 0)).toEqual(start);
    expect(matchAt(runMatch(won, pot("red")), 0)).toEqual(won);
    expect(errorOf(() => frameAt(won, 0, 3)).message).toMatch(/moveIndex is 3.*0 to 2/);
    expect(errorOf(() => frameAt(won, -1, 0)).code).toBe("index-out-of-range");
  });

  test("undo reaches back into a finished frame", () => {
    expect(undoMove(won)).toEqual(red);
    expect(undoMove(undoMove(red))).toEqual(start);
  });
});

describe("statistics", () => {
  test("breaks, pots and fouls, for the match and for a frame", () => {
    const first = [
      pot("red"),
      pot("black"),
      pot("red"),
      hit("pink", { attempt: "pot" }),
      { ...NOTHING_HIT, attempt: "safety" },
      pot("red"),
      hit("blue", { attempt: "safety" }),
    ];
    const second = [pot("red"), pot("blue"), hit("red", { potted: ["cue"], attempt: "pot" })];
    const match = runMatch(newScoreMatch({ bestOf: 3 }), ...first, award(0), ...second);
    expect(matchStatistics(match)).toMatchObject([
      { name: "Player 1", strokes: 6, points: 10, breaks: [9, 1], highestBreak: 9, potSuccess: 4 / 5, fouls: 0 },
      { strokes: 4, breaks: [6], potSuccess: 2 / 3, fouls: 2, misses: 1, penaltyPoints: 8 },
    ]);
    expect(matchStatistics(match, 1)[0]).toMatchObject({ strokes: 0, highestBreak: 0, potSuccess: null });
  });

  test("a scoreboard gives no pot success while it does not know what was attempted", () => {
    const match = runMatch(newScoreMatch(), ...Array(20).fill(hit("red")), pot("red"));
    expect(matchStatistics(match)[0]).toMatchObject({ strokes: 11, pots: 1, potSuccess: null });
  });

  test("on a simulated table the aim tells a failed pot from a safety", () => {
    const start = frameFrom({ layout: layoutOf({ cue: [0, 0], reds: [[0, 0.4]], black: [1, 0] }) });
    const attempts = (angle) => {
      const simulator = () => ({ outcome: outcomeIn(start, hit("red-1")) });
      const { match } = playInMatch(newMatch({ start }), { kind: "stroke", shot: { angle, speed: 1 } }, simulator);
      return matchStatistics(match)[0].potAttempts;
    };
    expect(attempts(Math.PI / 2)).toBe(1);
    expect(attempts(Math.PI / 2 + 0.065)).toBe(0);
  });
});

describe("the referee's calls", () => {
  /** What is said after the last of these steps. */
  function said({ bestOf, ...position }, ...steps) {
    const match = runMatch(newScoreMatch({ start: scoreFrameFrom(position), bestOf }), ...steps.slice(0, -1));
    const last = steps.at(-1);
    const result = last.kind ? playInMatch(match, last) : refereeInMatch(match, ...split(last));
    return callsFor(match.frame, result).map(({ text }) => text);
  }
  const replace = { kind: "replace" };

  test("a frame is announced", () => {
    const match = newScoreMatch({ bestOf: 3 });
    expect(openingCall(match)).toMatchObject({ number: 1, seat: 0, text: "First frame. Player 1 to break" });
    expect(openingCall(runMatch(match, award(0))).text).toBe("Frame 2. Player 2 to break");
    expect(openingCall(runMatch(match, award(0), award(1))).text).toBe("Final frame. Player 1 to break");
  });

  test.each([
    [{}, [pot("red"), pot("black")], ["Black", "8"]],
    [{}, [pot("red"), pot("black"), hit("red")], ["Player 1, 8"]],
    [{}, [hit("red")], []],
    [
      { break: 24 },
      [{ ...NOTHING_HIT, snookeredAfter: true }],
      ["Foul and a miss", "Player 1, 24", "Player 2, 4", "Free ball"],
    ],
    [{ players: 4 }, [hit("red", { potted: ["cue"] })], ["Foul", "Player 2 and Player 4, 4"]],
    [{}, [pot("red", { touchingAfter: ["pink"] })], ["1", "Touching ball", "Declare"]],
    [{}, [hit("red", { touchingAfter: ["pink"] })], []],
    [{}, [MISSED_IN_VIEW, replace, NOTHING_HIT, replace], ["Player 1, one more miss loses the frame"]],
    [{}, Array(6).fill(hit("red", { stalemate: true })), ["This is a stalemate. You may have a re-rack"]],
    [{}, [{ kind: "re-rack", agreed: true }], ["Re-rack"]],
    [
      { ballOn: "black", scores: [0, 7] },
      [pot("black")],
      ["7", "Player 1, 7", "The scores are level. Re-spotted black"],
    ],
    [{ bestOf: 3 }, [award(1)], ["Frame, Player 2"]],
    [{ ballOn: "black" }, [pot("black")], ["7", "Player 1, 7", "Frame and match, Player 1"]],
    [{ bestOf: 2 }, [award(1), award(0)], ["Frame, Player 1", "The match is tied"]],
  ])("%j, %#", (position, steps, calls) => {
    expect(said(position, ...steps)).toEqual(calls);
  });
});
