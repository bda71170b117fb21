// The built solver in the two forms between which bundlers move it.

import type * as physics from "@snooker/physics";
import { buildSync } from "esbuild";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

type Solver = typeof physics;

const entry = fileURLToPath(import.meta.resolve("@snooker/physics"));

function load(code: string): Promise<Solver> {
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

/** As it was written: the package's own build makes every top-level `const` a `var`, so this puts them back. */
export function unbundled(): Promise<Solver> {
  const code = readFileSync(entry, "utf8")
    .replace(/^var /gm, "const ")
    .replace(/^\/\/# sourceMappingURL.*/m, "");
  return load(code.replace(/from "(@snooker\/[^"]+)"/g, (_, name: string) => `from "${import.meta.resolve(name)}"`));
}

/** As a user's esbuild leaves it, in one file with the geometry. */
export function bundled(minify: boolean): Promise<Solver> {
  return load(
    buildSync({ entryPoints: [entry], bundle: true, format: "esm", minify, write: false }).outputFiles[0].text,
  );
}
