// A whole game on a 2D canvas, against an opponent that thinks in a worker.
//   pnpm --filter examples canvas-game

import { createOpponent } from "@snooker/ai/worker";
import { ballPaint, ballsOf, distance, MAX_SPEED, playableShot, type Point } from "@snooker/geometry";
import { sample, simulate, type Simulation } from "@snooker/physics";
import { type Move, newFrame, placementFault, play, suggestPlacement } from "@snooker/rules";

const PIXELS_PER_METRE = 310;

const status = document.querySelector("[role=status]") as HTMLElement;
const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
// Draw in the table's own metres. Its +y is up the screen, hence the minus.
pen.setTransform(PIXELS_PER_METRE, 0, 0, -PIXELS_PER_METRE, canvas.width / 2, canvas.height / 2);

let frame = newFrame({ players: ["You", "Computer"], seed: Date.now() });
let cue = suggestPlacement(frame);
let pointer: Point = frame.table.spots.blue;
let rolling: { simulation: Simulation; start: number } | undefined;

const opponent = createOpponent({ level: "club" });

const isYourTurn = () => !rolling && !frame.over && frame.striker === 0;

/** The whole stroke is simulated and refereed at once. The screen then only samples it. */
function make(move: Move): void {
  const { frame: next, ruling, simulation } = play(frame, move, simulate);
  if (simulation) rolling = { simulation, start: performance.now() };
  setTimeout(
    () => {
      rolling = undefined;
      frame = next;
      cue = frame.layout.cue ?? suggestPlacement(frame);
      announce(ruling.explanation);
      if (!frame.over && frame.striker === 1) opponent.chooseMove(frame).then(make);
    },
    1000 * (simulation?.duration ?? 0),
  );
}

function announce(news: string): void {
  const { players, scores, striker, ballOn, winner } = frame;
  const next = winner === null ? `To play: ${players[striker]}, on ${ballOn}.` : `Winner: ${players[winner]}.`;
  status.textContent = `You ${scores[0]}, Computer ${scores[1]}. ${news} ${next}`;
}

function tablePoint({ offsetX, offsetY }: MouseEvent): Point {
  const scale = canvas.width / canvas.clientWidth;
  return pen
    .getTransform()
    .inverse()
    .transformPoint({ x: offsetX * scale, y: offsetY * scale });
}

canvas.onpointermove = (event) => (pointer = tablePoint(event));
canvas.onclick = (event) => {
  if (!isYourTurn()) return;
  const { x, y } = tablePoint(event);
  if (event.shiftKey) {
    const fault = placementFault(frame, { x, y });
    if (!fault) cue = { x, y };
    return announce(fault?.message ?? "");
  }
  const aim = {
    angle: Math.atan2(y - cue.y, x - cue.x),
    speed: Math.min(0.3 + 1.5 * distance(cue, { x, y }), MAX_SPEED),
  };
  const shot = playableShot({ ...frame.layout, cue }, aim, { table: frame.table });
  make({ kind: "stroke", shot, from: frame.inHand ? cue : undefined });
};

function disc({ x, y }: Point, radius: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function draw(): void {
  const { length, width, d, pockets, ballRadius } = frame.table;
  pen.fillStyle = "#421";
  pen.fillRect(-length, -width, 2 * length, 2 * width);
  pen.fillStyle = "#163";
  pen.fillRect(-length / 2, -width / 2, length, width);
  for (const { origin, opening } of pockets) disc(origin, opening / 2, "black");

  pen.strokeStyle = "#fff8";
  pen.lineWidth = 0.004;
  pen.beginPath();
  pen.moveTo(d.centre.x, -width / 2);
  pen.lineTo(d.centre.x, width / 2);
  pen.arc(d.centre.x, d.centre.y, d.radius, Math.PI / 2, -Math.PI / 2);
  if (isYourTurn()) {
    pen.moveTo(cue.x, cue.y);
    pen.lineTo(pointer.x, pointer.y);
  }
  pen.stroke();

  if (rolling) {
    const states = sample(rolling.simulation, (performance.now() - rolling.start) / 1000);
    for (const [ball, { position }] of ballsOf(states)) disc(position, ballRadius, ballPaint(ball));
  } else {
    for (const [ball, centre] of ballsOf({ ...frame.layout, cue })) disc(centre, ballRadius, ballPaint(ball));
  }
  requestAnimationFrame(draw);
}

announce("");
draw();
