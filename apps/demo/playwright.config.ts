import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium";

/** Set PORT if this one is taken. Vite serves one preview of a project at a time, so runs cannot overlap. */
const port = Number(process.env.PORT ?? 5210);
const outDir = `node_modules/.e2e/${port}`;
/** Every test runs from a sub-path, as the game would on a shared static host. */
const base = "/games/snooker/";

export default defineConfig({
  testDir: "e2e",
  outputDir: `test-results/${port}`,
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, because software rendering on a busy machine is slow. No test waits for time to pass.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}${base}`,
    viewport: { width: 800, height: 480 },
    serviceWorkers: "block",
    actionTimeout: 60_000,
    launchOptions: launchOptions(),
  },
  webServer: {
    command: `npx vite build --outDir ${outDir} --emptyOutDir && npx vite preview --outDir ${outDir} --base ${base} --port ${port} --strictPort`,
    url: `http://127.0.0.1:${port}${base}`,
    timeout: 240_000,
  },
});
