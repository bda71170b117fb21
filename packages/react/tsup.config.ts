import { build, type Plugin } from "esbuild";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "tsup";
import { libraryBuild } from "../../tsup.base";

const SOURCE = /^(?!.*(\.test\.|\.d\.ts|testing[\\/])).*\.tsx?$/;

/** The style sheets as one, flattened for the oldest browsers that run the game. */
async function styleSheet(): Promise<string> {
  const target = ["chrome110", "firefox121", "safari16.4"];
  const entryPoints = [join(import.meta.dirname, "src/styles/index.css")];
  const { outputFiles } = await build({ entryPoints, target, bundle: true, minify: true, write: false });
  return outputFiles.map(({ text }) => text).join("");
}

/** Keeps each source file a module of its own, so that a page which uses only the scoreboard never loads three. */
const filePerModule: Plugin = {
  name: "file-per-module",
  setup(builder) {
    builder.onResolve({ filter: /\?inline$/ }, () => ({ path: "styles", namespace: "inline" }));
    builder.onLoad({ filter: /./, namespace: "inline" }, async () => ({
      contents: await styleSheet(),
      loader: "text",
    }));
    builder.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind === "entry-point") return undefined;
      const isFolder = existsSync(join(resolveDir, path, "index.ts"));
      return { path: isFolder ? `${path}/index.js` : `${path}.js`, external: true };
    });
  },
};

export default defineConfig({
  ...libraryBuild,
  entry: readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((file) => SOURCE.test(file))
    .map((file) => `src/${file}`.replaceAll("\\", "/")),
  dts: { entry: "src/index.ts" },
  splitting: false,
  esbuildPlugins: [filePerModule],
  onSuccess: async () => writeFileSync("dist/style.css", await styleSheet()),
});
