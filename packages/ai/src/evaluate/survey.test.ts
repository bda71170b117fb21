import { BALL_IDS, pointAlong, rack, seededRandom, tournamentTable } from "@snooker/geometry";
import { isPathClear } from "@snooker/geometry/internal";
import { outcomeOf } from "@snooker/physics";
import { expect, test } from "vitest";
import { scattered } from "../testing/positions";
import { newSurvey, updateSurvey } from "./survey";

function surveyOf(layout) {
  const survey = newSurvey(tournamentTable);
  updateSurvey(survey, layout);
  return survey;
}

const summary = ({ balls, redEases }) => [
  redEases,
  balls.map(({ id, ease, open }) => [id, ease, open.map(({ blocker }) => blocker === 0)]),
];

test("a survey that is kept up to date is the same as a new one", () => {
  const random = seededRandom(4);
  const start = scattered(BALL_IDS, random);
  const kept = newSurvey(tournamentTable);
  for (let i = 0; i < 300; i++) {
    const { layout } = outcomeOf(start, { angle: 7 * random(), speed: 0.5 + 5 * random() });
    updateSurvey(kept, layout);
    expect(summary(kept)).toEqual(summary(surveyOf(layout)));
  }
});

test("a clear line has no ball on its way to the pocket", () => {
  const layout = scattered(BALL_IDS, seededRandom(6));
  const clear = surveyOf(layout).balls.flatMap(({ open }) => open.filter(({ blocker }) => blocker === 0));
  expect(clear.length).toBeGreaterThan(20);
  for (const { ball, window } of clear) {
    expect(isPathClear(layout, ball, pointAlong(ball, window, window.length), { ignore: [ball.id] })).toBe(true);
  }
});

test("in the rack, the black is open and next to no red is", () => {
  const { openReds, colours } = surveyOf(rack());
  expect(openReds).toBeLessThan(1);
  expect(colours.at(-1).ease).toBeGreaterThan(0.9);
});
