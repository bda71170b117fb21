import { defineConfig } from "@playwright/test";
import browserTests from "../playwright.config";

/** Runs screenshots.ts against the same build and server as the browser tests. */
export default defineConfig({
  ...browserTests,
  testDir: ".",
  testMatch: "screenshots.ts",
  outputDir: "../test-results/screenshots-run",
  timeout: 600_000,
  workers: 1,
  webServer: [browserTests.webServer ?? []].flat().map((server) => ({ ...server, cwd: ".." })),
});
