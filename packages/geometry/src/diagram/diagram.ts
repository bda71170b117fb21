import { describeValue, SnookerError } from "../error";
import { ballsOf } from "../layout/balls";
import { validateBallIds, validateLayout } from "../layout/validate-layout";
import { tableOf } from "../table/table-option";
import type { Table, TableOptions } from "../table/table";
import type { BallId, Layout, Point } from "../types";
import { knownKeys, rejectUnknownKeys } from "../unknown-keys";
import { ballPaint } from "./ball-paint";
import { circle, element, escaped, through, units } from "./svg";
import { cornerOf, tableDrawing } from "./table-drawing";

/** The way that a ball goes: its centre's places, in metres. */
export interface DiagramPath {
  readonly ball: BallId;
  readonly points: readonly Point[];
}

/** Words beside a place on the table, such as a ball's. */
export interface DiagramLabel {
  readonly at: Point;
  readonly text: string;
}

/** Options of `diagram`. */
export interface DiagramOptions extends TableOptions {
  /** One line above the table. It is also the picture's name for a screen reader. */
  readonly title?: string;
  /** Each is drawn in its ball's colour, with a ring where it ends. */
  readonly paths?: readonly DiagramPath[];
  readonly labels?: readonly DiagramLabel[];
}

const DIAGRAM_OPTIONS = /* @__PURE__ */ knownKeys<DiagramOptions>({
  table: true,
  title: true,
  paths: true,
  labels: true,
});
const PATH_FIELDS = /* @__PURE__ */ knownKeys<DiagramPath>({ ball: true, points: true });
const LABEL_FIELDS = /* @__PURE__ */ knownKeys<DiagramLabel>({ at: true, text: true });

/** Tuned: in metres at the table's scale. The height of the title's band, the sizes of text and the widths of lines. */
const SIZE = { band: 0.17, title: 0.085, label: 0.055, path: 0.006, outline: 0.003 } as const;

/** Tuned: the picture's natural width, in pixels. */
const WIDTH = 1200;

/**
 * A position from above as a standalone SVG document, with baulk on the left and so the yellow's spot at the bottom.
 * It has no script, style sheet or id, so it can also go inline. Throws as `validateLayout` does.
 */
export function diagram(layout: Layout, options: DiagramOptions = {}): string {
  const table = tableOf(options, "diagram", DIAGRAM_OPTIONS);
  const { title, paths = [], labels = [] } = options;
  for (const path of paths) rejectUnknownKeys(path, PATH_FIELDS, "a diagram's path");
  for (const label of labels) rejectUnknownKeys(label, LABEL_FIELDS, "a diagram's label");
  validateLayout(layout, { table });
  const corner = cornerOf(table, table.cushion.depth + table.rail.width);
  const band = title ? SIZE.band : 0;
  const [x, y, width, height] = [-corner.x, -corner.y - band, 2 * corner.x, 2 * corner.y + band];
  const parts = [
    element("title", {}, escaped(title || "A snooker position")),
    element("rect", { x: units(x), y: units(y), width: units(width), height: units(height), fill: "#15181a" }),
    ...tableDrawing(table),
    ...paths.flatMap((path) => pathDrawing(path, table)),
    ...ballsOf(layout).map(([id, place]) =>
      circle(place, table.ballRadius - SIZE.outline / 2, {
        fill: ballPaint(id),
        stroke: "#0b0b0b",
        "stroke-width": units(SIZE.outline),
        "data-ball": id,
      }),
    ),
    ...labels.map((label) => labelDrawing(label, table)),
    ...(title ? [words(title, { x: 0, y: corner.y + band / 3 }, SIZE.title, "middle", width)] : []),
  ];
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: [x, y, width, height].map(units).join(" "),
    width: WIDTH,
    height: Math.round((WIDTH * height) / width),
    role: "img",
    "font-family": "sans-serif",
  };
  return `${element("svg", attributes, `\n${parts.join("\n")}\n`)}\n`;
}

function pathDrawing({ ball, points }: DiagramPath, table: Table): string[] {
  validateBallIds({ [ball]: points });
  points.forEach(validatePoint);
  const end = points.at(-1);
  if (!end) return [];
  const line = { fill: "none", stroke: ballPaint(ball), "stroke-width": units(SIZE.path), "stroke-linejoin": "round" };
  return [element("path", { d: through(points), ...line }), circle(end, table.ballRadius, line)];
}

/** A label runs toward the middle of the table, where there is most room. */
function labelDrawing({ at, text }: DiagramLabel, { ballRadius, length }: Table): string {
  validatePoint(at);
  const way = at.x > 0 ? -1 : 1;
  const start = { x: at.x + way * ballRadius, y: at.y + 1.5 * ballRadius };
  return words(text, start, SIZE.label, way > 0 ? "start" : "end", Math.abs(at.x) + length / 2);
}

/** A line of text, made smaller if it could overrun `room` metres. A letter is 0.6 of its height wide, or 1 outside ASCII. */
function words(text: string, { x, y }: Point, size: number, anchor: string, room: number): string {
  const span = [...String(text)].reduce((sum, letter) => sum + (letter <= "~" ? 0.6 : 1), 0);
  const attributes = {
    x: units(x),
    y: units(-y),
    "font-size": units(Math.min(size, room / span)),
    "text-anchor": anchor,
  };
  const halo = {
    stroke: "#0b0b0b",
    "stroke-width": units(2 * SIZE.outline),
    "stroke-linejoin": "round",
    "paint-order": "stroke",
  };
  return element("text", { ...attributes, ...halo, fill: "#ffffff" }, escaped(text));
}

function validatePoint(point: Point): void {
  if (Number.isFinite(point?.x) && Number.isFinite(point.y)) return;
  const given = `x = ${describeValue(point?.x)}, y = ${describeValue(point?.y)}`;
  throw new SnookerError("not-finite", `A path or label is at ${given}. Give { x, y } in metres.`, { point });
}
