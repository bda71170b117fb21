import type { Options } from "tsup";

/** How every library is built: one ES module for each entry, with types and source maps. */
export const libraryBuild: Options = {
  entry: ["src/index.ts"],
  format: "esm",
  target: "es2022",
  platform: "neutral",
  dts: true,
  sourcemap: true,
  clean: true,
};
