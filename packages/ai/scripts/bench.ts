// What a move costs beside the simulations in it, and whether memory grows over a match. Times are CPU time.
// The move is the built package's. The source is used only to list the solver's calls.

import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { chooseMove } from "@snooker/ai";
import { firstContact, simulate, solverFor } from "@snooker/physics";
import { newFrame, play, type Frame } from "@snooker/rules";
import { settingsOf } from "../src/context/options";
import { think } from "../src/choose/think";
import { sum } from "../src/selfplay/intervals";

const FRAMES = 10;

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc") as () => void;

function milliseconds(work: () => void): number {
  const started = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1000;
}

/** Plays a match between champions, and returns the megabytes in use after each frame. */
function playMatch(each: (frame: Frame) => void): number[] {
  return Array.from({ length: FRAMES }, (_, seed) => {
    for (let frame = newFrame({ seed }); !frame.over; frame = play(frame, chooseMove(frame), simulate).frame)
      each(frame);
    collectGarbage();
    return process.memoryUsage().heapUsed / 1e6;
  });
}

/** The time of a move, and of the very same calls of the solver with nothing else. */
function measure(frame: Frame): { move: number; solver: number; calls: number } {
  const calls: (() => unknown)[] = [];
  think(frame, settingsOf({}), {
    solver: {
      solverFor: (...position) => {
        const solve = solverFor(...position);
        return (shot) => (calls.push(() => solve(shot)), solve(shot));
      },
      simulate: (...call) => (calls.push(() => simulate(...call)), simulate(...call)),
      firstContact: (...call) => (calls.push(() => firstContact(...call)), firstContact(...call)),
    },
  });
  const solver = milliseconds(() => calls.forEach((call) => call()));
  return { move: milliseconds(() => chooseMove(frame)), solver, calls: calls.length };
}

const heap = playMatch(() => undefined);
const moves: ReturnType<typeof measure>[] = [];
playMatch((frame) => moves.push(measure(frame)));
const total = (field: "move" | "solver" | "calls"): number => sum(moves.map((move) => move[field]));
const mean = (field: "move" | "solver" | "calls"): string => (total(field) / moves.length).toFixed(1);

console.log(`${moves.length} moves of a champion, in ${FRAMES} frames`);
console.log(`A move: ${mean("move")} ms, of which ${mean("solver")} ms is its ${mean("calls")} simulations`);
console.log(`A move over its simulations: ${(total("move") / total("solver")).toFixed(2)}`);
console.log(`The slowest move: ${Math.max(...moves.map(({ move }) => move)).toFixed(0)} ms`);
console.log(`Heap after each frame, MB: ${heap.map((size) => size.toFixed(1)).join(" ")}`);
