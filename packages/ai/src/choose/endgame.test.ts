// The last balls, as a professional would play them.

import { simulate } from "@snooker/physics";
import { frameFrom, play } from "@snooker/rules";
import { expect, test } from "vitest";
import { analyse, STANDARDS, withError } from "../index";
import { SPOTS } from "../testing/positions";

const PINK = frameFrom({
  layout: { cue: { x: 1.52338, y: 0.07012 }, pink: { x: -0.76013, y: 0.07178 }, black: { x: 1.47052, y: -0.85386 } },
  scores: [54, 49],
  striker: 1,
});
const BLACK = frameFrom({
  layout: { cue: { x: 1.72043, y: -0.31365 }, black: { x: -0.52379, y: -0.67881 } },
  scores: [54, 55],
  striker: 1,
});
const SEEDS = [0, 1, 2, 3];

const jawsOf = (frame, shot) => simulate(frame.layout, shot).events.filter(({ kind }) => kind === "jaw");

test("a safety off a jaw comes out further from what was meant than one that touches none", () => {
  const layout = { cue: { x: 0.6, y: 0 }, black: { x: 1, y: 0.03 } };
  const frame = frameFrom({ layout, scores: [50, 50] });
  const shots = Array.from({ length: 240 }, (_, i) => ({ angle: -0.05 + 0.001 * i, speed: 2 }));
  const fair = shots.filter((shot) => {
    const { firstHit, potted } = simulate(layout, shot).outcome;
    return firstHit.length > 0 && potted.length === 0;
  });
  const offJaw = fair.find((shot) => jawsOf(frame, shot).some(({ balls }) => balls[0] === "cue"));
  const clean = fair.find((shot) => jawsOf(frame, shot).length === 0);
  const level = { ...STANDARDS.champion, tipError: 0 };
  const [rattled, plain] = [offJaw, clean].map((shot) => {
    const played = withError(frame, { kind: "stroke", shot }, { level, seed: 2 }).shot;
    return { aim: Math.abs(played.angle - shot.angle), pace: Math.abs(played.speed - shot.speed) };
  });
  expect(rattled.aim).toBeGreaterThan(2 * plain.aim);
  expect(rattled.pace).toBeGreaterThan(2 * plain.pace);
});

test("no safety on the pink is meant to touch a jaw", () => {
  for (const seed of SEEDS) {
    const { move } = analyse(PINK, { seed }).find(({ pot }) => !pot);
    expect(jawsOf(PINK, move.shot)).toEqual([]);
  }
});

test("a safety on the deciding black leaves even a reckless champion little to go at", () => {
  const reckless = { level: { ...STANDARDS.champion, safety: false }, maxSimulations: 1000 };
  for (const seed of SEEDS) {
    const { move } = analyse(BLACK, { seed }).find(({ pot }) => !pot);
    expect(analyse(play(BLACK, move, simulate).frame, reckless)[0].potChance).toBeLessThan(0.25);
  }
});

test.each([0, 14, 70])("%d ahead, it pots a black off its spot and stays on the last one", (lead) => {
  for (const cue of [
    { x: 1.35, y: 0.17 },
    { x: 1.3, y: -0.35 },
    { x: 1.25, y: 0.3 },
  ]) {
    const frame = frameFrom({ layout: { cue, black: SPOTS.black }, ballOn: "colour", scores: [lead, 0], break: lead });
    const next = play(frame, analyse(frame)[0].move, simulate).frame;
    expect(analyse(next).find(({ pot }) => pot).potChance).toBeGreaterThan(0.8);
  }
});
