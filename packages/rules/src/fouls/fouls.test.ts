import { describe, expect, test } from "vitest";
import { choices, frameFrom, play, referee, scoreFrameFrom } from "../index";
import { layoutOf, outcomeIn, withColours } from "../testing/positions";
import { hit, MISSED_IN_VIEW, NOTHING_HIT, pot, run } from "../testing/scoreboard";

const onRed = scoreFrameFrom({ reds: 8 });
const REPLACE = { kind: "replace" };

describe("S3 R11: penalties", () => {
  // With blue on and pink concerned, the three scales give 5, 6 and 7.
  test.each([
    ["free-ball-not-spotted", "(a)(i)", 5],
    ["double-hit", "(a)(ii)", 5],
    ["feet-off-floor", "(a)(iii)", 5],
    ["out-of-turn", "(a)(iv)", 5],
    ["non-standard-cue", "(a)(xi)", 5],
    ["conferring", "(a)(xii)", 5],
    ["ball-moving", "(b)(i)", 6],
    ["colour-not-spotted", "(b)(ii)", 6],
    ["touched-in-hand", "(b)(vii)", 6],
    ["hit-equipment", "(b)(viii)", 6],
    ["ball-being-cleaned", "(b)(ix)", 6],
    ["used-dead-ball", "(d)(i)", 7],
    ["measuring", "(d)(ii)", 7],
    ["wrong-cue-ball", "(d)(iv)", 7],
    ["not-declared", "(d)(v)", 7],
  ])("%s is %s, and costs %i", (offence, clause, penalty) => {
    const frame = scoreFrameFrom({ ballOn: "blue", players: 4 });
    const { ruling } = run(frame, pot("blue", { fouls: [{ offence, ball: "pink" }] }));
    expect(ruling).toMatchObject({ offence, rule: `S3 R11${clause}`, penalty, points: 0, respotted: ["blue"] });
  });

  test("(c): a red and the pink hit together cost 6, and are a miss", () => {
    const { ruling } = run(onRed, { firstHit: ["red", "pink"], potted: [] });
    expect(ruling).toMatchObject({ rule: "S3 R11(c)", penalty: 6, miss: true });
  });

  test("(d)(vi): two colours hit together, with none named, cost 7", () => {
    const { ruling } = run(onRed, pot("red"), { firstHit: ["yellow", "green"], potted: [] });
    expect(ruling).toMatchObject({ rule: "S3 R11(d)(vi)", penalty: 7 });
  });

  test("(b)(iv): a red hit by accident, with the yellow named, costs only 4", () => {
    expect(run(onRed, pot("red"), hit("red", { nominated: "yellow" })).ruling.penalty).toBe(4);
  });

  test("(d)(v): touching a colour after a red, the striker must declare", () => {
    const { ruling } = run(onRed, pot("red", { touchingAfter: ["pink"] }), pot("blue"));
    expect(ruling).toMatchObject({ offence: "not-declared", penalty: 7 });
  });

  test("(b)(x): a colour forced off is spotted, and the cue ball forced off is in hand", () => {
    const { frame, ruling } = run(onRed, hit("red", { forcedOff: ["pink", "cue"] }));
    expect(ruling).toMatchObject({ penalty: 6, respotted: ["pink"] });
    expect(frame.inHand).toBe("D");
  });

  test("(e): the non-striker's foul gives points, and the break goes on", () => {
    const foul = { kind: "foul", offence: "touched-ball", ball: "blue", nonStriker: true };
    const { frame } = run(onRed, pot("red"), pot("black"), foul);
    expect(frame).toMatchObject({ scores: [13, 0], striker: 0, break: 8, afterFoul: null });
  });

  test("R10(i): a ball touched before the stroke may be put back, with the same ball on", () => {
    const fouled = run(onRed, pot("red"), { kind: "foul", offence: "touched-ball", ball: "red", nominated: "green" });
    expect(fouled.ruling).toMatchObject({ penalty: 4, miss: false });
    expect(run(fouled.frame, REPLACE).frame).toMatchObject({ striker: 0, ballOn: "colour", scores: [1, 4] });
  });

  test("a foul before playing from in hand leaves the next player in hand", () => {
    const { frame } = run(scoreFrameFrom({ inHand: "D" }), { kind: "foul", offence: "measuring" });
    expect(frame).toMatchObject({ inHand: "D", striker: 1, scores: [0, 7] });
    expect(choices(frame)).toEqual(["stroke", "play-again"]);
  });

  test("the caller may waive a push or a jump", () => {
    const stroke = pot("red", { pushed: "red", jumpedOver: "pink" });
    expect(run(onRed, { ...stroke, waive: ["push-stroke"] }).ruling.offence).toBe("jump-shot");
    expect(run(onRed, { ...stroke, waive: ["push-stroke", "jump-shot"] }).ruling.points).toBe(1);
  });
});

describe("S3 R12: free ball", () => {
  const free = (position) => scoreFrameFrom({ ...position, freeBall: true });

  test("(e): with a red it scores 1 for each ball, and with a colour that colour's value once", () => {
    const asRed = run(free({ reds: 3 }), { firstHit: ["pink"], potted: ["pink", "red"] });
    expect(asRed.frame).toMatchObject({ scores: [2, 0], reds: 2, ballOn: "colour" });
    const asGreen = run(free({ ballOn: "green" }), { firstHit: ["pink"], potted: ["pink", "green"] });
    expect(asGreen.frame).toMatchObject({ scores: [3, 0], ballOn: "brown" });
    expect(asGreen.ruling.respotted).toEqual(["pink"]);
  });

  test("(a): the black as a red costs only 4 when forced off, but the pink pocketed off it costs 6", () => {
    expect(run(free({ reds: 3 }), hit("black", { forcedOff: ["black"] })).ruling.penalty).toBe(4);
    expect(run(free({ reds: 3 }), hit("black", { potted: ["pink"] })).ruling.penalty).toBe(6);
  });

  test("(b)(ii): the exception is not for the black and a red", () => {
    const { ruling } = run(free({ reds: 1, colours: ["black"] }), hit("black", { snookeringBalls: ["black"] }));
    expect(ruling.offence).toBe("snooker-behind-free-ball");
  });

  const open = frameFrom({ layout: withColours({ cue: [-0.5, 0.4], reds: [[0.5, 0.4]] }) });

  test("it is called from the geometry, unless the caller overrules", () => {
    const behindBlue = outcomeIn(open, { to: { cue: [-0.1, -0.08] } });
    expect(referee(open, behindBlue).frame.freeBall).toBe(true);
    expect(referee(open, behindBlue, { snookeredAfter: false }).frame.freeBall).toBe(false);
    expect(referee(open, outcomeIn(open)).frame.freeBall).toBe(false);
  });

  test("a colour that the foul pocketed snookers from its spot, here from the whole D", () => {
    const frame = frameFrom({
      layout: withColours({ cue: [0, 0.4], reds: [[1.52, 0]], black: [1, 0.5], pink: [1, -0.5] }),
    });
    const pocketing = (...potted) => referee(frame, outcomeIn(frame, { firstHit: ["black"], potted })).frame.freeBall;
    expect(pocketing("cue", "black")).toBe(true);
    expect(pocketing("cue")).toBe(false);
  });

  test("(b)(ii): rolling up behind it is a foul, seen from the geometry", () => {
    const frame = frameFrom({ ...open, freeBall: true });
    const rollUp = outcomeIn(frame, { firstHit: ["blue"], to: { cue: [-0.05, -0.04] } });
    expect(referee(frame, rollUp).ruling).toMatchObject({ rule: "S3 R11(a)(viii)", penalty: 4, nominated: "blue" });
  });
});

describe("S3 R14: the miss", () => {
  /** Misses and replaces for as long as that is allowed. */
  function missRepeatedly(start, calls) {
    let [frame, failures] = [start, 0];
    for (; failures < 1000; frame = play(frame, REPLACE).frame) {
      frame = referee(frame, frame.layout ? outcomeIn(frame) : NOTHING_HIT, calls).frame;
      failures++;
      if (!choices(frame).includes("replace")) break;
    }
    return { frame, failures };
  }
  const facing = (balls) => frameFrom({ layout: withColours({ cue: [-0.5, 0.4], reds: [[0.5, 0.4]], ...balls }) });

  test("(d): with a full ball in view, the third loses the frame", () => {
    expect(missRepeatedly(facing({}))).toMatchObject({ failures: 3, frame: { winner: 1, ending: "three-misses" } });
  });

  test("(a)(i): from a snooker they end when penalty points are needed, at 9 × 4 > 35", () => {
    expect(missRepeatedly(facing({ blue: [0, 0.4] }))).toMatchObject({ failures: 9, frame: { over: false } });
    expect(missRepeatedly(scoreFrameFrom(), { view: "none" }).failures).toBe(37);
  });

  test("they end even if the caller insists every time", () => {
    expect(missRepeatedly(onRed, { view: "none", deliberate: true }).failures).toBe(50);
  });

  test("(a)(i): none when the non-offender needed penalty points beforehand, or does for a lost red", () => {
    expect(run(scoreFrameFrom({ reds: 1, scores: [36, 0] }), NOTHING_HIT).ruling.miss).toBe(false);
    const level = scoreFrameFrom({ reds: 1, scores: [35, 0] });
    expect(run(level, hit("green")).ruling.miss).toBe(true);
    expect(run(level, hit("green", { potted: ["red"] })).ruling.miss).toBe(false);
  });

  test("(a)(ii): none when the red is walled into a corner, unless the cue ball stops short", () => {
    const walled = facing({ reds: [[1.755, 0.86]], pink: [1.69, 0.85], black: [1.745, 0.795] });
    expect(referee(walled, outcomeIn(walled, { firstHit: ["pink"] })).ruling).toMatchObject({
      penalty: 6,
      miss: false,
    });
    expect(referee(walled, outcomeIn(walled, { to: { cue: [0, 0.5] } })).ruling.miss).toBe(true);
  });

  test("the caller may call one or spare one", () => {
    expect(run(onRed, { ...NOTHING_HIT, miss: false }).ruling).toMatchObject({ penalty: 4, miss: false });
    expect(run(onRed, { ...NOTHING_HIT, view: "impossible", miss: true }).ruling.miss).toBe(true);
  });

  test("(b): every ball goes back, and the offender who was in hand is in hand again", () => {
    const frame = frameFrom({
      layout: withColours({
        reds: [
          [0.5, 0.4],
          [1, 0.5],
        ],
      }),
    });
    const from = { x: -1.1, y: 0.1 };
    const scattered = { firstHit: ["blue"], potted: ["red-2", "pink"], to: { cue: [0, -0.5], blue: [0.3, -0.2] } };
    const replaced = play(referee(frame, outcomeIn(frame, scattered), { from }).frame, REPLACE).frame;
    expect(replaced).toMatchObject({ inHand: "D", reds: 2, striker: 0, scores: [0, 6] });
    expect(replaced.layout).toEqual({ ...frame.layout, cue: from });
  });

  test("(d): touching a colour that could be on starts a run", () => {
    const layout = withColours({ cue: [-0.0525, 0], reds: [[0.5, 0.4]] });
    expect(missRepeatedly(frameFrom({ layout, ballOn: "colour" }), { nominated: "green" }).failures).toBe(3);
  });

  test("(d): a miss with a free ball starts no run, as the offender returns snookered", () => {
    const frame = frameFrom({ ...facing({ blue: [0, 0.4] }), freeBall: true });
    expect(play(referee(frame, outcomeIn(frame), { nominated: "blue" }).frame, REPLACE).frame.missRun).toBe(0);
  });

  test("(d): a scoreboard that is not told of the view loses no frame", () => {
    const missed = run(onRed, NOTHING_HIT, REPLACE, NOTHING_HIT, REPLACE, NOTHING_HIT);
    expect(missed).toMatchObject({ ruling: { miss: true }, frame: { over: false, scores: [0, 12] } });
    const seen = run(onRed, MISSED_IN_VIEW, REPLACE, MISSED_IN_VIEW, REPLACE, MISSED_IN_VIEW);
    expect(seen.frame.ending).toBe("three-misses");
  });

  test("touching a ball while the balls are replaced costs seven, and the same player is still to play", () => {
    const touched = { kind: "foul", offence: "touched-in-consultation", ball: "red" };
    const replaced = run(onRed, NOTHING_HIT, REPLACE).frame;
    expect(run(replaced, touched).frame).toMatchObject({ scores: [0, 11], striker: 0, misses: 1 });
    expect(run(replaced, { ...touched, nonStriker: true }).frame).toMatchObject({ scores: [7, 4], striker: 0 });
    expect(() => run(onRed, touched)).toThrow(/being replaced/);
  });

  test("(e): a foul before striking is no miss, and the warning stands", () => {
    const warned = run(onRed, MISSED_IN_VIEW, REPLACE, NOTHING_HIT, REPLACE).frame;
    const fouled = run(warned, { kind: "foul", offence: "touched-ball", ball: "cue" });
    expect(fouled).toMatchObject({ ruling: { miss: false }, frame: { over: false } });
    expect(run(fouled.frame, REPLACE, NOTHING_HIT).frame.ending).toBe("three-misses");
  });

  test("a warned striker who hits the ball on does not lose the frame, even with a foul", () => {
    const { frame } = run(scoreFrameFrom({ warned: true }), hit("red", { potted: ["cue"] }));
    expect(frame).toMatchObject({ over: false, warned: false });
  });
});

describe("S3 R9: a ball on the edge of a pocket", () => {
  const frame = frameFrom({ layout: layoutOf({ cue: [0, 0], reds: [[0.5, 0]], pink: [1.755, 0.86], black: [1, 0] }) });
  const stroke = { potted: ["pink"], to: { cue: [0.3, 0.3] } };

  test("(a): one that drops unhit is put back, and the pot stands", () => {
    const outcome = outcomeIn(frame, { ...stroke, firstHit: ["red-1"], potted: ["pink", "red-1"] });
    const after = referee(frame, outcome, { fell: { ball: "pink" } }).frame;
    expect(after).toMatchObject({ scores: [1, 0], layout: { pink: frame.layout.pink, cue: { x: 0.3 } } });
  });

  test("(b): if the stroke would have hit it, all goes back and the striker plays again", () => {
    expect(referee(frame, outcomeIn(frame, stroke), { fell: { ball: "pink", wouldHaveHit: true } }).frame).toEqual(
      frame,
    );
    const inItsPlace = outcomeIn(frame, { ...stroke, to: { cue: [1.75, 0.85] } });
    expect(referee(frame, inItsPlace, { fell: { ball: "pink" } }).frame).toEqual(frame);
  });

  test("(b): with a foul anyway, all goes back and the foul is penalised", () => {
    const outcome = outcomeIn(frame, { ...stroke, firstHit: ["black"] });
    const after = referee(frame, outcome, { fell: { ball: "pink", wouldHaveHit: true } }).frame;
    expect(after).toMatchObject({ scores: [0, 7], striker: 1, layout: frame.layout });
    expect(choices(after)).toEqual(["stroke", "play-again"]);
  });
});
