// A bot that is a JavaScript module.

import { Console } from "node:console";
import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { SnookerError } from "@snooker/geometry";
import type { ChooseMove } from "./engine";

/** Whether some text is the path of a module, and not a command. Throws if it can only be a path, and is wrong. */
export function namesModule(text: string): boolean {
  if (!/\.[cm]?js$/i.test(text)) return false;
  if (existsSync(text)) return true;
  if (/\s/.test(text)) return false;
  throw new SnookerError("no-file", `There is no file ${JSON.stringify(text)}.`);
}

/** A module's `chooseMove`, or its default export. From here on `console` writes to standard error. */
export async function loadModule(path: string): Promise<ChooseMove> {
  globalThis.console = new Console(process.stderr);
  const exported = await import(pathToFileURL(path).href).catch((error: unknown) => {
    throw new SnookerError("invalid-bot", `${path} failed to load: ${String(error)}`);
  });
  const chooseMove: unknown = exported.chooseMove ?? exported.default?.chooseMove ?? exported.default;
  if (typeof chooseMove === "function") return chooseMove as ChooseMove;
  throw new SnookerError("invalid-bot", `${path} must export a function chooseMove(frame, { level, seed }).`);
}
