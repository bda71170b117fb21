import { simulate } from "@snooker/physics";
import { expect, test } from "vitest";
import * as rules from "./index";
import { errorOf } from "./testing/positions";

const match = rules.newMatch();
const { frame } = match;
const shot = { angle: 0, speed: 1 };

test.each([
  ["bestOf", () => rules.newMatch({ bestof: 7 })],
  ["handicap", () => rules.newScoreMatch({ handycap: [0, 7] })],
  ["seed", () => rules.newFrame({ sed: 1 })],
  ["variant", () => rules.newScoreFrame({ varient: "sixRed" })],
  ["scores", () => rules.frameFrom({ layout: frame.layout, score: [1, 2] })],
  ["scores", () => rules.frameFrom({ ...frame, score: [1, 2] })],
  ["colours", () => rules.scoreFrameFrom({ colors: [] })],
  ["nominated", () => rules.play(frame, { kind: "stroke", shot, nominate: "pink" }, simulate)],
  ["shot", () => rules.play(frame, { kind: "stroke", shots: shot }, simulate)],
  ["elevation", () => rules.play(frame, { kind: "stroke", shot: { ...shot, elevate: 1 } }, simulate)],
  ["miss", () => rules.play(frame, { kind: "stroke", shot, calls: { mis: true } }, simulate)],
  ["scope", () => rules.playInMatch(match, { kind: "resign", side: 0, scop: "match" })],
  ["forcedOff", () => rules.referee(rules.newScoreFrame(), { firstHit: [], potted: [], forcedoff: ["red"] })],
  ["view", () => rules.referee(rules.newScoreFrame(), { firstHit: [], potted: [] }, { veiw: "none" })],
  ["seat", () => rules.playerMove(frame, { kind: "concede" }, { set: 1 })],
  ["scoreboard", () => rules.parseMatch("{}", { scoreBoard: true })],
  ["playerMovesOnly", () => rules.verifyMatch(match, simulate, "", { playersMovesOnly: true })],
  ["sender", () => rules.encodeLink({ kind: "turn", match, senders: [0] })],
  ["table", () => rules.isSnookered(frame.layout, "red", { tabel: frame.table })],
  ["table", () => rules.startRoutine("t", { tabel: frame.table })],
  ["table", () => rules.parsePosition("", { tabel: frame.table })],
])("a mistyped %s is refused by name", (nearest, action) => {
  expect(errorOf(action)).toMatchObject({ code: "unknown-option", details: { nearest } });
});

test("a whole frame may be spread into the options", () => {
  expect(rules.frameFrom({ ...frame, scores: [5, 6] })).toEqual({ ...frame, scores: [5, 6] });
  expect(rules.newScoreFrame(rules.scoreFrameFrom({ reds: 2 })).reds).toBe(15);
});

test.each(
  "ballsOn callsFor choices encodePosition frameFrom hashFrame impliedNomination isTimed leadOf mustNominate newFrame nextSeat nominations penaltyPointsRequired placementFault play playerMove pointsAvailable referee snookersRequired suggestPlacement touchingBallCall".split(
    " ",
  ),
)("%s says that it was given a match", (name) => {
  expect(errorOf(() => rules[name](match))).toMatchObject({
    code: "not-a-frame",
    message: expect.stringMatching(/A match was given/),
  });
});

test.each(
  "applyEntry encodeMatch entriesOf frameAt joinLink matchAt matchKey matchStatistics openingCall playInMatch plyOf refereeInMatch resumeMatch swapPartners undoMove verifyMatch visits".split(
    " ",
  ),
)("%s says that it was given a frame", (name) => {
  expect(errorOf(() => rules[name](frame))).toMatchObject({
    code: "not-a-match",
    message: expect.stringMatching(/A frame was given/),
  });
});

test("and so do the functions that take one inside an object", () => {
  const codes = [
    () => rules.encodeLink({ kind: "position", frame: match }),
    () => rules.newMatch({ start: match }),
    () => rules.encodeLink({ kind: "play", match: frame }),
    () => rules.encodeEntry({ match: frame }),
  ].map((action) => errorOf(action).code);
  expect(codes).toEqual(["not-a-frame", "not-a-frame", "not-a-match", "not-a-match"]);
});
