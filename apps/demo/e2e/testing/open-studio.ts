import type { Page } from "@playwright/test";
import { fileURLToPath } from "node:url";
import { build, type Rolldown } from "vite";
import type { Setting } from "./studio";

/** Loads the scene alone into a blank page. It needs no server. */
export async function openStudio(page: Page): Promise<void> {
  const { output } = (await build({
    configFile: false,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      rolldownOptions: { input: fileURLToPath(new URL("studio.tsx", import.meta.url)), output: { format: "iife" } },
    },
  })) as Rolldown.RolldownOutput;
  await page.addScriptTag({ content: output[0].code });
}

/** Poses the scene, and waits until it is drawn. */
export function show(page: Page, setting: Setting): Promise<void> {
  return page.evaluate((given) => window.studio.show(given), setting);
}

/** A level cue at the centre of the ball, with these changes. */
export function addressing(angle: number, changes = {}) {
  return { angle, tip: { side: 0, height: 0 }, elevation: 0, pullBack: 0, ...changes };
}
