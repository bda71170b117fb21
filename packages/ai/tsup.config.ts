import { defineConfig } from "tsup";
import { libraryBuild } from "../../tsup.base";
import { bundleBrowserModule } from "./scripts/bundle-browser";

export default defineConfig({
  ...libraryBuild,
  entry: {
    index: "src/index.ts",
    browser: "src/browser.ts",
    internal: "src/internal.ts",
    worker: "src/worker/index.ts",
    "worker-thread": "src/worker/thread.ts",
  },
  onSuccess: bundleBrowserModule,
});
