import { COLOURS, seededRandom } from "@snooker/geometry";
import { describe, expect, test } from "vitest";
import {
  callsFor,
  encodeMatch,
  matchStatistics,
  newFrame,
  newScoreFrame,
  newScoreMatch,
  parseMatch,
  play,
  referee,
  scoreFrameFrom,
  verifyMatch,
  visits,
} from "../index";
import { errorOf } from "../testing/positions";
import { hit, pot, run, runMatch } from "../testing/scoreboard";

const visit = (points, more) => ({ kind: "visit", points, ...more });
const foul = (points, more) => ({ kind: "foul", points, ...more });
const isPossible = (frame, points) => {
  try {
    return Boolean(play(frame, visit(points)));
  } catch (error) {
    expect(error.code).toBe("impossible-total");
    return false;
  }
};
const totalsFrom = (frame) =>
  Array.from({ length: 160 }, (_, points) => points).filter((points) => isPossible(frame, points));

describe("a visit's total", () => {
  test("scores, passes the turn, and takes the fewest reds that make it", () => {
    const result = run(newScoreFrame(), visit(25));
    expect(result.frame).toMatchObject({
      scores: [25, 0],
      striker: 1,
      reds: 11,
      estimated: true,
      ballOn: "red",
      break: 0,
    });
    expect(callsFor(newScoreFrame(), result).map(({ text }) => text)).toEqual(["Player 1, 25"]);
    expect(run(newScoreFrame(), visit(25, { reds: 9 })).frame).toMatchObject({ reds: 9 });
  });

  test("is refused if no pots make it", () => {
    expect(totalsFrom(scoreFrameFrom({ ballOn: "yellow" }))).toEqual([0, 2, 5, 9, 14, 20, 27]);
    expect(totalsFrom(scoreFrameFrom({ ballOn: "pink", freeBall: true }))).toEqual([0, 6, 12, 13, 19]);
    expect(totalsFrom(scoreFrameFrom({ reds: 1 })).slice(0, 4)).toEqual([0, 1, 3, 4]);
    expect(isPossible(scoreFrameFrom({ reds: 5, ballOn: "colour" }), 1)).toBe(false);
    expect([147, 148].map((points) => isPossible(newScoreFrame(), points))).toEqual([true, false]);
    expect([155, 156].map((points) => isPossible(run(newScoreFrame(), foul(4)).frame, points))).toEqual([true, false]);
    expect(errorOf(() => run(newScoreFrame(), visit(30, { reds: 14 }))).message).toMatch(/30 is impossible/);
  });

  test("that clears the table ends the frame, or brings a re-spotted black", () => {
    expect(run(newScoreFrame(), visit(147)).frame).toMatchObject({ over: true, winner: 0, ending: "last-ball" });
    expect(run(scoreFrameFrom({ ballOn: "blue", scores: [0, 18] }), visit(18)).frame.respottedBlack).toBe(true);
  });

  test("may end in a foul", () => {
    const result = run(newScoreFrame(), visit(9, { foul: 6 }));
    expect(result.frame).toMatchObject({ scores: [9, 6], striker: 1, afterFoul: { offender: 0 } });
    expect(callsFor(newScoreFrame(), result).map(({ text }) => text)).toEqual(["Foul", "Player 1, 9", "Player 2, 6"]);
  });

  test("is never refused if it was really made, and never leaves too few balls", () => {
    const random = seededRandom(1, "club");
    for (let game = 0; game < 40; game++) {
      let [real, board] = [newScoreFrame(), newScoreFrame()];
      while (!real.over && !real.respottedBlack) {
        const { striker, scores } = real;
        let penalty = 0;
        while (!real.over && real.striker === striker && !real.respottedBlack) {
          const ball = real.ballOn === "colour" ? COLOURS[Math.floor(random() * 6)] : real.ballOn;
          const roll = random();
          const ruled = referee(
            real,
            roll < 0.6 ? pot(ball) : roll < 0.95 ? hit(ball) : pot(ball, { potted: [ball, "cue"] }),
          );
          [real, penalty] = [ruled.frame, ruled.ruling.penalty];
        }
        board = play(board, visit(real.scores[striker] - scores[striker], penalty ? { foul: penalty } : {})).frame;
        expect(board.scores).toEqual(real.scores);
        if (!real.respottedBlack)
          expect(board.reds + board.colours.length).toBeGreaterThanOrEqual(real.reds + real.colours.length);
        if (board.over) expect(real).toMatchObject({ over: true, winner: board.winner });
      }
    }
  });
});

test("a foul by its value gives the usual choices, and costs at least the ball on", () => {
  const { frame } = run(newScoreFrame(), foul(5, { miss: true, snookeredAfter: true }));
  expect(frame).toMatchObject({ scores: [0, 5], striker: 1, freeBall: true });
  expect(run(frame, { kind: "replace" }).frame).toMatchObject({ striker: 0, misses: 1, missRun: 0 });
  expect(run(newScoreFrame(), foul(4, { nonStriker: true })).frame).toMatchObject({ scores: [4, 0], striker: 0 });
  expect(errorOf(() => run(scoreFrameFrom({ ballOn: "pink" }), foul(5))).code).toBe("impossible-total");
  for (const bad of [foul(3), foul(8), { kind: "foul" }, foul(4, { offence: "in-off" })]) {
    expect(errorOf(() => run(newScoreFrame(), bad)).code).toBe("invalid-move");
  }
});

test("S3 R3(g), R14(b): a red that a foul takes stays down, unless the balls are replaced", () => {
  const start = newScoreFrame({ reds: 1 });
  const { frame } = run(start, foul(4, { reds: 0, miss: true }));

  expect(frame).toMatchObject({ reds: 0, ballOn: "yellow", scores: [0, 4] });
  expect(run(frame, { kind: "replace" }).frame).toMatchObject({ reds: 1, ballOn: "red", striker: 0 });
  expect(run(start, foul(4, { reds: 1 })).frame.estimated).toBeUndefined();
  expect(run(start, foul(4)).frame.estimated).toBe(true);
  expect(() => play(start, foul(4, { reds: 2 }))).toThrow("there were 1");
  expect(() => play(start, foul(4, { reds: 0, nonStriker: true }))).toThrow("only the striker's foul");
  expect(() => play(start, { kind: "foul", offence: "in-off", reds: 0 })).toThrow("either an `offence`");
});

test("S3 R14(d): three fouls by value lose the frame, if they are misses with a full ball in view", () => {
  const thrice = (miss) => run(newScoreFrame(), miss, { kind: "replace" }, miss, { kind: "replace" }, miss).frame;

  expect(thrice(foul(4, { miss: true, view: "fullBall" }))).toMatchObject({ ending: "three-misses", winner: 1 });
  expect(thrice(foul(4, { miss: true })).over).toBe(false);
});

test("S3 R12: a total that ends in a foul may leave a free ball", () => {
  expect(run(newScoreFrame(), visit(8, { foul: 4, snookeredAfter: true })).frame.freeBall).toBe(true);
  expect(run(newScoreFrame(), visit(8, { snookeredAfter: true })).frame.freeBall).toBe(false);
});

test("a correction changes what it names, and nothing else", () => {
  const correct = (changes) => run(newScoreFrame(), pot("red"), { kind: "correct", ...changes }).frame;
  expect(correct({ scores: [9, 4] })).toMatchObject({ scores: [9, 4], striker: 0, ballOn: "colour", reds: 14 });
  expect(correct({ striker: 1 })).toMatchObject({ striker: 1, ballOn: "red", break: 0 });
  expect(correct({ colours: ["pink", "black"] })).toMatchObject({ reds: 0, ballOn: "pink" });
  expect(correct({ colours: [] })).toMatchObject({ over: true, winner: 0 });
  expect([{}, { striker: 2 }, { colours: ["blue"] }].map((bad) => errorOf(() => correct(bad)).code)).toEqual([
    "invalid-move",
    "invalid-seat",
    "invalid-position",
  ]);
});

test("a score that was edited by hand is not saved as if nothing had happened", () => {
  const match = newScoreMatch();
  match.frame.scores = [30, 0];
  expect(errorOf(() => encodeMatch(match))).toMatchObject({ code: "edited-frame", details: { field: "scores" } });
});

test.each([visit(1), foul(4), { kind: "correct", scores: [99, 0] }])("a simulated frame refuses %j", (move) => {
  expect(errorOf(() => play(newFrame(), move)).code).toBe("illegal-move");
});

test("a club's best of 5, entered as totals and fouls, saves, opens and adds up", () => {
  const match = runMatch(
    newScoreMatch({ bestOf: 5, meta: { venue: "Table 3" } }),
    ...[visit(0), visit(32), foul(4), visit(41), visit(12), visit(22, { colours: [] })],
    ...[visit(8), visit(50), { kind: "correct", scores: [56, 8] }, { kind: "resign", side: 1, scope: "frame" }],
    ...[visit(60, { foul: 7 }), visit(20), visit(27, { colours: [] })],
    ...[visit(1), visit(139)],
  );
  const opened = parseMatch(encodeMatch(match), { scoreboard: true }).match;
  expect(opened).toEqual(match);
  expect(verifyMatch(opened)).toEqual({ kind: "verified" });
  expect(opened).toMatchObject({
    framesWon: [3, 1],
    totals: [12 + 56 + 87 + 139, 99 + 8 + 27 + 1],
    over: true,
    winner: 0,
  });
  expect(matchStatistics(opened)).toMatchObject([
    { breaks: [12, 50, 60, 27, 139], fouls: 2, penaltyPoints: 11, potSuccess: null },
    { breaks: [32, 41, 22, 8, 20, 1], fouls: 0, potSuccess: null },
  ]);
  expect(visits(opened).filter(({ frameIndex }) => frameIndex === 2)).toMatchObject([
    { player: 0, points: 60, penalty: 7, balls: null },
    { player: 1, points: 20 },
    { player: 0, points: 27 },
  ]);
});
