// What `analyse` and `diagram` draw.

import { writeFileSync } from "node:fs";
import { layoutFor } from "@snooker/ai/internal";
import { diagram } from "@snooker/geometry";
import { simulate, tracePaths } from "@snooker/physics";
import { sideName, type Frame, type Move } from "@snooker/rules";
import { refuse } from "../terminal/arguments";
import { print, printable } from "../terminal/output";

/** The score, and who is to play what. */
export function headline(frame: Frame): string {
  const { scores, players, striker, ballOn, freeBall, inHand, over } = frame;
  const score = `${sideName(frame, 0)} ${scores.join("–")} ${sideName(frame, 1)}`;
  if (over) return `${score}. The frame is over.`;
  const on = ballOn === "red" || ballOn === "colour" ? `a ${ballOn}` : `the ${ballOn}`;
  return `${score}. ${players[striker]} is on ${on}${freeBall ? ", with a free ball" : ""}${inHand ? ", in hand" : ""}.`;
}

/** A position as SVG, with the paths of the balls if `move` is a stroke. */
export function picture(frame: Frame, heading: string, move?: Move): string {
  const title = printable(heading);
  const { table } = frame;
  if (move?.kind !== "stroke") return diagram(frame.layout, { table, title });
  const layout = layoutFor(frame, move);
  return diagram(layout, { table, title, paths: tracePaths(simulate(layout, move.shot, { table })) });
}

/** The value of `--svg`. It must look like a picture's name, so that a slip cannot write over a record. */
export function svgFileOf(text: string): string {
  if (text === "-" || /\.svg$/i.test(text)) return text;
  return refuse("--svg", text, 'Give a file name that ends in .svg, or "-" for standard output');
}

/** Writes a picture to a file, or to standard output for "-". */
export async function saveSvg(file: string, svg: string): Promise<void> {
  if (file === "-") await print(svg.trimEnd().split("\n"));
  else writeFileSync(file, svg);
}
