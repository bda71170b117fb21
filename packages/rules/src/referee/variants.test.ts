import { describe, expect, test } from "vitest";
import { choices, frameFrom, newFrame, newScoreFrame, play, referee, scoreFrameFrom, snookersRequired } from "../index";
import { errorOf, layoutOf, outcomeIn, withColours } from "../testing/positions";
import { hit, NOTHING_HIT, pot, run } from "../testing/scoreboard";

const repeat = (count, ...steps) => Array(count).fill(steps).flat();

describe("ending a frame", () => {
  test("S2 R1(b): the striker may claim at eight ahead on the black, but not at seven or on aggregate", () => {
    const onBlack = (more) => scoreFrameFrom({ ballOn: "black", ...more });
    expect(run(onBlack({ scores: [48, 40] }), { kind: "claim" }).frame).toMatchObject({ winner: 0, ending: "claimed" });
    expect(choices(onBlack({ scores: [47, 40] }))).toEqual(["stroke"]);
    expect(choices(onBlack({ scores: [48, 40], aggregate: [0, 0] }))).toEqual(["stroke"]);
  });

  test("S2 R1(c): a leader who plays on and leaves the black has still won", () => {
    const { frame } = run(scoreFrameFrom({ ballOn: "black", scores: [48, 40] }), hit("black"));
    expect(frame).toMatchObject({ over: true, winner: 0, ending: "out-of-reach" });
  });

  test("S3 R4(b): the black returns to its spot, either side may win the lots, and a starter is named once", () => {
    const level = (seed) => {
      const frame = frameFrom({ layout: layoutOf({ cue: [0, 0], black: [0.5, 0.5] }), scores: [40, 47], seed });
      return referee(frame, outcomeIn(frame, pot("black"))).frame;
    };
    expect(level(1).layout).toEqual({ black: level(1).table.spots.black });
    expect(new Set([1, 2, 3, 4, 5, 6, 7, 8].map((seed) => level(seed).striker))).toEqual(new Set([0, 1]));
    expect(choices(level(1))).toEqual(["stroke", "lots"]);
    expect(choices(run(level(1), { kind: "lots", player: 1 }).frame)).toEqual(["stroke"]);
    expect(errorOf(() => run(level(1), { kind: "lots", player: 2 })).code).toBe("invalid-seat");
  });

  test("S4 R2: on aggregate, totals decide who may concede, and the opponent gains what is left", () => {
    const frame = scoreFrameFrom({ reds: 2, scores: [10, 0], aggregate: [20, 80] });
    expect(snookersRequired(frame)).toBe(2);
    expect(run(frame, { kind: "concede" }).frame).toMatchObject({ scores: [10, 43], winner: 1 });
  });

  test("S3 R4(c): an earlier frame on aggregate may be tied", () => {
    const frame = scoreFrameFrom({ ballOn: "black", scores: [40, 47], aggregate: [0, 0], lastFrame: false });
    expect(run(frame, pot("black")).frame).toMatchObject({ over: true, winner: null });
  });
});

describe("S3 R17: stalemate", () => {
  const layout = withColours({ cue: [0.4, 0.4], reds: [[0.5, 0.4]] });
  const start = frameFrom({ layout, scores: [30, 9], handicap: [7, 0], breaker: 1, striker: 0 });
  const tap = (frame, to = {}) => referee(frame, outcomeIn(frame, { firstHit: ["red-1"], to })).frame;
  const taps = (count) => repeat(count, 0).reduce((frame) => tap(frame), start);

  test("a re-rack is offered after three idle strokes each, and withdrawn when the position changes", () => {
    expect(choices(taps(5))).toEqual(["stroke"]);
    expect(choices(taps(6))).toEqual(["stroke", "re-rack"]);
    expect(choices(tap(taps(6), { cue: [-1, 0.6] }))).toEqual(["stroke"]);
    expect(choices(tap(taps(6), { "red-1": [0.7, 0.4] }))).toEqual(["stroke"]);
  });

  test("it is imposed after three more each: the handicap stays, and the same player breaks", () => {
    expect(taps(11).reds).toBe(1);
    expect(taps(12)).toMatchObject({ reds: 15, scores: [7, 0], striker: 1, inHand: "D", idleStrokes: 0 });
    expect(Object.keys(taps(12).layout)).toHaveLength(22);
  });

  test("each re-rack is a new rack, so a stalemate cannot repeat for ever", () => {
    const again = (frame) => play(frame, { kind: "re-rack", agreed: true }).frame;
    const frames = [newFrame(), again(newFrame()), again(again(newFrame()))];
    expect(new Set(frames.map(({ layout }) => layout["red-1"].x)).size).toBe(3);
  });

  test("on a re-spotted black only that starts again", () => {
    const frame = scoreFrameFrom({ ballOn: "black", scores: [50, 50], respottedBlack: true });
    const after = run(frame, ...repeat(6, hit("black", { stalemate: true })), { kind: "re-rack" }).frame;
    expect(after).toMatchObject({ scores: [50, 50], colours: ["black"], reds: 0, inHand: "D" });
  });
});

describe("S3 R18: four-handed", () => {
  const frame = scoreFrameFrom({ players: 4 });
  const outOfTurn = hit("red", { fouls: [{ offence: "out-of-turn" }] });

  test("the four play in order", () => {
    expect([1, 2, 3, 4].map((turns) => run(frame, ...repeat(turns, hit("red"))).frame.striker)).toEqual([1, 2, 3, 0]);
  });

  test("playing out of turn costs the partner a turn, even if the offender is put in again", () => {
    expect(run(frame, outOfTurn).frame).toMatchObject({ striker: 1, scores: [0, 4] });
    const again = run(frame, outOfTurn, { kind: "play-again" }).frame;
    expect(again.striker).toBe(2);
    expect(run(again, pot("red"), hit("pink")).frame).toMatchObject({ striker: 1, scores: [1, 4] });
  });
});

describe("S3 R19: six-red", () => {
  const miss = { ...NOTHING_HIT, view: "none" };
  const fiveMisses = [...repeat(4, miss, { kind: "replace" }), { ...miss, miss: true, snookeredAfter: true }];

  test("taking the cue ball in hand gives up the free ball", () => {
    const { frame } = run(newScoreFrame({ variant: "sixRed" }), ...fiveMisses, { kind: "place-anywhere" });
    expect(frame).toMatchObject({ inHand: "table", freeBall: false, striker: 1 });
  });

  test("it is not offered once penalty points are required", () => {
    const { frame } = run(scoreFrameFrom({ variant: "sixRed", reds: 1, scores: [0, 17] }), ...fiveMisses);
    expect(choices(frame)).toEqual(["stroke", "play-again"]);
  });
});

describe("Shoot Out", () => {
  const at = (elapsed, more) => scoreFrameFrom({ variant: "shootOut", elapsed, ...more });

  test.each([
    [100, 14.9, "no-score"],
    [100, 15, "foul"],
    [305, 14, "no-score"],
    [400, 9.9, "no-score"],
    [400, 10, "foul"],
  ])("at %d s, taking %d s is a %s", (elapsed, shotTime, kind) => {
    expect(run(at(0), hit("red", { elapsed, shotTime })).ruling.kind).toBe(kind);
    expect(run(at(0), { kind: "clock", elapsed, shotTime }).ruling.kind).toBe(kind);
  });

  test("a time foul costs 5 and gives ball in hand, and an in-off costs the usual 4", () => {
    expect(run(at(0), { kind: "clock", elapsed: 15, shotTime: 15 }).frame).toMatchObject({
      scores: [0, 5],
      inHand: "table",
    });
    expect(run(at(0), hit("red", { potted: ["cue"] })).frame).toMatchObject({ scores: [0, 4], inHand: "table" });
  });

  test("a pot needs no cushion", () => {
    expect(run(at(0), pot("red", { cushion: false })).ruling.points).toBe(1);
  });

  test("the leader wins at ten minutes, and a later stroke does not count", () => {
    const frame = at(590, { scores: [0, 1] });
    expect(run(frame, pot("red", { elapsed: 599 })).frame).toMatchObject({ over: false, scores: [1, 1] });
    expect(run(frame, pot("red", { elapsed: 600 })).frame).toMatchObject({ winner: 1, ending: "time", scores: [0, 1] });
  });

  test("the clock cannot go back", () => {
    expect(errorOf(() => run(at(60), { kind: "clock", elapsed: 12 })).code).toBe("clock-went-back");
  });

  test("level at time, the blue decides in the first round that only one side pots it", () => {
    const { frame } = run(at(0, { scores: [20, 20] }), { kind: "clock", elapsed: 600 });
    const [potted, failed, inOff] = [pot("blue"), hit("blue"), hit("blue", { potted: ["blue", "cue"] })];
    expect(frame).toMatchObject({ ballOn: "blue", colours: ["blue"], reds: 0, inHand: "D", over: false });
    expect(run(frame, potted, potted, failed, failed, potted).frame).toMatchObject({ over: false, inHand: "D" });
    expect(run(frame, potted, inOff).frame).toMatchObject({ winner: frame.striker, scores: [20, 20] });
    expect(run(frame, potted, potted, failed, potted).frame.winner).toBe(1 - frame.striker);
  });
});
