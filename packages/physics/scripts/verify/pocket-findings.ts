import { TABLES } from "../../evidence/tables";
import { againstModel, dropsAlongCushion, LAUNCHES, MODEL_WINDOWS, pocketWindow } from "../../evidence/windows";
import { range } from "./chart";
import { failuresOf, type Finding } from "./finding";
import { markdownTable } from "./markdown";

/** The speeds at which pockets are tried, in m/s. */
const SPEEDS = [0.75, 1.5, 3, 4.5, 6];

export function modelWindows(): Finding {
  const rows = MODEL_WINDOWS.map((row) => ({ line: `${row.pocket}, ${row.angle}°`, figures: againstModel(row) }));
  const speeds = [...new Set(rows.flatMap(({ figures }) => figures.map(({ name }) => name)))].sort(
    (a, b) => parseFloat(a) - parseFloat(b),
  );
  const cells = rows.map(({ line, figures }) => [
    line,
    ...speeds.map((speed) => {
      const found = figures.find(({ name }) => name === speed);
      return found ? `${found.got} (${found.expected})` : "";
    }),
  ]);
  return {
    markdown: markdownTable(["Tournament table", ...speeds], cells),
    failures: rows.flatMap(({ line, figures }) => failuresOf(`Window, ${line}`, figures)),
  };
}

export function windowsBySpeed(): Finding {
  const lines = [
    { pocket: "corner", angle: 0 },
    { pocket: "corner", angle: 30 },
    { pocket: "corner", angle: 45 },
    { pocket: "middle", angle: 0 },
    { pocket: "middle", angle: 30 },
    { pocket: "middle", angle: 55 },
  ] as const;
  const tables = TABLES.map((table) =>
    markdownTable(
      [table.name, "Ball", ...SPEEDS.map((speed) => `${speed} m/s`)],
      lines.flatMap((line) =>
        LAUNCHES.map((launch, i) => [
          i === 0 ? `${line.pocket}, ${line.angle}°` : "",
          launch,
          ...SPEEDS.map((speed) => pocketWindow({ table, speed, launch, ...line })),
        ]),
      ),
    ),
  );
  return { markdown: tables.join("\n\n"), failures: [] };
}

export function tightBall(): Finding {
  const speeds = range(0.75, 6, 0.05);
  const rows = TABLES.flatMap((table) =>
    [0, 2, 10].map((gap) => [
      `${table.id}, ${gap === 0 ? "tight" : `${gap} mm off`}`,
      ...LAUNCHES.map((launch) => {
        const misses = speeds.filter((speed) => !dropsAlongCushion(table, gap / 1000, speed, launch));
        if (misses.length === 0) return "always drops";
        if (misses.length === speeds.length) return "never drops";
        return `misses at ${misses.length} speeds, from ${misses[0]} to ${misses[misses.length - 1]} m/s`;
      }),
    ]),
  );
  const tried = `At each of ${speeds.length} speeds from ${speeds[0]} to ${speeds[speeds.length - 1]} m/s:`;
  return { markdown: `${tried}\n\n${markdownTable(["Along the cushion", ...LAUNCHES], rows)}`, failures: [] };
}
