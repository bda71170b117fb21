import { Icon as Drawing } from "@snooker/react";
import type { ReactElement } from "react";

/** The drawings that the table does not bring with it. */
const PATHS = {
  back: "M18 6l-9 6 9 6zM6 6v12",
  play: "M8 5l11 7-11 7z",
  pause: "M9 5v14M15 5v14",
  slow: "M4.5 17a8.5 8.5 0 1 1 15 0M12 14l-3.5-5",
  path: "M3 19L11 5l8 9M19 14a2.2 2.2 0 1 0 .1 0",
  graph: "M3 4v16h18M6 15l4-6 4 4 6-7",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  cue: "M3 21l11-11M17.5 3.5a3 3 0 1 0 .1 0",
  undo: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  retry: "M19 12a7 7 0 1 1-2.5-5.4M19 3v5h-5",
  rack: "M12 3L2 20h20zM12 12v.1M9 16.5v.1M15 16.5v.1",
  clear: "M12 5a7 7 0 1 0 .1 0M4 20L20 4",
  scores: "M3 6h18v12H3zM12 6v12M7.5 10v4M16.5 10v4",
  versus: "M12 4a3.5 3.5 0 1 0 .1 0M5 20a7 6 0 0 1 14 0",
  idea: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  zone: "M4 20L9 4c6 0 11 5 11 11zM10 10v.1M14 13v.1M9 15v.1",
};

/** The name of a drawing. */
export type IconName = keyof typeof PATHS | "close" | "skip";

/** A line drawing for a button that has its name elsewhere. */
export function Icon({ name }: { readonly name: IconName }): ReactElement {
  return name === "close" || name === "skip" ? <Drawing name={name} /> : <Drawing path={PATHS[name]} />;
}
