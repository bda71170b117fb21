import { build, type Plugin } from "esbuild";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "tsup";
import { modulePerFile } from "../../tsup.base";

/** The style sheets as one, flattened for the oldest browsers that run the game. */
async function styleSheet(): Promise<string> {
  const target = ["chrome110", "firefox121", "safari16.4"];
  const entryPoints = [join(import.meta.dirname, "src/styles/index.css")];
  const { outputFiles } = await build({ entryPoints, target, bundle: true, minify: true, write: false });
  return outputFiles.map(({ text }) => text).join("");
}

/** Answers an import that ends in `?inline` with the style sheet's text, as Vite does. */
const inlineStyles: Plugin = {
  name: "inline-styles",
  setup(builder) {
    builder.onResolve({ filter: /\?inline$/ }, () => ({ path: "styles", namespace: "inline" }));
    builder.onLoad({ filter: /./, namespace: "inline" }, async () => ({
      contents: await styleSheet(),
      loader: "text",
    }));
  },
};

export default defineConfig({
  ...modulePerFile({ index: "src/index.ts" }, inlineStyles),
  onSuccess: async () => writeFileSync("dist/style.css", await styleSheet()),
});
