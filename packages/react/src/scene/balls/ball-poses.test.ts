import { type BallId, type Shot, tournamentTable } from "@snooker/geometry";
import { simulate } from "@snooker/physics";
import { Vector3 } from "three";
import { expect, test } from "vitest";
import type { ShownBalls } from "../context/shared";
import { BallPoses } from "./ball-poses";

const R = tournamentTable.ballRadius;

function watch() {
  const poses = new BallPoses(tournamentTable);
  return (changes: Partial<ShownBalls>, id: BallId = "cue") => {
    poses.update({ layout: {}, playhead: 0, ...changes });
    const { centre, turn, visible } = poses.all.find((pose) => pose.id === id)!;
    return { centre: centre.clone(), turn: turn.clone(), visible };
  };
}

/** Where a mark on the cue ball has gone after some time, and how far the ball has travelled. */
function follow(shot: Shot, mark: Vector3, playheads: number[]) {
  const see = watch();
  const layout = { cue: { x: 0, y: 0 } };
  const own = mark.clone().applyQuaternion(see({ layout }).turn.invert());
  const simulation = simulate(layout, shot);
  const { turn, centre } = playheads.map((playhead) => see({ layout, simulation, playhead })).at(-1)!;
  return { mark: own.applyQuaternion(turn), travelled: centre.x };
}

const TOP = new Vector3(0, 0, 1);

test("a rolling ball turns by its distance over its radius, in one step or many, forward or back", () => {
  const rolling = { angle: 0, speed: 0.5, tip: { side: 0, height: 0.4 } };
  for (const playheads of [[1], [0.1, 0.11, 0.5, 1], [2, 1]]) {
    const { mark, travelled } = follow(rolling, TOP, playheads);
    expect(mark.distanceTo(new Vector3(Math.sin(travelled / R), 0, Math.cos(travelled / R)))).toBeLessThan(1e-3);
  }
});

test("with screw, the top of the ball goes backward while the ball goes forward", () => {
  const { mark, travelled } = follow({ angle: 0, speed: 1, tip: { side: 0, height: -0.4 } }, TOP, [0.02]);
  expect(travelled).toBeGreaterThan(0);
  expect(mark.x).toBeLessThan(-0.3);
});

test("with right-hand side, the face toward the player moves to the right", () => {
  const { mark } = follow({ angle: 0, speed: 1, tip: { side: 0.4, height: 0 } }, new Vector3(-1, 0, 0), [0.02]);
  expect(mark.y).toBeLessThan(-0.3);
});

test("a potted ball drops, rolls down its rail, and stays there until it is back on the table", () => {
  const see = watch();
  const layout = { cue: { x: 0, y: 0.3 }, blue: { x: 0, y: 0.6 } };
  const simulation = simulate(layout, { angle: Math.PI / 2, speed: 1.5, tip: { side: 0, height: -0.3 } });
  expect(simulation.outcome.potted).toEqual(["blue"]);
  const { time } = simulation.events.find(({ kind }) => kind === "net")!;
  const inNet = see({ layout, simulation, playhead: time }, "blue");
  expect(inNet.centre.z).toBeCloseTo(R - 0.14, 2);

  const onRail = see({ layout: simulation.outcome.layout }, "blue");
  expect(onRail.visible).toBe(true);
  expect(onRail.centre.z).toBeLessThan(-0.14);
  expect(see({ layout }, "blue").centre).toEqual(new Vector3(0, 0.6, R));
  expect(see({ layout: {} }, "blue").visible).toBe(false);
});
