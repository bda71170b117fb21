import { clubTable, seededRandom, tournamentTable, validateLayout } from "@snooker/geometry";
import { simulate } from "@snooker/physics";
import { describe, expect, test } from "vitest";
import { choices, frameFrom, newFrame, newScoreFrame, play, referee, scoreFrameFrom } from "../index";
import { errorOf, frozen, layoutOf, outcomeIn, withColours } from "../testing/positions";
import { hit, NOTHING_HIT, pot, run } from "../testing/scoreboard";
import { simpleMove } from "../testing/simple-player";

const shot = { angle: 0, speed: 2 };

describe("with the real solver", () => {
  test.each([tournamentTable, clubTable])("a whole frame is played from the rack on the $id table", (table) => {
    const random = seededRandom(1);
    const tally = [0, 0];
    const cleared = [];
    let frame = newFrame({ table, seed: 1 });
    for (let moves = 0; !frame.over && moves < 1000; moves++) {
      const before = frame;
      const played = play(frozen(before), simpleMove(before, random), simulate);
      frame = played.frame;
      validateLayout(frame.layout, { table });
      tally[before.striker] += played.ruling.points;
      tally[1 - before.striker] += played.ruling.penalty;
      cleared.push(...before.colours.filter((colour) => !frame.colours.includes(colour)));
    }
    expect(frame).toMatchObject({ over: true, reds: 0, scores: tally, winner: tally[0] > tally[1] ? 0 : 1 });
    expect(cleared.slice(0, 5)).toEqual(["yellow", "green", "brown", "blue", "pink"]);
  });

  test("the break-off may be played from where the rack left the cue ball, and a frame survives JSON", () => {
    const frame = newFrame();
    const move = { kind: "stroke", shot: { angle: 0.012, speed: 3 } };
    const played = play(frame, move, simulate);
    expect(played.simulation.outcome.firstHit[0]).toMatch(/^red-/);
    expect(play(JSON.parse(JSON.stringify(frame)), move, simulate).frame).toEqual(played.frame);
  });

  test("S3 R8: playing away from a touching red is fair, and playing into it is a push", () => {
    const frame = frameFrom({ layout: withColours({ cue: [0, 0.4], reds: [[0.0525, 0.4]] }) });
    const strike = (angle) => play(frame, { kind: "stroke", shot: { angle, speed: 0.5 } }, simulate).ruling;
    expect(strike(Math.PI).kind).toBe("no-score");
    expect(strike(0)).toMatchObject({ offence: "push-stroke", penalty: 4, miss: false });
  });
});

describe("an illegal move throws with the reason, and leaves the frame as it was", () => {
  const opening = frozen(newFrame());
  const open = frozen(frameFrom({ layout: withColours({ cue: [0, 0.4], reds: [[0.5, 0.4]] }) }));
  const inOff = frozen(referee(open, outcomeIn(open, { firstHit: ["red-1"], potted: ["cue"] })).frame);
  const over = frozen(play(open, { kind: "award", winner: 0 }).frame);
  const anywhere = frozen(frameFrom({ ...open, inHand: "table" }));
  const stroke = (more) => ({ kind: "stroke", shot, ...more });

  test.each([
    ["a stroke after the end", over, stroke(), "frame-over", /over/],
    ["a decision after the end", over, { kind: "re-rack", agreed: true }, "frame-over", /over/],
    ["replacement with no miss", inOff, { kind: "replace" }, "illegal-move", /Foul and a Miss.*stroke, play-again/],
    ["play again with no foul", open, { kind: "play-again" }, "illegal-move", /after a foul/],
    ["conceding too early", open, { kind: "concede" }, "illegal-move", /penalty points/],
    ["claiming too early", open, { kind: "claim" }, "illegal-move", /seven/],
    ["a re-rack with no offer", open, { kind: "re-rack" }, "illegal-move", /stalemate/],
    ["lots with no re-spotted black", open, { kind: "lots", player: 0 }, "illegal-move", /re-spotted/],
    ["ball in hand in the full game", inOff, { kind: "place-anywhere" }, "illegal-move", /six-red/],
    ["a clock in the full game", open, { kind: "clock", elapsed: 1 }, "illegal-move", /Shoot Out/],
    ["a placement outside the D", opening, stroke({ from: { x: -1, y: 0.1 } }), "outside-d", /\(-1, 0.1\)/],
    ["a placement on a ball", opening, stroke({ from: { x: -1.06, y: 0 } }), "placed-on-ball", /brown/],
    ["a placement in a cushion", anywhere, stroke({ from: { x: 1, y: 0.88 } }), "ball-off-table", /cushions/],
    ["a placement when not in hand", open, stroke({ from: { x: -1.1, y: 0.1 } }), "not-in-hand", /not in hand/],
    ["no placement after an in-off", inOff, stroke(), "missing-cue-ball", /from/],
    ["a nomination with red on", open, stroke({ nominated: "pink" }), "cannot-nominate", /no free ball/],
    ["a speed out of range", open, stroke({ shot: { angle: 0, speed: 99 } }), "speed-out-of-range", /99/],
    ["an unknown kind of move", open, { kind: "retire" }, "invalid-move", /"retire".*concede/],
    ["no move", open, undefined, "invalid-move", /move is missing/],
    ["a call of the wrong type", open, stroke({ calls: { miss: "yes" } }), "invalid-move", /calls.miss is "yes"/],
    ["out of turn in singles", open, { kind: "foul", offence: "out-of-turn" }, "invalid-call", /four-handed/],
    ["a stroke to simulate on a scoreboard", newScoreFrame(), stroke(), "no-layout", /referee/],
  ])("%s", (_, frame, move, code, message) => {
    expect(errorOf(() => play(frame, move, simulate))).toMatchObject({ code, message: expect.stringMatching(message) });
  });

  test("a stroke with no simulator", () => {
    expect(errorOf(() => play(open, stroke())).code).toBe("missing-simulator");
  });

  const rest = open.layout;
  test.each([
    ["pots a red that has gone", { ...pot("red-2"), layout: rest }, "ball-not-on-table"],
    ["pots a ball twice", outcomeIn(open, { potted: ["pink", "pink"] }), "ball-not-on-table"],
    ["names no real ball", { ...hit("constructor"), layout: rest }, "ball-not-on-table"],
    ["keeps a potted ball", { ...pot("red-1"), layout: rest }, "invalid-outcome"],
    ["loses a ball", { ...NOTHING_HIT, layout: { ...rest, pink: undefined } }, "invalid-outcome"],
    ["gains a ball", outcomeIn(open, { to: { "red-9": [1, 0.5] } }), "invalid-outcome"],
    ["has a ball at NaN", outcomeIn(open, { to: { cue: [NaN, 0] } }), "invalid-outcome"],
    ["is in millimetres", outcomeIn(open, { to: { cue: [500, 0] } }), "invalid-outcome"],
    ["has no layout", NOTHING_HIT, "invalid-outcome"],
    ["is not an outcome", {}, "invalid-outcome"],
  ])("an outcome that %s", (_, outcome, code) => {
    expect(errorOf(() => referee(open, outcome)).code).toBe(code);
  });

  test.each([
    ["a colour that is down", { ballOn: "blue" }, pot("green")],
    ["a red when none is left", { ballOn: "blue" }, pot("red")],
    ["more reds than there are", { reds: 1 }, { firstHit: ["red"], potted: ["red", "red"] }],
  ])("potting %s on a scoreboard", (_, position, outcome) => {
    expect(errorOf(() => run(scoreFrameFrom(position), outcome)).code).toBe("ball-not-on-table");
  });
});

describe("setting a frame up", () => {
  test.each([
    [{ variant: "six-red" }, "invalid-option", /options.variant is "six-red".*"sixRed"/],
    [{ players: 3 }, "invalid-option", /players/],
    [{ players: ["Only one"] }, "invalid-option", /players/],
    [{ scores: [1.5, 0] }, "invalid-option", /scores\[0\] is 1.5/],
    [{ reds: 16 }, "invalid-option", /0 to 15/],
    [{ striker: 2 }, "invalid-seat", /2 players/],
    [{ reds: 0, ballOn: "red" }, "invalid-position", /"yellow"/],
    [{ reds: 3, ballOn: "pink" }, "invalid-position", /"red"/],
    [{ ballOn: "colour", freeBall: true }, "invalid-position", /free ball/],
    [{ reds: 0, colours: [] }, "invalid-position", /no ball/],
  ])("%j is refused", (options, code, message) => {
    expect(errorOf(() => scoreFrameFrom(options))).toMatchObject({ code, message: expect.stringMatching(message) });
  });

  test("a layout is checked and copied, and tells the rest", () => {
    const layout = layoutOf({ pink: [0, 0], black: [1, 0] });
    const frame = frameFrom({ layout });
    layout.pink.x = 0.98;
    expect(frame).toMatchObject({ ballOn: "pink", reds: 0, inHand: "D", layout: { pink: { x: 0 } } });
    expect(errorOf(() => frameFrom({ layout })).code).toBe("balls-overlap");
  });

  test.each([
    ["standard", 15],
    ["tenRed", 10],
    ["sixRed", 6],
    ["shootOut", 15],
  ])("%s racks %i reds", (variant, reds) => {
    const frame = newFrame({ variant, breaker: 1 });
    expect(Object.keys(frame.layout)).toHaveLength(reds + 7);
    expect(frame).toMatchObject({ reds, striker: 1, inHand: "D", players: ["Player 1", "Player 2"] });
    expect(choices(frame)).toEqual(["stroke"]);
  });

  test("a practice table with only reds can be cleared", () => {
    const { frame } = run(scoreFrameFrom({ reds: 2, colours: [] }), pot("red"), pot("red"));
    expect(frame).toMatchObject({ over: true, winner: 0, break: 2 });
  });
});
