import { expect, test } from "vitest";
import {
  choices,
  newScoreMatch,
  penaltyPointsRequired,
  play,
  playInMatch,
  pointsAvailable,
  referee,
  refereeInMatch,
  scoreFrameFrom,
  snookersRequired,
} from "../index";
import { split } from "../testing/scoreboard";
import { cases } from "./fixtures/cases.json";

const KINDS = {
  play: "stroke",
  playAgain: "play-again",
  replace: "replace",
  placeAnywhere: "place-anywhere",
  concede: "concede",
  reRack: "re-rack",
  lots: "lots",
};

/** A case's frame, inside a match that has reached the score it gives. */
function setUp({ match: terms, aggregate, ...position }) {
  if (!terms && !aggregate) return { frame: scoreFrameFrom(position) };
  const earlier = aggregate ? [0] : terms.frames.flatMap((won, side) => Array(won).fill(side));
  const start = aggregate && scoreFrameFrom({ scores: [aggregate[0] - 7, aggregate[1]], ballOn: "black" });
  const breaker = terms && (terms.breaker + earlier.length) % 2;
  let match = newScoreMatch({ bestOf: terms?.bestOf ?? 2, aggregate: Boolean(aggregate), start, breaker });
  for (const winner of earlier) match = playInMatch(match, { kind: "award", winner }).match;
  const frame = scoreFrameFrom({ ...match.frame, ...position, inHand: false });
  return { frame, match: { ...match, frame } };
}

function step({ frame, match }, { choice, player, ...stroke }) {
  delete stroke.expect;
  // In the cases, a full ball is in view unless they say otherwise.
  const seen = split({ view: "fullBall", ...stroke });
  if (!choice) return match ? refereeInMatch(match, ...seen) : referee(frame, ...seen);
  const move = {
    kind: KINDS[choice],
    ...(choice === "lots" && { player }),
    ...(choice === "reRack" && { agreed: true }),
  };
  return match ? playInMatch(match, move) : play(frame, move);
}

function observe({ frame, ruling, match }) {
  const open = choices(frame);
  return {
    ...frame,
    ...ruling,
    foul: ruling?.kind === "foul",
    options: ["play", "playAgain", "replace", "placeAnywhere"].filter((option) => open.includes(KINDS[option])),
    mayClaim: open.includes("claim"),
    mayConcede: open.includes("concede"),
    frameOver: frame.over,
    frames: match?.framesWon,
    matchWinner: match?.winner,
    nextBreaker: match?.frame.breaker,
    pointsAvailable: pointsAvailable(frame),
    requiresPenaltyPoints: penaltyPointsRequired(frame) > 0,
    snookersRequired: snookersRequired(frame),
  };
}

test.each(cases.map((each) => [each.id, each.rule, each.title, each]))("%s, %s: %s", (_id, _rule, _title, each) => {
  let state = setUp(each.before);
  for (const entry of each.strokes ?? (each.stroke ? [each.stroke] : [])) {
    state = step(state, entry);
    if (entry.expect) expect(observe(state)).toMatchObject(entry.expect);
  }
  expect(observe(state)).toMatchObject(each.expect);
});
