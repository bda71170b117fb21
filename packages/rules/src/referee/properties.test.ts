import { ballsTouching, COLOURS } from "@snooker/geometry";
import { isRed } from "@snooker/geometry/internal";
import { describe, expect, test } from "vitest";
import {
  callsFor,
  choices,
  encodeMatch,
  isSnookered,
  kindOf,
  newFrame,
  newMatch,
  newScoreFrame,
  parseMatch,
  play,
  playInMatch,
  pointsAvailable,
  referee,
  RULE_SUMMARIES,
  snookeringBalls,
  verifyMatch,
  viewOf,
} from "../index";
import { frozen } from "../testing/positions";
import { randomPlay } from "../testing/random-play";

const FRAMES = 40;
const GAMES = ["standard", "tenRed", "sixRed", "shootOut"].flatMap((variant) => [
  { variant, players: 2 },
  { variant, players: 4, handicap: [0, 14] },
]);

/** Every move of some random frames. Each frame is frozen, so a referee that changed one would throw. */
function playFrames(game) {
  return Array.from({ length: FRAMES }, (_, seed) => {
    const next = randomPlay(seed);
    const steps = [];
    let frame = newFrame({ ...game, seed });
    while (!frame.over && steps.length < 2000) {
      const { move, outcome } = frozen(next(frame));
      const result = play(frozen(frame), move, () => ({ outcome }));
      steps.push({ before: frame, move, outcome, ...result });
      frame = result.frame;
    }
    return steps;
  });
}

const isReRack = ({ ruling }) => ruling.rule === "S3 R17";
const isTieBreak = ({ frame }) => frame.respottedBlack || frame.blueBall;

/** The same move on a scoreboard, told what someone at the table would see. */
function onScoreboard(board, { before, move, outcome, frame }) {
  const left = frame.inHand ? { ...frame.layout, cue: undefined } : frame.layout;
  const snookeredAfter = isSnookered(left, frame.ballOn);
  if (!outcome) return play(board, move.kind === "foul" ? { ...move, snookeredAfter } : move);
  const seen = Object.fromEntries(["firstHit", "potted", "forcedOff"].map((list) => [list, outcome[list].map(kindOf)]));
  const addressed = { ...before.layout, cue: move.from ?? before.layout.cue };
  const lone = outcome.firstHit.filter((ball) => !isRed(ball) && ball !== before.ballOn);
  const free = before.freeBall && (move.nominated ?? (lone.length === 1 && lone[0]));
  const rest = outcome.layout;
  const nextOn = Object.keys(rest).some(isRed) ? "red" : COLOURS.find((colour) => rest[colour]);
  const { jumpedOver, pushed, cushion } = outcome;
  return referee(
    board,
    { ...seen, cushion, jumpedOver: jumpedOver && kindOf(jumpedOver), pushed: pushed && kindOf(pushed) },
    {
      nominated: move.nominated,
      elapsed: move.elapsed,
      shotTime: move.shotTime,
      ...move.calls,
      view: viewOf(addressed, free || before.ballOn),
      snookeredAfter,
      snookeringBalls: nextOn ? snookeringBalls(rest, nextOn) : [],
      touchingAfter: left.cue ? ballsTouching(left, left.cue, { except: "cue" }).map(kindOf) : [],
    },
  );
}

function withoutPositions(frame) {
  const named = (key, value) => {
    if (key === "table" || key === "layout") return undefined;
    return key === "touching" ? value.map(kindOf) : value;
  };
  return JSON.stringify(frame, named);
}

describe.each(GAMES)("random play: $variant, $players players", (game) => {
  const frames = playFrames(game);
  const steps = frames.flat();

  test("every frame ends with a winner, and then offers nothing", () => {
    const unfinished = frames.map((each) => each.at(-1).frame).filter((f) => f.winner === null || choices(f).length);
    expect(unfinished).toEqual([]);
  });

  test("scores never fall except at a re-rack, and rise by just what the ruling says", () => {
    const wrong = steps.filter((step) => {
      const { before, frame, ruling } = step;
      if (isReRack(step)) return !before.respottedBlack && String(frame.scores) !== String(before.handicap);
      const gains = frame.scores.map((score, side) => score - before.scores[side]);
      return Math.min(...gains) !== 0 || Math.max(...gains) !== ruling.points + ruling.penalty;
    });
    expect(wrong).toEqual([]);
  });

  test("balls are conserved", () => {
    const wrong = steps.filter((step) => {
      const { before, frame, outcome, ruling } = step;
      const onTable = Object.keys(frame.layout);
      if (onTable.filter(isRed).length !== frame.reds) return true;
      if (String(COLOURS.filter((colour) => onTable.includes(colour))) !== String(frame.colours)) return true;
      if (!outcome || isReRack(step) || isTieBreak(step) || frame.ending === "time") return false;
      const gone = [...outcome.potted, ...outcome.forcedOff];
      const expected = Object.keys({ cue: 0, ...before.layout }).filter(
        (id) => !gone.includes(id) || ruling.respotted.includes(id),
      );
      const lostColours = before.colours.filter((colour) => !frame.colours.includes(colour));
      const earned = ruling.kind === "score" && lostColours.every((colour) => colour === before.ballOn);
      return String(onTable.sort()) !== String(expected.sort()) || (lostColours.length > 0 && !earned);
    });
    expect(wrong).toEqual([]);
  });

  test("no spotted ball touches another", () => {
    const spotted = steps.flatMap(({ frame, ruling }) => ruling.respotted.map((colour) => [frame.layout, colour]));
    expect(spotted.length).toBeGreaterThan(FRAMES);
    expect(spotted.filter(([layout, except]) => ballsTouching(layout, layout[except], { except }).length)).toEqual([]);
  });

  test("no break exceeds the points available", () => {
    const wrong = steps.filter(({ before, frame, ruling }) => {
      if (ruling.points === 0) return false;
      const stillAvailable = frame.break > 0 ? pointsAvailable(frame) : 0;
      return ruling.points + stillAvailable > pointsAvailable(before);
    });
    expect(wrong).toEqual([]);
  });

  test("every ruling has a summary of its own, and every call has words", () => {
    const rules = new Set(RULE_SUMMARIES.map(({ rule }) => rule));
    expect(steps.filter(({ ruling }) => !rules.has(ruling.rule))).toEqual([]);
    const said = steps.flatMap((step) => [step.ruling.explanation, ...callsFor(step.before, step).map((c) => c.text)]);
    expect(said.filter((text) => !text || /undefined|null|NaN|\{/.test(text))).toEqual([]);
  });

  test("a ScoreFrame that is told what happened agrees with the Frame", () => {
    frames.forEach((each, seed) => {
      let board = newScoreFrame({ ...game, seed });
      for (const step of each) {
        const result = onScoreboard(board, step);
        const [told, seen] = [result, step].map(({ frame, ruling }) =>
          withoutPositions({ frame: { ...frame }, ruling }),
        );
        if (told !== seen) expect(JSON.parse(told)).toEqual(JSON.parse(seen));
        board = result.frame;
      }
      expect(board.over).toBe(true);
    });
  });

  test.each([false, true])("a match (aggregate: %s) survives its record, and verifies", (aggregate) => {
    const next = randomPlay(aggregate ? 101 : 102);
    const outcomes = [];
    let match = newMatch({ ...game, bestOf: 3, aggregate, engine: "dice" });
    while (!match.over) {
      const { move, outcome } = next(match.frame);
      if (outcome) outcomes.push(outcome);
      match = playInMatch(frozen(match), move, () => ({ outcome })).match;
    }
    const opened = parseMatch(encodeMatch(match)).match;
    expect(opened).toEqual(match);
    expect(verifyMatch(opened, () => ({ outcome: outcomes.shift() }), "dice")).toEqual({ kind: "verified" });
  });
});
