import { buildSync } from "esbuild";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "../libraries";

/** The page that states the sizes. */
export const SIZES_PAGE = join(ROOT, "docs/packages.md");

const all = (name: string): string => `export * from "@snooker/${name}";`;
const only = (names: string, name: string): string => `export { ${names} } from "@snooker/${name}";`;

/** What a user might import, and the most that it may weigh, in kilobytes of 1,000 bytes. */
export const BUDGETS = [
  { imports: "All of `@snooker/geometry`", code: all("geometry"), budget: 35 },
  { imports: "All of `@snooker/geometry/mesh`", code: all("geometry/mesh"), budget: 14 },
  { imports: "All of `@snooker/physics`", code: all("physics"), budget: 27 },
  { imports: "All of `@snooker/rules`", code: all("rules"), budget: 85 },
  { imports: "All of `@snooker/ai`", code: all("ai"), budget: 80 },
  { imports: "All of `@snooker/session`", code: all("session"), budget: 36 },
  { imports: "All of `@snooker/session/remote`", code: all("session/remote"), budget: 75 },
  { imports: "`simulate` and `rack`", code: only("simulate", "physics") + only("rack", "geometry"), budget: 25 },
  { imports: "`newScoreFrame` and `referee`", code: only("newScoreFrame, referee", "rules"), budget: 25 },
];

/** A minified bundle of a program: its gzipped size in kilobytes, and the files that it draws on. */
export function bundle(contents: string): { kilobytes: number; inputs: string[] } {
  const { outputFiles, metafile } = buildSync({
    stdin: { contents, resolveDir: import.meta.dirname },
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    metafile: true,
  });
  return { kilobytes: gzipSync(outputFiles[0].contents).length / 1000, inputs: Object.keys(metafile.inputs) };
}
