// The results as an Excel workbook. Its cells have types, so a name such as "=1+1", "007" or "May 5" stays as it was
// typed. In a CSV file a spreadsheet would run the first, and turn the others into a number and a date.

import { type Side, sideName } from "@snooker/rules";
import { strToU8, zipSync } from "fflate";
import { breaksOf, type Summary } from "./summary";

/** The media type of `spreadsheetOf`. */
export const SPREADSHEET_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

const SCHEMAS = "http://schemas.openxmlformats.org";
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
const HEADINGS = [
  ...["Started", "Match", "Best of", "Side 1", "Side 2", "Match won by"],
  ...["Frame", "Points 1", "Points 2", "Frame won by", "Highest break 1", "Highest break 2", "Minutes"],
];

type Cell = string | number;

function rowsOf(summary: Summary, index: number): Cell[][] {
  const nameOf = (side: Side | null): string => (side === null ? "" : sideName(summary, side));
  // Swedish writes a local time as 2026-12-31 20:15, which sorts.
  const started = new Date(summary.startedAt).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });
  return summary.frames.map((frame, frameIndex) => [
    ...[started, index + 1, summary.bestOf, nameOf(0), nameOf(1), nameOf(summary.winner)],
    ...[frameIndex + 1, ...frame.scores, nameOf(frame.winner)],
    ...[breaksOf(frame, 0)[0] ?? 0, breaksOf(frame, 1)[0] ?? 0, Math.round(frame.seconds / 60)],
  ]);
}

function cellXml(cell: Cell): string {
  if (typeof cell === "number") return `<c><v>${cell}</v></c>`;
  const text = cell
    // The format writes what XML cannot hold as _xHHHH_, and so must escape text that looks like that.
    .replace(
      /[\p{Cc}\uFFFE\uFFFF]|_(?=x[\da-f]{4}_)/giu,
      (odd) => `_x${odd.charCodeAt(0).toString(16).padStart(4, "0")}_`,
    )
    .replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return `<c t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`;
}

function relationshipXml(type: string, target: string): string {
  const relationship = `<Relationship Id="r1" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`;
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${relationship}</Relationships>`;
}

/** A workbook with a row for each frame, the oldest first. */
export function spreadsheetOf(summaries: readonly Summary[]): Uint8Array<ArrayBuffer> {
  const rows = [HEADINGS, ...summaries.toSorted((a, b) => a.startedAt - b.startedAt).flatMap(rowsOf)];
  const main = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
  const parts = {
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      <Override PartName="/xl/workbook.xml" ContentType="${SPREADSHEET_TYPE}.main+xml"/>
      <Override PartName="/xl/worksheets/sheet1.xml" ContentType="${SPREADSHEET_TYPE.replace(/sheet$/, "worksheet")}+xml"/>
    </Types>`,
    "_rels/.rels": relationshipXml("officeDocument", "xl/workbook.xml"),
    "xl/_rels/workbook.xml.rels": relationshipXml("worksheet", "worksheets/sheet1.xml"),
    "xl/workbook.xml": `<workbook ${main} xmlns:r="${RELATIONSHIPS}">
      <sheets><sheet name="Frames" sheetId="1" r:id="r1"/></sheets>
    </workbook>`,
    "xl/worksheets/sheet1.xml": `<worksheet ${main}>
      <cols><col min="1" max="${HEADINGS.length}" width="16" customWidth="1"/></cols>
      <sheetData>${rows.map((row) => `<row>${row.map(cellXml).join("")}</row>`).join("")}</sheetData>
    </worksheet>`,
  };
  return new Uint8Array(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))));
}
