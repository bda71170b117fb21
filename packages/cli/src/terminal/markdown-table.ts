import { printable } from "./output";

/** A column's heading, and its cell for each row's name. */
export type Column = readonly [name: string, cells: Record<string, string>];

/** A Markdown table with a column for each entry, aligned so that it also reads well in a terminal. */
export function markdownTable(columns: readonly Column[]): string {
  const names = [...new Set(columns.flatMap(([, cells]) => Object.keys(cells)))];
  const rows = [
    ["", ...columns.map(([name]) => name)],
    ...names.map((name) => [name, ...columns.map(([, cells]) => cells[name] ?? "")]),
  ].map((row) => row.map((cell) => printable(cell).replaceAll("|", "\\|")));
  const widths = Array.from({ length: columns.length + 1 }, (_, i) =>
    Math.max(3, ...rows.map((row) => row[i]?.length ?? 0)),
  );
  const rule = widths.map((width) => "-".repeat(width));
  return [...rows.slice(0, 1), rule, ...rows.slice(1)]
    .map((row) => `| ${row.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join(" | ")} |`)
    .join("\n");
}
