import { blend, block } from "../drawing/paint";
import { seat, sideTable, stand } from "./furniture";
import { type Decor, WALL } from "./room";

/** The height of the panelling, in metres. */
const DADO = 0.95;

/** A panelled club room. */
export const CLUB_ROOM: Decor = {
  floor: 0x5e4c3c,
  board: 0.11,
  paintWall(pen, bay) {
    block(pen, [0, 0, WALL, WALL], "#15241d");
    for (let x = 0; x < WALL; x += 0.125) block(pen, [x, DADO, 0.05, WALL], "#192a22");
    paintPanelling(pen);
    (bay === 0 ? paintMarker : paintCueRack)(pen, WALL / 2);
    for (const x of [0.25 * WALL, 0.75 * WALL]) paintLamp(pen, x);
    block(pen, [0, 0, WALL, WALL], blend(pen.createLinearGradient(0, 1.8, 0, WALL), "#0000", "#000"));
  },
  furniture: (x, y) =>
    [-1, 1].flatMap((side) => [
      ...stand(seat(1.7, { colour: 0x8a2a24, gloss: 0.4 }), -0.6, side * y, (-side * Math.PI) / 2),
      ...stand(sideTable({ colour: 0x7a4420, gloss: 1, grain: 1 }, 0xc08a30), 0.8, side * (y - 0.35)),
      ...stand(seat(0.56, { colour: 0x8a2a24, gloss: 0.4 }), 0.1 - x, side * (y - 0.9)),
    ]),
};

function paintPanelling(pen: CanvasRenderingContext2D): void {
  block(pen, [0, 0, WALL, DADO], "#2b180d");
  for (let x = 0.06; x < WALL; x += 0.5) {
    block(pen, [x, 0.2, 0.38, DADO - 0.34], "#190d07");
    block(pen, [x + 0.012, 0.2, 0.368, DADO - 0.352], "#3b2313");
    block(pen, [x + 0.022, 0.212, 0.346, DADO - 0.374], "#2f1b0e");
  }
  block(
    pen,
    [0, DADO - 0.05, WALL, 0.05],
    blend(pen.createLinearGradient(0, DADO - 0.05, 0, DADO), "#1c0f08", "#54341b"),
  );
  block(pen, [0, 0, WALL, 0.12], "#1c0f08");
}

/** The wooden scoreboard, with a brass slide for each player. */
function paintMarker(pen: CanvasRenderingContext2D, x: number): void {
  block(pen, [x - 0.45, 1.12, 0.9, 0.42], "#472a14");
  block(pen, [x - 0.42, 1.15, 0.84, 0.36], "#120c08");
  [1.22, 1.39].forEach((y, row) => {
    block(pen, [x - 0.39, y, 0.78, 0.012], "#94732f");
    for (let i = 0; i <= 20; i++) block(pen, [x - 0.38 + 0.0372 * i, y + 0.03, 0.014, 0.03], "#8a7a55");
    block(pen, [x - 0.2 + 0.33 * row, y - 0.015, 0.025, 0.045], "#d2ad55");
  });
}

function paintCueRack(pen: CanvasRenderingContext2D, x: number): void {
  for (const y of [0.3, 1.45]) block(pen, [x - 0.36, y, 0.72, 0.06], "#54341b");
  for (let i = -2.5; i <= 2.5; i++) {
    const at = x + 0.11 * i;
    pen.fillStyle = blend(
      pen.createLinearGradient(0, 0.36, 0, 1.8),
      "#0c0908",
      "#0c0908",
      "#8a6c40",
      "#9c7e4e",
      "#9c7e4e",
    );
    pen.fill(new Path2D(`M${at - 0.015} 0.36h0.03l-0.01 1.45h-0.01z`));
  }
}

function paintLamp(pen: CanvasRenderingContext2D, x: number): void {
  const y = 1.55;
  const glow = pen.createRadialGradient(x, y, 0, x, y, 0.95);
  block(pen, [x - 1, y - 1, 2, 2], blend(glow, "#ffc27070", "#ffb05028", "#ffa0400c", "#ffa04000"));
  block(pen, [x - 0.01, y - 0.17, 0.02, 0.12], "#94732f");
  pen.fillStyle = "#ffe2ac";
  pen.fill(new Path2D(`M${x - 0.09} ${y - 0.06}h0.18l-0.04 0.14h-0.1z`));
}
