/** A Markdown table with a column for each entry. */
export function table(columns: readonly (readonly [name: string, cells: Record<string, string>])[]): string {
  const names = [...new Set(columns.flatMap(([, cells]) => Object.keys(cells)))];
  const rows = [
    ["", ...columns.map(([name]) => name)],
    ...names.map((name) => [name, ...columns.map(([, cells]) => cells[name] ?? "")]),
  ];
  const widths = Array.from({ length: columns.length + 1 }, (_, i) =>
    Math.max(3, ...rows.map((row) => row[i]?.length ?? 0)),
  );
  rows.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  return rows.map((row) => `| ${row.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join(" | ")} |`).join("\n");
}
