// The match runner, for this repository's scripts that measure and fit the opponent. It is not published as an API.

export { levelOf, type LevelPlayer } from "./play/level";
export { playFrame, type Choosing, type PlayedFrame, type Player } from "./play/play-frame";
export { TABLE_IDS, TABLES, VARIANT_IDS } from "./play/games";
export { runAll } from "./pool/run-all";
export { saveWhole } from "./pool/save-whole";
export { serveTasks } from "./pool/serve-tasks";
export { countOf, oneOf, WORKERS } from "./terminal/arguments";
export { markdownTable } from "./terminal/markdown-table";
export { runScript } from "./terminal/run-script";
